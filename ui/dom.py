"""Making elements. Text always goes in as text, never as markup."""

from typing import Any

import js
from pyodide.ffi import to_js

Element = Any
Event = Any

_document = js.document


def make(tag: str, classes: str = "", *children: Element | str, **attributes: object) -> Element:
    """`make("p", "tm-note", "Hello", aria_live="polite")`"""
    element = _document.createElement(tag)
    if classes:
        element.className = classes
    for name, value in attributes.items():
        element.setAttribute(name.rstrip("_").replace("_", "-"), str(value))
    if children:
        element.append(*children)
    return element


def button(label: str, action: str, classes: str = "") -> Element:
    """A button whose click reaches the listener for `action`; see `Owner.on_action`."""
    return make("button", f"tm-button {classes}".strip(), label, type="button", data_action=action)


def js_object(**values: object) -> Any:
    return to_js(values, dict_converter=js.Object.fromEntries)
