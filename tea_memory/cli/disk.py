"""Reads and writes a shop's folder on disk."""

import os
import shutil
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from tea_memory.cli import cache
from tea_memory.images.folder import MAX_BYTES, OUTSIDE, TOO_LARGE, Picture, version_of
from tea_memory.problems import ValidationError
from tea_memory.toml import document
from tea_memory.toml.document import Document


class DiskFolder:
    def __init__(self, root: Path) -> None:
        self._root = root.resolve()
        self._listings: dict[str, dict[str, bool]] = {}

    def names_in(self, path: str) -> Mapping[str, bool]:
        if path not in self._listings:
            names = self._listings[path] = {}
            with suppress(OSError), os.scandir(self._root / path) as entries:
                names.update((entry.name, os.path.isdir(entry)) for entry in entries)
        return self._listings[path]

    def picture(self, path: str) -> Picture:
        file = Path(os.path.realpath(self._root / path))
        if not file.is_relative_to(self._root):
            raise ValidationError(OUTSIDE)
        if not file.is_file():
            raise ValidationError("is not a file. Give the name of a picture.")
        stat = file.stat()
        if stat.st_size > MAX_BYTES:
            raise ValidationError(TOO_LARGE)
        cache_key = (str(file), stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
        version = cache.get_or_make(cache_key, lambda: version_of(self._bytes(path)).encode())
        return Picture(path, version.decode())

    async def read(self, picture: Picture) -> bytes:
        return self._bytes(picture.path)

    def _bytes(self, path: str) -> bytes:
        try:
            return (self._root / path).read_bytes()
        except OSError as error:
            raise ValidationError(f"cannot be opened: {error.strerror}.") from None


def read_up_to(path: Path, limit: int) -> bytes:
    """Reads at most `limit` + 1 bytes, so that the caller can tell that a file is too large."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def read_document(path: Path) -> Document:
    return Document.from_bytes(read_up_to(path, document.MAX_BYTES))


def replace(path: Path, data: bytes) -> None:
    """Replaces a file atomically, and keeps its permissions."""
    path = path.resolve()
    with tempfile.TemporaryDirectory(prefix=".saving-", dir=path.parent) as scratch:
        temporary = Path(scratch, path.name)
        temporary.write_bytes(data)
        if path.exists():
            shutil.copymode(path, temporary)
        temporary.replace(path)
