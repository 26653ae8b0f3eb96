"""Shows the editor's passing messages, lasting warnings and progress bar."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import js

from ui.browser.dom import Element, Event, js_object, make
from ui.browser.listeners import Listeners

LINES_SHOWN = 30


class Notices:
    def __init__(self) -> None:
        self._persistent, self._changes_for = make("div", role="alert"), make("div", role="status")
        self._bar, self._label = make("progress", max=1), make("span")
        self._work = make("label", "notice working", self._label, self._bar, hidden="")
        self.element = make(
            "section",
            "notices",
            self._persistent,
            self._changes_for,
            self._work,
            aria_label="Messages",
        )
        self._by_name: dict[str, Element] = {}
        self.is_working = False
        Listeners().listen(self._changes_for, "click", self._dismiss)

    def show(self, message: str, lines: Sequence[str] = (), is_error: bool = False) -> None:
        body = make("div", "", make("p", "", message))
        if lines:
            more = [f"And {len(lines) - LINES_SHOWN} more."] if lines[LINES_SHOWN:] else []
            items = (make("li", "", line) for line in [*lines[:LINES_SHOWN], *more])
            body.append(make("ul", "", *items, tabindex=0))
        close = make("button", "icon close", type="button", aria_label="Dismiss")
        self._changes_for.replaceChildren(
            make("div", "notice bad" if is_error else "notice", body, close)
        )
        focused = js.document.activeElement
        if focused.matches("input, textarea, select"):  # The notice has made the screen shorter.
            focused.scrollIntoView(js_object(block="nearest"))

    def clear(self) -> None:
        self._changes_for.replaceChildren()

    def set_persistent(self, name: str, message: str | None, *links: Element) -> None:
        """Shows a warning until it is called again with None."""
        if message and name not in self._by_name:
            self._by_name[name] = make("p", "notice bad", make("span", "", message, " ", *links))
            self._persistent.append(self._by_name[name])
        elif not message and name in self._by_name:
            self._by_name.pop(name).remove()

    @contextmanager
    def working(self, message: str) -> Iterator[None]:
        self.clear()
        self.is_working, self._work.hidden, self._label.textContent = True, False, message
        self._bar.removeAttribute("value")
        try:
            yield
        finally:
            self.is_working, self._work.hidden = False, True

    def progress(self, message: str, done: int, total: int) -> None:
        self._label.textContent, self._bar.value = f"{message}: {done} of {total}", done / total

    def show_image_progress(self, done: int, total: int) -> None:
        if not self.is_working:
            self._work.hidden = done == total
            self.progress("Preparing pictures", done, total)

    def _dismiss(self, event: Event) -> None:
        if event.target.closest("button"):
            self.clear()
