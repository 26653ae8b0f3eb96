"""Copy a text, or where the browser refuses, select it for the player to copy."""

import js

from game.setup.texts import Texts
from ui.browser.dom import Element, call_async


def copy(text: Texts, words: str, shown: Element, feedback: Element) -> None:
    def settled(refusal: str | None) -> None:
        if refusal:
            js.getSelection().selectAllChildren(shown)
        feedback.textContent = text("copy_by_hand" if refusal else "copied")

    if clipboard := getattr(js.navigator, "clipboard", None):
        call_async(clipboard, "writeText", words, then=settled)
    else:
        settled("missing")
