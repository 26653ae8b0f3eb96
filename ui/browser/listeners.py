"""Keeps track of event listeners, so that one call removes them all."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy

from ui.browser.dom import Element, Event


class Listeners:
    def __init__(self) -> None:
        self._listeners: list[tuple[Element, str, Any, bool]] = []

    def listen(
        self, target: Element, kind: str, handler: Callable[[Event], object], capture: bool = False
    ) -> None:
        def call(event: Event) -> None:
            """Drops the handler's result, which JavaScript would hold as a proxy and never free."""
            handler(event)

        proxy = create_proxy(call)
        target.addEventListener(kind, proxy, capture)
        self._listeners.append((target, kind, proxy, capture))

    def on_action(self, root: Element, **handlers: Callable[[], object]) -> None:
        """Adds one listener for all the buttons under `root`, however often they are redrawn."""

        def dispatch(event: Event) -> None:
            source = event.target.closest("[data-action]")
            if source and source.dataset.action in handlers:
                handlers[source.dataset.action]()

        self.listen(root, "click", dispatch)

    def close(self) -> None:
        while self._listeners:
            target, kind, proxy, capture = self._listeners.pop()
            target.removeEventListener(kind, proxy, capture)
            proxy.destroy()
