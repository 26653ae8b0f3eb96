"""The running clock on each valid ticket, by which staff can tell it from a screenshot."""

from collections.abc import Callable

from ui.browser.clock import now
from ui.browser.dom import Element, make
from ui.browser.timers import TimerScheduler


def clock_face() -> Element:
    return make("div", "tm-now", aria_hidden="true")


class TicketClock:
    def __init__(self, root: Element, timers: TimerScheduler, present: Callable[[], str]) -> None:
        self._root, self._timers, self._present = root, timers, present
        self._day = now().day
        self.on_new_day: Callable[[], object] = lambda: None

    def run(self) -> None:
        """Until no valid ticket is in view. Call it after drawing one."""
        faces = self._root.querySelectorAll(".tm-now")
        self._timers.set("till", 1000 if faces.length else None, self._tick)
        for face in faces:
            face.dataset.now = self._present()

    def _tick(self) -> None:
        if (today := now().day) != self._day:  # A ticket in view may have expired.
            self._day = today
            self.on_new_day()
        self.run()
