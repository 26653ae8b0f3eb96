"""Reads a player's records from storage, and holds changes until the page saves them."""

import json
from collections.abc import Callable, Iterator
from typing import Any, Protocol, TypeVar

from . import migrations
from .parsers import as_dict

Parsed = TypeVar("Parsed")


class ReadableStorage(Protocol):
    """A read-only store of texts by key. A dict will do."""

    def get(self, key: str, /) -> str | None: ...

    def __iter__(self) -> Iterator[str]: ...


def prefix_for(shop_id: str) -> str:
    return f"tea-memory@{shop_id}:" if shop_id else "tea-memory:"


class Records:
    def __init__(self, stored: ReadableStorage, shop_id: str = "") -> None:
        self._stored, self._shop_id, self._prefix = stored, shop_id, prefix_for(shop_id)
        # Texts to store, or None to remove. Whoever has saved them empties this.
        self.changes: dict[str, str | None] = {}
        # What would overwrite a later release's record lasts in memory alone.
        self.memory_only: dict[str, object] = {}

    def read(self, key: str, parse: Callable[[object], Parsed]) -> Parsed:
        """Reads a record afresh, so that a change made from it keeps what another tab wrote.

        `parse` gets None for a record that is missing, damaged or from a later release.
        """
        if key in self.memory_only:
            return parse(self.memory_only[key])
        record = self._record(key)
        return parse(migrations.upgrade(key, record.get("version"), record.get("data")))

    def as_stored(self) -> "Records":
        """Returns these records without the changes that wait to be saved."""
        return Records(self._stored, self._shop_id)

    def put(self, key: str, data: object) -> None:
        """Putting None removes the record."""
        record, version = self._record(key), migrations.version_of(key)
        if isinstance(found := record.get("version"), int | float) and found > version:
            self.memory_only[key] = data
        elif data != record.get("data"):
            text = json.dumps({"version": version, "data": data}, separators=(",", ":"))
            self.changes[self._prefix + key] = None if data is None else text

    def keys(self, start: str = "") -> set[str]:
        names = (name for name in (*self._stored, *self.changes) if name.startswith(self._prefix))
        keys = {*self.memory_only, *(name.removeprefix(self._prefix) for name in names)}
        return {key for key in keys if key.startswith(start)}

    def _record(self, key: str) -> dict[str, Any]:
        name = self._prefix + key
        text = self.changes[name] if name in self.changes else self._stored.get(name)
        try:
            return as_dict(json.loads(text or "{}"))
        except (ValueError, RecursionError):
            return {}
