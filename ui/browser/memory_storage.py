"""A guest's storage, which lasts only in memory."""

from collections.abc import Iterator

from ui.browser.storage import Storage


class MemoryStorage(Storage):
    def __init__(self) -> None:
        self._texts: dict[str, str | None] = {}

    def get(self, key: str, /) -> str | None:
        return self._texts.get(key)

    def __iter__(self) -> Iterator[str]:
        return (key for key, text in self._texts.items() if text)

    def save(self, changes: dict[str, str | None]) -> bool:
        self._texts.update(changes)
        changes.clear()
        return True

    def in_frame(self) -> None:
        return None

    def request_persistence(self) -> None:
        pass
