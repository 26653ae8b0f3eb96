"""Gives the loader's record store the form that `game/` reads."""

import json
from collections.abc import Iterator

import js

from ui.browser.dom import call_async, js_object
from ui.browser.host import RecordStore


class Storage:
    def __init__(self, store: RecordStore) -> None:
        self._store = store

    def get(self, key: str, /) -> str | None:
        return self._store.get(key) or None

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._store.keys()))

    def save(self, changes: dict[str, str | None]) -> bool:
        """Changes that could not be saved stay in `changes`, and are tried again with the next."""
        is_saved = self._store.save(js_object(**changes))
        if is_saved:
            changes.clear()
        return is_saved

    def in_frame(self) -> "Storage | None":
        store = getattr(self._store, "inFrame", None)
        return Storage(store) if store else None

    def take_overwritten(self) -> list[dict[str, str]]:
        if not hasattr(self._store, "takeOverwritten"):
            return []
        return list(json.loads(self._store.takeOverwritten()))

    def request_persistence(self) -> None:
        """Asks the browser not to clear the storage. Firefox would ask the player."""
        if "Firefox/" not in js.navigator.userAgent:
            call_async(getattr(js.navigator, "storage", None), "persist")
