"""Moves between the editor's screens, by the address's fragment."""

import js


def go(route: str) -> None:
    js.location.hash = route
