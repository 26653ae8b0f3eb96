"""Turns a won board into a list of its teas, each linked to its product, today's first."""

from game.pairs.deal import Deal
from game.play.calendar import tea_of_the_day
from game.play.player import Player
from game.setup.sizes import MOST_STACKED_PAIRS
from game.setup.texts import Texts
from ui.browser.clock import now
from ui.browser.dom import button, make, shop_link
from ui.grid import Grid


class WonBoard:
    def __init__(self, grid: Grid, player: Player, text: Texts) -> None:
        self._grid, self._player, self._text = grid, player, text
        self.shelf_button = button("", "shelf", "tm-discovered")
        self._todays_tea = make("span", "tm-todays-tea", text("todays_tea"))
        self._is_stacked = False

    def clear(self) -> None:
        self._is_stacked = False
        self.shelf_button.hidden = True
        self._todays_tea.remove()

    def draw(self, deal: Deal) -> None:
        shelf, today = self._player.shelf, now().day
        tea, stacks = tea_of_the_day(self._player, today), deal.stacks
        todays = [s for s in stacks if tea and deal.cards[s[0]].pair["id"] == tea["id"]]
        if not self._is_stacked:
            self._stack_pairs(deal, [*todays, *(s for s in stacks if s not in todays)])
        self._todays_tea.remove()
        for position, _ in todays:
            self._grid.cells[position].append(self._todays_tea)
        count, total = shelf.discovered(today)
        key = "discovered" if shelf.is_counted else "teas_found"
        self.shelf_button.textContent = self._text(key, count=count, total=total)

    def _stack_pairs(self, deal: Deal, stacks: list[tuple[int, int]]) -> None:
        self._is_stacked = True
        if len(stacks) <= MOST_STACKED_PAIRS:
            self._grid.stack_pairs(stacks)
        for position, _ in stacks:
            tea = deal.cards[position].pair
            if "link" in tea:
                product = shop_link("", tea["link"], "tea", tea["name"])
                product.ariaLabel = tea["name"]
                self._grid.cells[position].append(product)
        shelf = self._player.shelf
        self.shelf_button.hidden = not any(shelf.includes(card.pair) for card in deal.cards)
