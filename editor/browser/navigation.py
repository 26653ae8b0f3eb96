"""Moves between the editor's screens, by the address's fragment."""

import js


def go(href: str) -> None:
    js.location.hash = href
