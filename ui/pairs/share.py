"""Shares the daily puzzle's result, as a text that gives away no card."""

from game.play.addresses import with_query
from game.play.result import SharedResult
from game.setup.texts import Texts
from game.stars import stars
from ui.browser.clipboard import share_or_copy
from ui.browser.clock import minutes_and_seconds
from ui.browser.dom import Element, button, make
from ui.pairs.week import week_lines

MARKS_IN_A_LINE = 10


class Share:
    def __init__(self, text: Texts, name: str, address: str, result: SharedResult) -> None:
        """`name` and `address` are the shop's."""
        deal, is_replay, week = result
        self._text, game = text, deal.game
        marks = "".join("🟩" if matched else "⬜" for matched in deal.match_history)
        lines = [marks[n : n + MARKS_IN_A_LINE] for n in range(0, len(marks), MARKS_IN_A_LINE)]
        heading = "share_replay" if is_replay else "share_title"
        title = text(heading, title=name, date=text.day(deal.day))
        time = minutes_and_seconds(deal.seconds)
        score = text(
            "share_score", count=game.moves, time=time, stars="★" * stars(game.moves, game.pairs)
        )
        shared = "\n".join(
            [title, score, *lines, *week_lines(text, week), with_query(address, "mode=daily")]
        )
        # The text shows only if it can be neither shared nor copied.
        self._preview = make("div", "tm-shared", shared, hidden="")
        self._feedback = make("div", "tm-aside", aria_live="polite")
        self.button = button(text("share"), "share")
        self.element: Element = make("div", "tm-share", self._preview, self._feedback)
        self._score = score

    @property
    def collapsed(self) -> Element:
        """The result in a closed <details>, shown while the player practises."""
        title = make("summary", "", self._text("daily_result", score=self._score))
        return make("details", "tm-first-result", title, self.button, self.element)

    def share(self) -> None:
        share_or_copy(self._text, self._preview, self._feedback)
