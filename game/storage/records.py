"""Reads a player's records from storage, and holds changes until the page saves them.

A record keeps its shape for good. Data of a new shape goes under a new key.
"""

import json
from collections.abc import Callable, Iterator
from typing import Protocol, TypeVar

from .parsers import as_dict, unparsed

Parsed = TypeVar("Parsed")


class ReadableStorage(Protocol):
    """A read-only store of texts by key. A dict will do."""

    def get(self, key: str, /) -> str | None: ...

    def __iter__(self) -> Iterator[str]: ...


ADDRESS = "{address}"  # In a prefix that the build writes, the loader fills in the game's address.


def prefix_for(shop_id: str) -> str:
    """A shop that has no `id` goes by the address of its game."""
    return f"tea-memory@{shop_id}:" if shop_id else "tea-memory:"


class Records:
    def __init__(self, stored: ReadableStorage, shop_id: str = "") -> None:
        self._stored, self._shop_id, self._prefix = stored, shop_id, prefix_for(shop_id)
        # Texts to store, or None to remove. Whoever has saved them empties this.
        self.changes: dict[str, str | None] = {}

    def read(self, key: str, parse: Callable[[object], Parsed]) -> Parsed:
        """Reads a record afresh, so that a change made from it keeps what another tab wrote.

        `parse` gets None for a record that is missing or damaged.
        """
        name = self._prefix + key
        text = self.changes[name] if name in self.changes else self._stored.get(name)
        try:
            data = as_dict(json.loads(text or "{}")).get("data")
        except (ValueError, RecursionError):
            data = None
        return parse(data)

    def in_storage(self, stored: ReadableStorage) -> "Records":
        """Returns the same shop's records in another storage."""
        return Records(stored, self._shop_id)

    def of_shop(self, shop_id: str) -> "Records":
        """Returns other records of this storage, whose changes are saved with these."""
        records = Records(self._stored, shop_id)
        records.changes = self.changes
        return records

    def as_stored(self) -> "Records":
        """Returns these records without the changes that wait to be saved."""
        return self.in_storage(self._stored)

    def put(self, key: str, data: object) -> None:
        """Putting None removes the record."""
        if data != self.read(key, unparsed):
            text = json.dumps({"version": 1, "data": data}, separators=(",", ":"))
            self.changes[self._prefix + key] = None if data is None else text

    def keys(self, start: str | tuple[str, ...] = "") -> set[str]:
        names = (name for name in (*self._stored, *self.changes) if name.startswith(self._prefix))
        keys = (name.removeprefix(self._prefix) for name in names)
        return {key for key in keys if key.startswith(start)}

    @property
    def changed_keys(self) -> set[str]:
        return {name.removeprefix(self._prefix) for name in self.changes}
