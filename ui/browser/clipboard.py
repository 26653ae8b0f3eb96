"""Shares or copies a text, or if the browser refuses, selects it for the player to copy."""

import js

from game.setup.texts import Texts
from ui.browser.dom import Element, call_async, js_object


def share_or_copy(text: Texts, shown: Element, feedback: Element, done: str = "copied") -> None:
    """Opens the device's share sheet for the text of `shown`, or else copies that."""

    def on_done(error_name: str | None) -> None:
        if error_name not in (None, "AbortError"):  # An AbortError means the player cancelled.
            copy(text, shown, feedback, done)

    call_async(js.navigator, "share", js_object(text=shown.textContent), then=on_done)


def copy(text: Texts, shown: Element, feedback: Element, done: str = "copied") -> None:
    def on_done(error_name: str | None) -> None:
        if error_name:
            shown.hidden = False
            js.getSelection().selectAllChildren(shown)
        feedback.textContent = text("copy_by_hand" if error_name else done)

    if clipboard := getattr(js.navigator, "clipboard", None):
        call_async(clipboard, "writeText", shown.textContent, then=on_done)
    else:
        on_done("missing")
