"""Wraps localStorage, which may be full, blocked or missing."""

from collections.abc import Iterator
from contextlib import suppress

import js
from pyodide.ffi import JsException

from ui.browser.dom import call_async

# Blocked or full storage throws; missing storage is undefined or null.
_UNAVAILABLE = (JsException, AttributeError)


class Storage:
    def get(self, key: str, /) -> str | None:
        try:
            return js.localStorage.getItem(key) or None
        except _UNAVAILABLE:
            return None

    def __iter__(self) -> Iterator[str]:
        try:
            return iter(list[str](js.Object.keys(js.localStorage)))
        except _UNAVAILABLE:
            return iter(())

    def save(self, changes: dict[str, str | None]) -> bool:
        """Saves all the changes or none, so that no game is counted without what it earned.

        Changes that could not be saved stay in `changes`, and are tried again with the next.
        """
        before = {key: self.get(key) for key in changes}
        try:
            _write(changes)
        except _UNAVAILABLE:
            with suppress(*_UNAVAILABLE):
                _write(dict.fromkeys(key for key in before if self.get(key) != before[key]))
                _write(before)
            return False
        changes.clear()
        return True


def request_persistent_storage() -> None:
    """Asks the browser not to clear the storage. Firefox is skipped, since it asks the player."""
    if "Firefox/" not in js.navigator.userAgent:
        call_async(getattr(js.navigator, "storage", None), "persist")


def _write(texts: dict[str, str | None]) -> None:
    for key, text in texts.items():
        if text is None:
            js.localStorage.removeItem(key)
        else:
            js.localStorage.setItem(key, text)
