"""The cure for a key that is unknown where it stands: by meaning, by section, then by spelling."""

import json
from typing import Any

from tea_memory.config.schema import SECTIONS, Section, ShopToml, Tea
from tea_memory.problems import did_you_mean, nearest
from tea_memory.texts import catalogue

CLOSE, VERY_CLOSE = 0.75, 0.85  # how alike two spellings must be
TO_THE_TOP = "Move it to the top of the file, above the first [section]."


def for_unknown(data: dict[str, Any], place: tuple[Any, ...]) -> str:
    """`data` is the whole file, and `place` leads to the key."""
    here: Any = data
    for step in place[:-1]:
        here = here[step]
    key, value = place[-1], here[place[-1]]
    word = key[:40].lower().replace("-", "_").replace(" ", "_")
    if place[0] == "text" and isinstance(value, dict) and value.keys() & catalogue.TEXTS.keys():
        return "Name the language by its code, as in [text.fr] or [text.pt-BR]."
    if place[0] == "text" and place[2:] and word == "name":
        return 'Give it at the top of the file instead, as name = { en = "Tea", fr = "Thé" }.'
    if place[0] == "stamps" and word in ("from", "until"):
        return (
            'A stamp card has no dates, so remove it. "valid_days" sets how long its ticket lasts.'
        )
    if word == "language" and isinstance(value, list):
        word = "languages"
    if place[0] == "text" and place[1:]:
        return _at_the_top(word, data) or _among_texts(word, here)
    lines = {line.strip("[]"): line for line in SECTIONS}
    section = SECTIONS[lines[place[0]]] if place[1:] else ShopToml
    meanings = section.meanings()
    if place[0] == "reward" and word == "days":
        return (
            "For a stamp card, the line [stamps] is missing above it. "
            'For how long a ticket lasts, call it "valid_days".'
        )
    cure = (
        _renamed(meanings.get(word), value, here, section)
        or (place[1:] and _at_the_top(word, data))
        or _in_another_section(word, data, place)
    )
    if cure:
        return cure
    if (twin := meanings.get(word)) in here:
        return f'"{twin}" already says this here. Remove one.'
    spelt = nearest(word, section.key_names(), CLOSE) or nearest(word, meanings, VERY_CLOSE)
    if cure := _renamed(meanings.get(spelt or ""), value, here, section):
        return cure
    first = value[0] if isinstance(value, list) and value else value
    if not place[1:] and isinstance(first, dict) and first.keys() <= Tea.meanings().keys():
        return as_a_tea(key, "name" in first)
    if word in catalogue.TEXTS and isinstance(value, str):
        return _move_under("[text]", "text" in data)
    keys = ", ".join(section.key_names())
    return f"The game has no such setting, so remove it. The keys here are: {keys}."


def as_a_tea(heading: str, has_name: bool = False) -> str:
    name = json.dumps(heading[:80], ensure_ascii=False)
    return "For a tea, write [[tea]] here" + ("." if has_name else f", and below it name = {name}.")


def _renamed(key: str | None, value: object, here: dict[str, Any], section: type[Section]) -> str:
    heading = next((line for line in SECTIONS if line.strip("[]") == key), None)
    is_section = section is ShopToml and heading
    if not key or (key in here and not (heading or "").startswith("[[")):
        return ""
    if is_section and not isinstance(value, dict | list):
        return ""
    if key in section.lists() and isinstance(value, str):
        return f'Did you mean "{key}"? Write {key} = [{json.dumps(value[:80])}].'
    return f'Did you mean "{key}"?' + (f" Write {heading}." if is_section else "")


def _at_the_top(word: str, data: dict[str, Any]) -> str:
    if word not in ShopToml.key_names() or word in ("text", *(s.strip("[]") for s in SECTIONS)):
        return ""
    return "It is already given at the top of the file. Remove one." if word in data else TO_THE_TOP


def _in_another_section(word: str, data: dict[str, Any], place: tuple[Any, ...]) -> str:
    homes = [line for line, section in SECTIONS.items() if word in section.key_names()]
    present = [line for line in homes if line.strip("[]") in data]
    if not homes or (place[1:] and word in ShopToml.key_names()):
        return ""
    return _move_under(" or ".join(present or homes), bool(present))


def _move_under(heading: str, is_there: bool) -> str:
    """A heading added in place would swallow the keys below it."""
    adding = "" if is_there else " Add that line at the end of the file, with no # in front."
    return f"It belongs under {heading}. Move it down, below that line.{adding}"


def _among_texts(word: str, here: dict[str, Any]) -> str:
    unused = (key for key in catalogue.TEXTS if key not in here)
    listed = f"The game has no such text, so remove it. They are listed in {catalogue.TEXTS_FILE}."
    return did_you_mean(word, unused, CLOSE) or listed
