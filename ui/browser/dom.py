"""Small helpers for the page. Text always goes in as text, never as markup."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_once_callable, to_js

Element = Any
Event = Any

_document = js.document
_loader = js.Reflect.get(js.window, js.Symbol.for_("tea-memory"))


def make(tag: str, classes: str = "", *children: Element | str, **attributes: object) -> Element:
    """Builds an element, as in `make("p", "tm-note", "Hello", aria_live="polite")`."""
    element = _document.createElement(tag)
    if classes:
        element.className = classes
    for name, value in attributes.items():
        element.setAttribute(name.rstrip("_").replace("_", "-"), str(value))
    if children:
        element.append(*children)
    return element


def button(label: str, action: str, classes: str = "") -> Element:
    """Builds a button whose click reaches the handler for `action`; see `Listeners.on_action`."""
    return make("button", f"tm-button {classes}".strip(), label, type="button", data_action=action)


def aside(words: str = "") -> Element:
    return make("div", "tm-aside", words)


def link(label: str, url: str, **attributes: object) -> Element:
    """Builds a link that opens a new tab, since the game may be in a frame or in mid-play."""
    return make("a", "", label, href=url, target="_blank", rel="noopener", **attributes)


def shop_link(label: str, url: str, what: str, name: str) -> Element:
    """Builds a link whose click is reported to the host page."""
    return link(label, url, data_what=what, data_name=name)


def has_focus(element: Element) -> bool:
    focused = getattr(element.getRootNode(), "activeElement", None)
    return bool(focused and element.contains(focused))


def call_async(
    target: Any, method: str, *arguments: object, then: Callable[[str | None], object] | None = None
) -> None:
    """Calls a method that returns a promise. `then` gets the name of its error, or None."""
    _loader.callAsync(then and create_once_callable(then), target, method, *arguments)


def js_object(**values: object) -> Any:
    return to_js(values, dict_converter=js.Object.fromEntries)
