"""The panel around the win line, and what a finished game adds to the records."""

from typing import Any

from game.deals import Deal
from game.stars import expected_moves, stars
from ui import records, rewards
from ui.clock import minutes_and_seconds
from ui.context import Context
from ui.dom import Element, aside, button, link, make
from ui.faces import Faces
from ui.owner import Owner
from ui.share import Share

LEAVES = 14


class Result:
    def __init__(self, context: Context, win_line: Element, owner: Owner) -> None:
        self._context, self._text = context, context.text
        self._details = make("div", "tm-details")
        self.element = make("div", "tm-result", win_line, self._details)
        self._share: Share
        owner.on_action(
            self.element, copy=lambda: self._share.copy(), share=lambda: self._share.share()
        )

    def clear(self) -> None:
        self._details.replaceChildren()

    def finish(
        self, deal: Deal, seconds: int, faces: Faces
    ) -> tuple[list[str], list[tuple[str, Any]]]:
        """Record and show a finished game. Returns what to announce, and the host's events."""
        text, game = self._text, deal.game
        is_replay = records.finish_daily(self._context.store, deal)
        beaten = [] if is_replay else records.record(self._context.store, deal, seconds)
        time = text("result_time", time=minutes_and_seconds(seconds))
        news = [text(f"record_{measure}") for measure in beaten]
        said = [time, *news]
        if deal.is_versus:
            parts = [
                make("div", "", time),
                aside(records.tally(self._context, deal.category, game.pairs)),
            ]
        else:
            earned = stars(game.moves, game.pairs)
            said.append(text("stars", count=earned))
            row = (make("i", "tm-earned" if star < earned else "") for star in range(3))
            parts = [
                make("div", "tm-stars", *row, role="img", aria_label=said[-1]),
                make("div", "", time),
                aside(text("par", count=round(expected_moves(game.pairs)))),
            ]
        if is_replay:
            parts.append(aside(text("daily_replay")))
        if news:
            parts.append(make("div", "tm-chips", *(make("b", "", line) for line in news)))

        events: list[tuple[str, Any]] = []
        if deal.is_a_win:
            shown, granted = rewards.grant(self._context, deal, is_replay)
            leaves = (make("i") for _ in range(LEAVES))
            parts += [*shown, make("div", "tm-leaves", *leaves, aria_hidden="true")]
            said += [reward["message"] for reward in granted]
            win = {"mode": deal.mode, "moves": game.moves, "seconds": seconds, "pairs": game.pairs}
            events = [("win", win), *(("reward", reward) for reward in granted)]
        parts.append(button(text("play_again"), "new_game", "tm-primary"))
        if deal.mode == "daily":
            self._share = Share(self._context, deal, seconds, is_replay)
            parts.append(self._share.element)
        self._details.replaceChildren(*parts, *self._teas(deal, faces))
        return said, events

    def _teas(self, deal: Deal, faces: Faces) -> list[Element]:
        found = dict.fromkeys(deal.game.layout[position] for position in deal.game.taken)
        teas = {n: about for n in found if (about := faces.about(n)) and "glyph" not in about}
        items = [
            make("li", "", link(name, tea["link"]) if "link" in tea else name, dir="auto")
            for name, tea in teas.items()
        ]
        return [aside(self._text("teas_found")), make("ul", "tm-chips", *items)] if items else []
