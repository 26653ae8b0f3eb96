"""The running clock on each valid ticket, by which staff can tell it from a screenshot."""

from collections.abc import Callable

from ui.browser.clock import now
from ui.browser.dom import Element, make
from ui.browser.timers import TimerScheduler


def clock_element() -> Element:
    return make("div", "tm-now", aria_hidden="true")


class TicketClock:
    def __init__(
        self, root: Element, timers: TimerScheduler, current_time: Callable[[], str]
    ) -> None:
        self._root, self._timers, self._current_time = root, timers, current_time
        self._day = now().day
        self.on_new_day: Callable[[], object] = lambda: None

    def run(self) -> None:
        """Runs the clocks until no valid ticket is in view. Call it after drawing a ticket."""
        clocks = self._root.querySelectorAll(".tm-now")
        self._timers.set("till", 1000 if clocks.length else None, self._tick)
        for clock in clocks:
            clock.dataset.now = self._current_time()

    def _tick(self) -> None:
        if (today := now().day) != self._day:  # A ticket in view may have expired.
            self._day = today
            self.on_new_day()
        self.run()
