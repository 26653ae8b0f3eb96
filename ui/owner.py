"""The owner of timers and listeners, so that one call lets go of them all."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

from ui.dom import Element, Event


class Owner:
    def __init__(self) -> None:
        self._listeners: list[tuple[Element, str, Any]] = []
        self._timers: dict[Any, tuple[str, Any]] = {}

    def listen(self, target: Element, kind: str, handler: Callable[[Event], object]) -> None:
        proxy = create_proxy(lambda event: _call(handler, event))
        target.addEventListener(kind, proxy)
        self._listeners.append((target, kind, proxy))

    def on_action(self, root: Element, **handlers: Callable[[], object]) -> None:
        """One listener for the buttons under `root`, however often they are redrawn."""

        def dispatch(event: Event) -> None:
            source = event.target.closest("[data-action]")
            if source and source.dataset.action in handlers:
                handlers[source.dataset.action]()

        self.listen(root, "click", dispatch)

    def after(self, milliseconds: float, action: Callable[[], object]) -> None:
        def fire(*_: object) -> None:
            self._timers.pop(timer)[1].destroy()
            action()

        proxy = create_proxy(fire)
        timer = js.setTimeout(proxy, milliseconds)
        self._timers[timer] = ("clearTimeout", proxy)

    def every(self, milliseconds: float, action: Callable[[], object]) -> None:
        proxy = create_proxy(lambda *_: _call(action))
        self._timers[js.setInterval(proxy, milliseconds)] = ("clearInterval", proxy)

    def cancel_timers(self) -> None:
        while self._timers:
            timer, (clear, proxy) = self._timers.popitem()
            getattr(js, clear)(timer)
            proxy.destroy()

    def close(self) -> None:
        self.cancel_timers()
        while self._listeners:
            target, kind, proxy = self._listeners.pop()
            target.removeEventListener(kind, proxy)
            proxy.destroy()


def _call(action: Callable[..., object], *arguments: object) -> None:
    """Drop the result, which JavaScript would otherwise hold as a proxy that nobody frees."""
    action(*arguments)
