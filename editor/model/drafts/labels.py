"""Names places in shop.toml, and edits, as a shopkeeper would."""

from collections.abc import Iterator
from typing import Any, cast

from editor.model import routes
from editor.model.drafts.draft import Snapshot
from editor.model.shop.campaigns import title_of
from editor.model.shop.edits import names_of
from editor.model.shop.translations import fallback
from tea_memory.problems import Place
from tea_memory.schema.keys import Panel, keys_of
from tea_memory.schema.sections import IN_A_CAMPAIGN, SECTIONS, ShopConfig, keys_at
from tea_memory.schema.values import LANGUAGE
from tea_memory.shop.languages import languages_of
from tea_memory.site.source import ShopSource
from tea_memory.texts import locales
from tea_memory.texts.catalogue import TEXTS
from tea_memory.toml.document import Document

KEYS = {
    name
    for section in [*SECTIONS.values(), *IN_A_CAMPAIGN.values()]
    for name in keys_of(section.keys)
}
OWNERS = {
    "tea": "Teas",
    "reward": "Offers",
    "campaign": "Campaigns",
    "stamps": "Stamp card",
    "colours": "Colours",
    "signup": "Sign-up",
}


def label_of(document: Document, place: Place) -> str | None:
    """Returns what a shopkeeper would call a place, or None if it has no field."""
    label, lang = _label_in_any_language(document, place), language_of(place)
    return f"{label}, in {lang}" if label and lang else label


def language_of(place: Place) -> str | None:
    """Returns the name of the language that a translation's or a rewording's place is in."""
    if len(place) < 2:
        return None
    tag = str(place[1] if place[0] == "text" else place[-1])
    is_language = LANGUAGE.fullmatch(tag) and tag not in TEXTS and tag not in KEYS
    return locales.english_name(tag) if is_language else None


def _label_in_any_language(document: Document, place: Place) -> str | None:
    if not place:
        return None
    name = str(place[0])
    if name == "text":
        return "Wording" if place[-1] in TEXTS or not place[2:] else None
    if name not in SECTIONS:
        return _label_of_key(ShopConfig, name)
    owner, item = OWNERS[name], place[:1]
    match place:
        case ("tea", int(), *_):
            item = place[:2]
            owner = names_of(document.get(item) or {})[0]
        case ("reward", int(), *_) | ("campaign", int(), "reward", int(), *_):
            item = place[:2] if name == "reward" else place[:4]
            prize = fallback(document.get((*item, "message")), languages_of(document))
            owner = f"“{prize}”" if prize else "An offer with no prize"
        case ("campaign", int(index), *inner):
            item, owner = place[:2], title_of(document, index)
            if inner[:1] == ["doors"]:
                return f"{owner}, door {int(inner[1]) + 1}" if inner[1:] else f"{owner}, doors"
            if inner[:1] in (["reward"], ["featured"]):
                return f"{owner}, {'teas' if inner[0] == 'featured' else 'prizes'}"
    keys = place[len(item) :]  # A language may follow the key.
    if not keys:
        return owner
    label = _label_of_key(keys_at(item), str(keys[0]))
    return label and f"{owner}, {label.lower()}"


def _label_of_key(section: type[Any], name: str) -> str | None:
    key = keys_of(section).get(name)
    return key.label if key and key.panel is not Panel.NOWHERE else None


def describe_step(before: Snapshot, after: Snapshot) -> str:
    """Names what a step of Undo or Redo has changed."""
    if before.source == after.source and before.ticks != after.ticks:
        return f"The choice of products, on the “{routes.IMPORT.title}” screen"
    return describe_edit(before.source, after.source)


def describe_edit(before: ShopSource, after: ShopSource) -> str:
    """Names what differs between two sources, and the screen on which it is."""
    if before.document.get(("id",)) != after.document.get(("id",)):
        return "the change to another shop"
    for place in _differences(before.document.data, after.document.data, ()):
        location = routes.location_of(place)
        if location and (label := label_of(after.document, place)):
            return f"{label}, on the “{location.route.title}” screen"
    if before.document.get(("editor",)) != after.document.get(("editor",)):
        return f"the editor’s address, on the “{routes.PUBLISH.title}” screen"
    return "a change that customers would not see"


def _differences(old: object, new: object, place: Place) -> Iterator[Place]:
    """Yields the places that differ, with the sections first. A longer list is one place."""
    if old == new:
        return
    if (
        isinstance(old or {}, dict)
        and isinstance(new or {}, dict)
        and (len(place) < 3 or isinstance(place[-1], int))
    ):
        old, new = cast(dict[str, object], old or {}), cast(dict[str, object], new or {})
        # A link comes last, since it changes with its code.
        for key in sorted(
            old | new, key=lambda key: (key not in SECTIONS, key in ("link", "outdated"))
        ):
            yield from _differences(old.get(key), new.get(key), (*place, key))
    elif (
        isinstance(old, list) and isinstance(new, list) and place[-1] in (*SECTIONS, *IN_A_CAMPAIGN)
    ):
        if len(old) == len(new):
            changed = [
                index for index in range(len(old)) if _visible(old[index]) != _visible(new[index])
            ]
            if len(changed) == 1:
                yield from _differences(old[changed[0]], new[changed[0]], (*place, changed[0]))
            if len(changed) < 2:
                return
        yield place
    else:
        yield place


def _visible(item: object) -> object:
    return item | {"id": None} if isinstance(item, dict) else item
