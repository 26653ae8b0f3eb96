"""The line above the board: what can be won, and the way to what has been."""

from game.rewards.promotion import Board
from game.rewards.wallet import Wallet
from game.setup.wording import Texts
from ui.browser.clock import now
from ui.browser.dom import button, make
from ui.browser.storage import is_on_a_home_screen


class Banner:
    def __init__(self, wallet: Wallet, text: Texts) -> None:
        self._wallet, self._text = wallet, text
        self._prize, self._condition = make("b", dir="auto"), make("span")
        self._line = make("div", "tm-offer", self._prize, " ", self._condition)
        self.button = button(text("my_rewards"), "rewards")
        self._board = Board(wallet.promotion.usual_pairs)
        self.element = make("div", "tm-banner", self._line, self.button)

    def draw(self, board: Board | None = None) -> None:
        """For the `board` below, or else the one that it was last drawn for."""
        wallet, today = self._wallet, now().day
        self._board = board or self._board
        offer = wallet.headline(self._board, today)
        if offer:
            self._prize.textContent = offer.teaser
            self._condition.textContent = offer.condition(self._board.pairs, self._text)
        may_paste = bool(wallet.promotion.offers) and is_on_a_home_screen()
        has_button = bool(wallet.stamps(today) or wallet.tickets(today) or may_paste)
        self._line.hidden, self.button.hidden = not offer, not has_button
        self.element.hidden = not (offer or has_button)
