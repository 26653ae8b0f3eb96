"""The types that declare a key. The checks, the forms and the docs' table follow from them."""

from dataclasses import dataclass, field, fields
from enum import Enum, auto
from functools import cache
from typing import Any, cast

from tea_memory.schema.kinds import ValueKind


class Panel(Enum):
    """Where the editor shows a key."""

    MAIN = auto()  # at the top of its section
    RARE = auto()  # behind "More settings"
    SHOP = auto()
    LOOK = auto()
    OFFERS = auto()
    GAMES = auto()
    LANGUAGES = auto()
    EMBEDDING = auto()
    ADDRESS = auto()  # only under `tea-memory edit`, where no check can confirm it
    NOWHERE = auto()


@dataclass(frozen=True)
class KeySpec:
    kind: ValueKind
    default: object
    label: str
    help: str
    panel: Panel
    also_called: list[str]  # Wrong names for the key. They get a suggestion, and an error.


def key(
    kind: ValueKind,
    default: object,
    label: str,
    help: str = "",
    panel: Panel = Panel.RARE,
    also: str = "",
) -> Any:
    declared = KeySpec(kind, default, label, help, panel, also.split())
    return field(default_factory=lambda: default, metadata={"key": declared})


def keys_of(section: type[Any]) -> dict[str, KeySpec]:
    """A section's keys by name in shop.toml. `from` is reserved, so its attribute is `start`."""
    return _keys_of(cast(type, section))


@cache
def _keys_of(section: type) -> dict[str, KeySpec]:
    return {
        "from" if each.name == "start" else each.name: each.metadata["key"]
        for each in fields(section)
        if "key" in each.metadata
    }


def attribute_of(name: str) -> str:
    return "start" if name == "from" else name
