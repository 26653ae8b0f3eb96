"""Parsers for values read back from storage or from a link, which may be anything."""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from typing import Any, TypeGuard

MAX_UNPACKED = 1_000_000  # bytes


def unparsed(value: object) -> object:
    return value


def is_count(value: object) -> TypeGuard[int]:
    return type(value) is int and 0 <= value < 10**12


def as_count(value: object) -> int:
    return value if is_count(value) else 0


def as_text(value: object) -> str | None:
    return value if isinstance(value, str) else None


def as_dict(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def as_texts(value: object) -> list[str]:
    return [each for each in as_list(value) if isinstance(each, str)]


def checksum(*parts: object) -> str:
    return f"{zlib.crc32(json.dumps(parts).encode()):08x}"


def packed(data: dict[str, Any]) -> str:
    """Compresses data into letters that are safe in an address."""
    raw = zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 9)
    letters = b2a_base64(raw, newline=False).decode()
    return letters.replace("+", "-").replace("/", "_").rstrip("=")


def unpacked(text: str, limit: int = MAX_UNPACKED) -> dict[str, Any]:
    """Reverses `packed`. Returns {} if the text is damaged, cut short or over the limit."""
    try:
        # The stream marks its own end, so the added letters only complete the last group of four.
        filler = "A" * (-len(text) % 4)
        raw = a2b_base64(text.replace("-", "+").replace("_", "/") + filler)
        stream = zlib.decompressobj()
        data = as_dict(json.loads(stream.decompress(raw, limit)))
    except (ValueError, RecursionError, zlib.error):
        return {}
    return data if stream.eof else {}
