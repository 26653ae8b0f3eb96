"""Warns a guest who has not touched the counter for a while, and then clears their game."""

from collections.abc import Callable

import js

from game.play.counter import WARNING_MS
from game.setup.texts import Texts
from ui.browser.dom import button, make
from ui.browser.listeners import Listeners
from ui.browser.timers import TimerScheduler


class IdleTimer:
    def __init__(self, text: Texts, timers: TimerScheduler, clear: Callable[[], object]) -> None:
        self._text, self._timers, self._clear = text, timers, clear
        self._wait: int | None = None
        self.element = make("div", role="alert")

    def listen(self, listeners: Listeners) -> None:
        # A swipe ends in no click.
        for kind in ("pointerdown", "click", "wheel", "keydown", "input"):
            listeners.listen(js.document, kind, lambda _: self.start(self._wait))

    def start(self, wait: int | None) -> None:
        """Warns after `wait` milliseconds with no input, or with None, never."""
        self._wait = wait
        self.element.replaceChildren()
        self._timers.set("idle", wait, self._warn)

    def _warn(self) -> None:
        question = make("p", "", self._text("idle_warning"))
        stay = button(self._text("continue"), "stay", "tm-primary")
        self.element.replaceChildren(make("div", "tm-idle", question, stay))
        self._timers.set("idle", WARNING_MS, self._clear)
