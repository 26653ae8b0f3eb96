"""The running clock on each valid ticket, by which staff can tell it from a screenshot."""

from collections.abc import Callable

from ui.browser.dom import Element, make
from ui.browser.timers import TimerScheduler


def clock_element() -> Element:
    return make("div", "tm-now", aria_hidden="true")


def run_ticket_clocks(
    root: Element, timers: TimerScheduler, current_time: Callable[[], str]
) -> None:
    """Runs the clocks until no valid ticket is in view. Call it after drawing a ticket."""
    clocks = root.querySelectorAll(".tm-now")
    delay = 1000 if clocks.length else None
    timers.set("till", delay, lambda: run_ticket_clocks(root, timers, current_time))
    for clock in clocks:
        clock.dataset.now = current_time()
