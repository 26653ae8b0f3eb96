"""The line above the board: what can be won, and the way to what has been."""

from game import offers
from game.player import Player
from game.wording import Texts
from ui.clock import now
from ui.dom import button, make


class Banner:
    def __init__(self, player: Player, text: Texts) -> None:
        self._wallet, self._text = player.ledger.wallet, text
        self._prize, self._condition = make("b", dir="auto"), make("span")
        self._line = make("div", "tm-offer", self._prize, " ", self._condition)
        self.button = button(text("my_rewards"), "rewards")
        self._pairs = 0
        self.element = make("div", "tm-banner", self._line, self.button)

    def draw(self, pairs: int = 0) -> None:
        """`pairs` is the size of the board below, where a limit in stars depends on it."""
        wallet, today = self._wallet, now().day
        self._pairs = pairs or self._pairs
        offer = next(iter(wallet.on_offer(today)), wallet.shop["stamps"])
        holds_any = bool(wallet.stamps or wallet.tickets(today))
        if offer:
            size = max(self._pairs, wallet.shop["pairs"])
            self._prize.textContent = offer["teaser"]
            self._condition.textContent = offers.condition(offer, size, self._text)
        self._line.hidden, self.button.hidden = not offer, not holds_any
        self.element.hidden = not (offer or holds_any)
