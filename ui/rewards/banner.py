"""The line above the board: what can be won, and the way to what has been."""

from game.play import calendar
from game.play.player import Player
from game.rewards.promotion import BoardInfo
from game.setup.texts import Texts
from ui.browser.clock import now
from ui.browser.dom import button, make
from ui.browser.storage import is_on_a_home_screen


class Banner:
    def __init__(self, player: Player, text: Texts) -> None:
        self._player, self._text = player, text
        self._prize, self._condition = make("b", dir="auto"), make("span")
        self._line = make("div", "tm-offer", self._prize, " ", self._condition)
        self._rewards = button(text("my_rewards"), "rewards")
        self._calendar = button("", "calendar", "tm-date")
        self._calendar.ariaLabel = text("calendar")
        self._board, self._milliseconds = BoardInfo(player.wallet.promotion.usual_pairs), 0
        self.element = make("div", "tm-banner", self._line, self._rewards)

    def draw(self, board: BoardInfo | None = None, milliseconds: int = 0) -> None:
        """For the `board` below and its time, or else those that it was last drawn for."""
        wallet, today = self._player.wallet, now().day
        if board:
            self._board, self._milliseconds = board, milliseconds
        if words := self._words():
            self._prize.textContent, self._condition.textContent = words
        may_paste = bool(wallet.promotion.offers) and is_on_a_home_screen()
        has_button = bool(wallet.stamps(today) or wallet.tickets(today) or may_paste)
        has_calendar = bool(calendar.calendar_days(self._player, today))
        if not has_calendar:
            self._calendar.remove()
        elif not self._calendar.parentNode:
            self.element.prepend(self._calendar)
        self._calendar.dataset.day = today.day
        self._line.hidden, self._rewards.hidden = not words, not has_button
        self.element.hidden = not (words or has_button or has_calendar)

    def _words(self) -> tuple[str, str] | None:
        wallet, text, today, board = self._player.wallet, self._text, now().day, self._board
        if not wallet.promotion.earns(board):
            pairs = wallet.promotion.earning_pairs
            offer = wallet.best_offer(BoardInfo(pairs), today)
            return (offer.teaser, text("too_small", size=text.size(pairs))) if offer else None
        offer = wallet.best_offer(board, today, self._milliseconds)
        tea = calendar.tea_of_the_day(self._player, today)
        if tea and (not offer or offer.stamps):
            return tea["name"], text("todays_tea")
        return (offer.teaser, offer.condition(board.pairs, text)) if offer else None
