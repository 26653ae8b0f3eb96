"""Keeps slow results, such as converted photos, in the user's cache folder for the next build."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

MAX_FILES = 3000


@cache
def _folder() -> Path:
    folder = user_cache_path("tea-memory", appauthor=False)
    with suppress(OSError):
        for path in sorted(folder.iterdir(), key=os.path.getmtime)[:-MAX_FILES]:
            path.unlink()
    return folder


def _path(key: object) -> Path:
    return _folder() / hashlib.sha256(ascii(key).encode()).hexdigest()


def get(key: object) -> bytes | None:
    """Returns the cached bytes, or None if they are missing or damaged."""
    with suppress(OSError):
        stored = _path(key).read_bytes()
        if hashlib.sha256(stored[32:]).digest() == stored[:32]:
            return stored[32:]
    return None


def put(key: object, data: bytes) -> bytes:
    with suppress(OSError):
        _folder().mkdir(parents=True, exist_ok=True)
        _path(key).write_bytes(hashlib.sha256(data).digest() + data)
    return data


def get_or_make(key: object, make: Callable[[], bytes]) -> bytes:
    return get(key) or put(key, make())
