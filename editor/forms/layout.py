"""Elements that lay a screen out."""

from collections.abc import Sequence

from ui.browser.dom import Element, make


def panel(title: str, *children: Element) -> Element:
    heading = [make("h2", "", title)] if title else []
    return make("section", "panel", *heading, *children)


def folded(title: str, children: Sequence[Element]) -> Element:
    return make("details", "folded", make("summary", "", title), make("div", "stack", *children))


def row(*children: Element) -> Element:
    return make("div", "row", *children)


def hint(words: str) -> Element:
    return make("p", "hint", words)
