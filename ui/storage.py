"""localStorage, one versioned record to a key, falling back to memory. See docs/architecture.md."""

import json
from typing import Any

import js
from pyodide.ffi import JsException

PREFIX = "tea-memory:"
VERSION = 1


class Store:
    def __init__(self) -> None:
        self._unsaved: dict[str, Any] = {}

    def read(self, key: str) -> Any:
        """Never cached, so that a change made from it keeps what another tab has written."""
        if key in self._unsaved:
            return self._unsaved[key]
        record = _record(key)
        return record.get("data") if record.get("version") == VERSION else None

    def write(self, key: str, data: object) -> None:
        """Writing None removes the record."""
        self._unsaved[key] = data
        version = _record(key).get("version")
        if isinstance(version, int | float) and version > VERSION:
            return
        try:
            if data is None:
                js.localStorage.removeItem(PREFIX + key)
            else:
                js.localStorage.setItem(
                    PREFIX + key, json.dumps({"version": VERSION, "data": data})
                )
        except _UNAVAILABLE:
            return
        del self._unsaved[key]

    def keys(self, start: str) -> set[str]:
        try:
            stored = [k for k in js.Object.keys(js.localStorage) if k.startswith(PREFIX)]
        except _UNAVAILABLE:
            stored = []
        keys = {*self._unsaved, *(key.removeprefix(PREFIX) for key in stored)}
        return {key for key in keys if key.startswith(start)}


# Blocked or full storage throws; missing storage is undefined or null.
_UNAVAILABLE = (JsException, AttributeError)


def _record(key: str) -> dict[str, Any]:
    try:
        record = json.loads(js.localStorage.getItem(PREFIX + key) or "{}")
    except (*_UNAVAILABLE, ValueError, RecursionError):
        return {}
    return record if isinstance(record, dict) else {}
