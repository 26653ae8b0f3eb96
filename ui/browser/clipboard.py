"""Copies a text, or if the browser refuses, selects it for the player to copy."""

import js

from game.setup.texts import Texts
from ui.browser.dom import Element, call_async


def copy(text: Texts, content: str, shown: Element, feedback: Element) -> None:
    def on_done(error_name: str | None) -> None:
        if error_name:
            shown.hidden = False
            js.getSelection().selectAllChildren(shown)
        feedback.textContent = text("copy_by_hand" if error_name else "copied")

    if clipboard := getattr(js.navigator, "clipboard", None):
        call_async(clipboard, "writeText", content, then=on_done)
    else:
        on_done("missing")
