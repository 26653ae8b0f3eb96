"""How a key is declared. The checks, the editor's forms and the docs' table all follow from it."""

from dataclasses import dataclass, field, fields
from enum import Enum, auto
from typing import Any

from tea_memory.schema.kinds import ValueKind


class Panel(Enum):
    """Where the editor shows a key."""

    MAIN = auto()  # of its section
    RARE = auto()  # behind "More settings"
    SHOP = auto()
    LOOK = auto()
    OFFERS = auto()
    GAMES = auto()
    LANGUAGES = auto()
    EMBEDDING = auto()
    NOWHERE = auto()


@dataclass(frozen=True)
class KeySpec:
    kind: ValueKind
    default: object
    label: str
    help: str
    panel: Panel
    also_called: list[str]  # What people write for it. That is suggested, never accepted.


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
    """By their names in shop.toml. `from` is a word of Python's, so its attribute is `start`."""
    return {
        "from" if each.name == "start" else each.name: each.metadata["key"]
        for each in fields(section)
        if "key" in each.metadata
    }


def attribute_of(name: str) -> str:
    return "start" if name == "from" else name
