"""The daily deal's result, as text to share that spoils nothing."""

import js

from game.deals import Deal, trail
from game.stars import stars
from ui.clock import minutes_and_seconds
from ui.context import Context
from ui.dom import Element, aside, button, js_object, make, when_settled

MARKS_IN_A_LINE = 10


class Share:
    def __init__(self, context: Context, deal: Deal, seconds: int, is_replay: bool) -> None:
        self._context, text, game = context, context.text, deal.game
        marks = "".join("🟩" if matched else "⬜" for matched in trail(game))
        lines = [marks[n : n + MARKS_IN_A_LINE] for n in range(0, len(marks), MARKS_IN_A_LINE)]
        heading = "share_replay" if is_replay else "share_title"
        title = text(heading, title=context.shop["name"], date=text.date(deal.day))
        time = minutes_and_seconds(seconds)
        score = text(
            "share_score", count=game.moves, time=time, stars="★" * stars(game.moves, game.pairs)
        )
        self._words = "\n".join([title, score, *lines, context.host.base])
        self._preview = make("div", "tm-shared", self._words)
        self._feedback = aside()
        buttons = [button(text("copy"), "copy")]
        if hasattr(js.navigator, "share"):
            buttons.append(button(text("share"), "share"))
        actions = make("div", "tm-actions", *buttons)
        self.element: Element = make("div", "tm-share", self._preview, actions, self._feedback)

    def share(self) -> None:
        when_settled(js.navigator.share(js_object(text=self._words)))

    def copy(self) -> None:
        if clipboard := getattr(js.navigator, "clipboard", None):
            when_settled(clipboard.writeText(self._words), self._report)
        else:
            self._report(False)

    def _report(self, copied: bool) -> None:
        if not copied:
            js.getSelection().selectAllChildren(self._preview)
        message = self._context.text("copied" if copied else "copy_by_hand")
        self._feedback.textContent = message
        self._context.announce(message)
