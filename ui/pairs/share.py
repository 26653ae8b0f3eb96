"""Shares the daily puzzle's result, as a text that gives away no card."""

import js

from game.pairs.deal import Deal
from game.setup.texts import Texts
from game.stars import stars
from ui.browser.clipboard import copy
from ui.browser.clock import minutes_and_seconds
from ui.browser.dom import Element, button, call_async, js_object, make

MARKS_IN_A_LINE = 10


class Share:
    def __init__(self, text: Texts, name: str, address: str, deal: Deal, is_replay: bool) -> None:
        """`name` and `address` are the shop's."""
        self._text, game = text, deal.game
        marks = "".join("🟩" if matched else "⬜" for matched in deal.match_history)
        lines = [marks[n : n + MARKS_IN_A_LINE] for n in range(0, len(marks), MARKS_IN_A_LINE)]
        heading = "share_replay" if is_replay else "share_title"
        title = text(heading, title=name, date=text.day(deal.day))
        time = minutes_and_seconds(deal.seconds)
        score = text(
            "share_score", count=game.moves, time=time, stars="★" * stars(game.moves, game.pairs)
        )
        self._shared_text = "\n".join([title, score, *lines, f"{address}?mode=daily"])
        # The text shows only if it can be neither shared nor copied.
        self._preview = make("div", "tm-shared", self._shared_text, hidden="")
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
        """Opens the device's share sheet, or else copies the text."""

        def on_done(error_name: str | None) -> None:
            if error_name not in (None, "AbortError"):  # An AbortError means the player cancelled.
                copy(self._text, self._shared_text, self._preview, self._feedback)

        call_async(js.navigator, "share", js_object(text=self._shared_text), then=on_done)
