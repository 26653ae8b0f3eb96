"""Reads and changes the address's fragment, which names the editor's screen."""

from urllib.parse import unquote

import js

from editor.model import routes


def current_location() -> routes.Location:
    return routes.parse(unquote(js.location.hash))


def go(href: str) -> None:
    js.location.hash = href
