"""Drops the second tap of a double tap, if the first has changed what lies under the finger.

iOS does not count taps for the page, so a double tap is known by its time and place.
"""

from math import dist

from ui.browser.dom import Element, Event
from ui.browser.listeners import Listeners

DOUBLE_TAP_MS, DOUBLE_TAP_PX = 350, 32


class TapGuard:
    def __init__(self, root: Element, listeners: Listeners) -> None:
        self._root = root
        self._first: tuple[float, tuple[float, float], object] | None = None
        # A <select> opens on mousedown, before any click.
        for kind in ("mousedown", "click"):
            listeners.listen(root, kind, self._check, capture=True)

    def _check(self, event: Event) -> None:
        if not (event.isTrusted and getattr(event, "detail", 0)):  # A key or a script clicked.
            return
        moment, point = event.timeStamp, (event.clientX, event.clientY)
        if self._first:
            first_time, first_point, first_control = self._first
            is_second = (
                moment - first_time < DOUBLE_TAP_MS and dist(point, first_point) < DOUBLE_TAP_PX
            )
            if is_second and self._control_at(first_point) != first_control:
                event.preventDefault()
                event.stopPropagation()
                return
        if event.type == "click":
            self._first = moment, point, self._control_at(point)

    def _control_at(self, point: tuple[float, float]) -> object:
        hit = self._root.getRootNode().elementFromPoint(*point)
        control = hit and hit.closest(".tm-cell, .tm-button, a, label, summary, dialog")
        if not control:
            return None
        label = control.textContent if control.matches(".tm-button") else ""
        waits = bool(control.closest(".tm-waiting"))
        return control, control.getBoundingClientRect().top, label, waits
