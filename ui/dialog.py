"""A modal dialog: made when it is opened, and removed when it closes."""

from collections.abc import Callable

from ui.browser.dom import Element, Event, js_object, make
from ui.browser.listeners import Listeners


class Dialog:
    def __init__(self, title: str) -> None:
        self.listeners = Listeners()
        self.heading = make("h2", "", title)
        self.element: Element = make("dialog", "tm-dialog", self.heading, aria_label=title)
        self._pressed_outside = False

    def add_bar(self, done: Element) -> None:
        """Keeps the title and Done in view above a long list, and opens the dialog at its top."""
        self.heading.tabIndex, self.heading.autofocus = -1, True
        self.element.prepend(make("div", "tm-bar", self.heading, done))

    def open(self, dismiss: Callable[[], object]) -> None:
        def press(event: Event) -> None:
            self._pressed_outside = self._is_outside(event)

        def release(event: Event) -> None:
            if self._pressed_outside and self._is_outside(event):
                dismiss()

        self.listeners.listen(self.element, "close", lambda _: dismiss())
        # The press and the release must both be outside, since a text selection may end there.
        self.listeners.listen(self.element, "pointerdown", press)
        self.listeners.listen(self.element, "click", release)
        self.listeners.on_action(self.element, done=dismiss)
        self.draw()
        # Unless it is inert, the dialog takes the focus with a scroll, which moves a host's page.
        self.element.inert = True
        self.element.showModal()
        self.element.inert = False
        first = self.element.querySelector("[autofocus], label:not([hidden]) > [name]")
        first.focus(js_object(preventScroll=True))

    def draw(self) -> None:
        """Draws the content, on opening and when another tab has changed the player's records."""

    def close(self) -> None:
        self.listeners.close()
        self.element.close()
        self.element.remove()

    def _is_outside(self, event: Event) -> bool:
        if event.target != self.element or not hasattr(event, "clientX"):
            return False
        box = self.element.getBoundingClientRect()
        inside = box.left <= event.clientX <= box.right and box.top <= event.clientY <= box.bottom
        return not inside
