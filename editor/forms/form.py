"""A form owns one screen's listeners, and redraws its parts when the draft changes."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from inspect import isawaitable
from typing import Any, TypeVar

import js

from editor.browser.tasks import spawn
from editor.model import routes
from editor.model.shop.unfinished import with_typed
from editor.state.editor_state import EditorState
from editor.state.publisher import Publisher
from tea_memory.problems import Place
from tea_memory.shop.languages import languages_of
from ui.browser.dom import Element, Event, make
from ui.browser.listeners import Listeners

State = TypeVar("State")
Action = Callable[[], object]
_UNDRAWN = object()


class Form:
    def __init__(self, editor: EditorState, publisher: Publisher) -> None:
        self.editor, self.publisher = editor, publisher
        self._listeners = Listeners()
        self._refreshers: list[Action] = []
        self._ids = 0
        self._is_open, self.has_left_message = True, False

    def close(self) -> None:
        self._listeners.close()
        self._refreshers.clear()
        self._is_open = False

    def refresh(self) -> None:
        for on_refresh in self._refreshers:
            on_refresh()

    def leave(
        self,
        route: routes.Route,
        message: str,
        failures: Sequence[str] = (),
        indexes: Sequence[int] = (),
    ) -> None:
        """Goes to `route` with a message. This screen takes no more taps, and Back skips it."""
        self.editor.notices.show(message, failures, is_error=bool(failures))
        if self._is_open:
            self.has_left_message = True
            js.document.querySelector("main").inert = True
            js.location.replace(route.href(*indexes))

    def new_id(self) -> str:
        self._ids += 1
        return f"part-{self._ids}"

    # The draft

    def written(self, place: Place) -> Any:
        return self.editor.document.get(place)

    @property
    def languages(self) -> list[str]:
        return languages_of(self.editor.document)

    def type(self, place: Place, value: object, field: Place = ()) -> None:
        """Writes a typed value. `field` tells apart several controls that write to one place."""
        self.editor.type((*place, *field), lambda source: with_typed(source, place, value))

    # Parts

    def on(self, target: Element, kind: str, handler: Callable[[Event], object]) -> None:
        def call(event: Event) -> None:
            if isawaitable(work := handler(event)):
                spawn(work)

        self._listeners.listen(target, kind, call)

    def on_enter(self, target: Element, handler: Callable[[Event], object]) -> None:
        """An Enter that only ends an input method's composition does not count."""

        def call(event: Event) -> None:
            if getattr(event, "key", "") == "Enter" and not event.isComposing:
                handler(event)

        self.on(target, "keydown", call)

    def button(self, label: str, action: Action, classes: str = "", **more: object) -> Element:
        button = make("button", f"button {classes}".strip(), label, type="button", **more)
        self.on(button, "click", lambda _: action())
        return button

    def chooser(
        self,
        label: str,
        take: Callable[[list[Any]], Awaitable[object]],
        classes: str = "",
        **more: object,
    ) -> Element:
        """Builds a button that opens the file picker."""
        control = make("input", "unseen", type="file", **more)

        def chosen(_: Event) -> Awaitable[object] | None:
            files = list(control.files)
            control.value = ""
            return take(files) if files else None

        self.on(control, "change", chosen)
        return make("label", f"button {classes}".strip(), label, control)

    def on_refresh(self, action: Action) -> None:
        """Calls `action` now, and again after each check of the draft."""
        self._refreshers.append(action)
        action()

    def live(
        self,
        element: Element,
        state: Callable[[], State],
        draw: Callable[[State], Iterable[Element | str]],
    ) -> Element:
        """Redraws `element` whenever `state()` changes. The focus is restored by `data-key`."""
        drawn: object = _UNDRAWN

        def on_refresh() -> None:
            nonlocal drawn
            if (now := state()) == drawn:
                return
            drawn, focused = now, js.document.activeElement
            had_focus = element.contains(focused)
            element.replaceChildren(*draw(now))
            if had_focus and not element.contains(js.document.activeElement):
                key = js.CSS.escape(focused.getAttribute("data-key") or "")
                same = element.querySelector(f'[data-key="{key}"]')
                first = element.querySelector("a, button, input")
                (same or first or js.document.querySelector("h1")).focus()

        self.on_refresh(on_refresh)
        return element
