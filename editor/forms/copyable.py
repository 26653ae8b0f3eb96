"""A text with a button that copies it."""

import js
from pyodide.ffi import JsException

from editor.forms.form import Form
from editor.forms.layout import row
from ui.browser.dom import Element, make


def copyable(form: Form, text: str, label: str) -> Element:
    shown = make("code", "copyable", text, dir="auto")
    said = make("span", "hint", role="status")

    async def copy() -> None:
        try:
            await js.navigator.clipboard.writeText(text)
            said.textContent = "Copied."
        except (JsException, AttributeError):
            js.getSelection().selectAllChildren(shown)
            said.textContent = "It is selected, ready for you to copy."

    return make("div", "stack", shown, row(form.button("Copy", copy, aria_label=label), said))
