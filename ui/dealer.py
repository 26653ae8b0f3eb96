"""Where a deal comes from: the saved game, the options, or the host page's own cards."""

from random import Random
from typing import ClassVar

from game import deals, saves
from game.deals import HOST_DECK, Deal
from game.options import Options
from game.pairs import MemoryGame
from game.sizes import shape
from ui.clock import today
from ui.context import Context


class Dealer:
    # There is one saved game. Of several games on a page, only the first resumes and saves.
    _keeper: ClassVar["Dealer | None"] = None

    def __init__(self, context: Context) -> None:
        self._context = context
        self._offer = context.preferences.offer

    def first_deal(self) -> tuple[Deal, int]:
        """The game to open with, and the milliseconds already on its clock."""
        request = self._context.request
        if Dealer._keeper is None and not request.fixes_the_deal:
            Dealer._keeper = self
            saved = saves.load(self._context.store.read("game"), self._offer)
            if saved and self._is_wanted(saved[0]):
                self._context.preferences.follow(saved[0])
                return saved
        return self.new_deal(), 0

    def _is_wanted(self, saved: Deal) -> bool:
        request = self._context.request
        as_asked = request.mode in (None, saved.mode) and request.level in (None, saved.level)
        return as_asked and (saved.mode != "daily" or saved.day == today())

    def new_deal(self) -> Deal:
        request, options = self._context.request, self._context.options
        if not request.fixes_the_deal:
            return deals.deal(options, self._offer, today(), Random())
        cards = request.cards
        if cards is None:
            defaults = Options({}, self._offer)
            cards = self._offer.decks[defaults.deck][: defaults.pairs]
        game = MemoryGame(cards, request.shuffle)
        return Deal(game, options.mode, options.level, HOST_DECK, today())

    def save(self, deal: Deal, milliseconds: int) -> None:
        if Dealer._keeper is self:
            in_hand = deal.game.flips and not deal.game.won
            self._context.store.write("game", saves.dump(deal, milliseconds) if in_hand else None)

    def save_time(self, deal: Deal, milliseconds: int) -> None:
        """Only onto our own save: a tab that is closing must not replace a newer tab's game."""
        stored = self._context.store.read("game")
        if isinstance(stored, dict) and stored | {"milliseconds": 0} == saves.dump(deal, 0):
            self.save(deal, milliseconds)

    def shape_for(self, deal: Deal) -> dict[str, int]:
        """Also left for the loader, so that the next placeholder has the right size."""
        board = shape(len(deal.game.layout))
        if Dealer._keeper is self:
            is_default = deal.game.pairs == self._offer.pairs
            self._context.store.write("shape", None if is_default else board)
        return board

    def close(self) -> None:
        if Dealer._keeper is self:
            Dealer._keeper = None
