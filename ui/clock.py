"""The game clock, and today's date."""

import js

from ui.dom import make
from ui.owner import Owner

# Several ticks a second, so that the seconds change on time after a pause.
TICK = 250


def today() -> str:
    now = js.Date.new()
    return f"{now.getFullYear():04}-{now.getMonth() + 1:02}-{now.getDate():02}"


def minutes_and_seconds(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


class Clock:
    def __init__(self, label: str) -> None:
        self.element = make("span", role="timer", aria_label=label)
        self._owner = Owner()
        self._shown = -1
        self.reset(0)

    @property
    def milliseconds(self) -> int:
        running = 0 if self._since is None else js.performance.now() - self._since
        return self._banked + round(running)

    @property
    def seconds(self) -> int:
        return self.milliseconds // 1000

    def reset(self, milliseconds: int) -> None:
        self._owner.cancel_timers()
        self._banked = milliseconds
        self._since: float | None = None
        self._draw()

    def run(self) -> None:
        if self._since is None and not js.document.hidden:
            self._since = js.performance.now()
            self._owner.every(TICK, self._draw)

    def stop(self) -> None:
        self.reset(self.milliseconds)

    def _draw(self) -> None:
        if self._shown != self.seconds:
            self._shown = self.seconds
            self.element.textContent = minutes_and_seconds(self._shown)
