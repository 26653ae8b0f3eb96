"""The ids of teas and the keys of their pictures. Both stay the same between releases."""

import hashlib
from collections.abc import Sequence
from functools import lru_cache

from tea_memory.schema.sections import TeaConfig

PICTURE_KEYS = ("picture", "partner_picture")


def _key(text: str) -> str:
    return "p" + hashlib.sha256(text.encode()).hexdigest()[:12]


def tea_id(tea: TeaConfig) -> str:
    return tea.id or default_tea_id(tea.name, tea.picture.file if tea.picture else None)


def default_tea_id(name: str, file: str | None) -> str:
    """A tea's id from its picture's file, which outlasts a new name and suits every language."""
    return _key(file) if file else str(name)


@lru_cache(maxsize=1024)
def picture_key(id: str, key: str) -> str:
    """A picture's key in the page data. It survives a new photo and a new order of teas."""
    return _key(f"{id} {key}")[1:9]


def tea_key(written: str) -> str:
    return " ".join(written.split()).casefold()


def tea_indexes(teas: Sequence[TeaConfig]) -> dict[str, int]:
    """Maps each name, in any language, and each id to its tea. An id comes before a name."""
    indexes: dict[str, int] = {}
    for index, tea in enumerate(teas):
        names = getattr(tea.name, "by_language", {"": tea.name}).values()
        indexes |= {tea_key(name): index for name in names if name}
    return indexes | {tea_key(id): index for index, tea in enumerate(teas) if (id := tea_id(tea))}
