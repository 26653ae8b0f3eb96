"""Names places in shop.toml, and edits, as a shopkeeper would."""

from typing import Any

from editor.model.edits import names_of
from tea_memory.problems import Place
from tea_memory.schema.keys import Panel, keys_of
from tea_memory.schema.sections import SECTIONS, ShopConfig
from tea_memory.texts.catalogue import TEXTS
from tea_memory.toml.document import Document

OWNERS = {
    "tea": "Teas",
    "reward": "Offers",
    "stamps": "Stamp card",
    "colours": "Colours",
    "signup": "Sign-up",
}


def label_of(document: Document, place: Place) -> str | None:
    """Returns what a shopkeeper would call a place, or None if it has no field."""
    if not place:
        return None
    name = str(place[0])
    if name == "text":
        return "Wording" if place[-1] in TEXTS or not place[2:] else None
    if name not in SECTIONS:
        return _label_of_key(ShopConfig, name)
    owner = OWNERS[name]
    match place:
        case ("tea", int(), *_):
            owner = names_of(document.get(place[:2]) or {})[0]
        case ("reward", int(index), *_):
            owner = f"Offer {index + 1}"
    if not place[1:] or isinstance(place[-1], int):
        return owner
    label = _label_of_key(SECTIONS[name].keys, str(place[-1]))
    return label and f"{owner}, {label.lower()}"


def _label_of_key(section: type[Any], name: str) -> str | None:
    key = keys_of(section).get(name)
    return key.label if key and key.panel is not Panel.NOWHERE else None
