"""The line above the board: what can be won, and the way to what has been."""

from game.pairs.deal import Deal
from game.player import Player
from game.rewards import offers
from game.setup.wording import Texts
from ui.browser.clock import now
from ui.browser.dom import button, make


class Banner:
    def __init__(self, player: Player, text: Texts) -> None:
        self._ledger, self._text = player.ledger, text
        self._prize, self._condition = make("b", dir="auto"), make("span")
        self._line = make("div", "tm-offer", self._prize, " ", self._condition)
        self.button = button(text("my_rewards"), "rewards")
        self._deal: Deal | None = None
        self.element = make("div", "tm-banner", self._line, self.button)

    def draw(self, deal: Deal | None = None) -> None:
        """For the `deal` on the board below, or else the one that it was last drawn for."""
        ledger, today = self._ledger, now().day
        wallet, self._deal = ledger.wallet, deal or self._deal
        on_offer, pairs = wallet.on_offer(today), wallet.shop["pairs"]
        if deal := self._deal:
            is_practice, pairs = ledger.is_practice(deal), deal.game.pairs
            on_offer = [o for o in on_offer if offers.is_open_to(o, deal, is_practice, wallet.shop)]
        offer = next(iter(on_offer), wallet.shop["stamps"])
        holds_any = bool(wallet.stamps or wallet.tickets(today))
        if offer:
            self._prize.textContent = offer["teaser"]
            self._condition.textContent = offers.condition(offer, pairs, self._text)
        self._line.hidden, self.button.hidden = not offer, not holds_any
        self.element.hidden = not (offer or holds_any)
