"""Suggests a fix for an unknown key. No fix loses data, and in doubt none is suggested."""

import json
import re
from typing import Any

from tea_memory.problems import Place, ValidationError, did_you_mean, nearest
from tea_memory.schema.keys import keys_of
from tea_memory.schema.kinds import ValueKind
from tea_memory.schema.sections import (
    IN_A_CAMPAIGN,
    SECTIONS,
    CampaignConfig,
    ShopConfig,
    TeaConfig,
    keys_at,
)
from tea_memory.texts import catalogue

CLOSE, VERY_CLOSE = 0.75, 0.85  # how alike two spellings must be
MISSING_TEA = "a tea seems to begin here. Add the line [[tea]] above this one."
TO_THE_TOP = "Move it to the top of the file, above the first [section]."


def is_valid_for(kind: ValueKind, value: object) -> bool:
    try:
        kind.check(value)
    except ValidationError:
        return False
    return True


def tea_without_heading(table: dict[str, Any], place: Place) -> list[str]:
    """The keys of a tea that has run into the section above it, with its name first."""
    if place[:1] == ("tea",) or "name" not in table:
        return []
    names = list(table)
    below = names[names.index("name") + 1 :]
    is_out_of_place = any(name not in keys_of(keys_at(place)) for name in below)
    return ["name", *below] if is_out_of_place and set(below) <= keys_of(TeaConfig).keys() else []


def in_one_line(key: str) -> str:
    return f'Give all its languages on one line, as in {key} = {{ en = "Tea", fr = "Thé" }}.'


def as_a_tea(heading: str, has_name: bool = False) -> str:
    name = json.dumps(heading[:80], ensure_ascii=False)
    return "For a tea, write [[tea]] here" + ("." if has_name else f", and below it name = {name}.")


def fix_for_unknown_key(data: dict[str, Any], place: Place, table: dict[str, Any]) -> str:
    """A sentence on how to fix the key. `data` is the whole file, and `table` the key's section."""
    written = str(place[-1])
    word, value = re.sub("[- ]", "_", written[:40].lower()), table[written]
    if place[0] == "text" and len(place) > 1:
        return _suggest_for_text(word, value, place, data, table)
    if word == "language" and isinstance(value, list):
        word = "languages"
    section = keys_at(place[:-1])
    by_alias = _keys_by_alias(section)
    spelt = nearest(word, keys_of(section), CLOSE) or nearest(word, by_alias, VERY_CLOSE)
    fix = (
        _suggest_translation(word, section)
        or _suggest_rename(by_alias.get(word), value, table, section)
        or _suggest_move(word, value, place, data)
        or _suggest_rename(by_alias.get(spelt or ""), value, table, section)
    )
    if fix:
        return fix
    first = value[0] if isinstance(value, list) and value else value
    if (
        len(place) == 1
        and isinstance(first, dict)
        and first.keys() <= _keys_by_alias(TeaConfig).keys()
    ):
        return as_a_tea(written, "name" in first)
    line = f"{written} = {json.dumps(value, ensure_ascii=False, default=str)}"
    return f"The line is: {line[:80]}. The keys here are: {', '.join(keys_of(section))}."


def _keys_by_alias(section: type[Any]) -> dict[str, str]:
    """Maps each key of a section, and each wrong name for it, to that key."""
    others = {name: key.also_called for name, key in keys_of(section).items()}
    if section is ShopConfig:
        others |= {name: each.also_called.split() for name, each in SECTIONS.items()}
        others["text"] = ["texts", "wording"]
    if section is CampaignConfig:
        others |= {name: each.also_called.split() for name, each in IN_A_CAMPAIGN.items()}
    wrong_names = {word: name for name, aliases in others.items() for word in aliases}
    return wrong_names | {name: name for name in others}


def _suggest_translation(word: str, section: type[Any]) -> str:
    found = re.fullmatch(r"(\w+?)_[a-z]{2}(_[a-z]+)?", word)
    key = found and keys_of(section).get(found[1])
    return in_one_line(found[1]) if found and key and key.kind.is_translated else ""


def _suggest_rename(
    name: str | None, value: object, table: dict[str, Any], section: type[Any]
) -> str:
    if name is None:
        return ""
    key = keys_of(section).get(name)
    if key is None:  # `name` is a section.
        sections = IN_A_CAMPAIGN if section is CampaignConfig else SECTIONS
        heading = sections[name].heading if name in sections else f"[{name}]"
        has_room = name not in table or heading.startswith("[[")
        is_section = isinstance(value, dict | list)
        return f'Did you mean "{name}"? Write {heading}.' if has_room and is_section else ""
    if name in table:
        return ""
    if key.kind.is_list and isinstance(value, str):
        return f'Did you mean "{name}"? Write {name} = [{json.dumps(value[:80])}].'
    return f'Did you mean "{name}"?'


def _suggest_move(word: str, value: object, place: Place, data: dict[str, Any]) -> str:
    """Suggests moving the key, if it belongs in one kind of section and its value suits that."""
    if place[0] == "reward" and word == "days":
        return (
            "For a stamp card, the line [stamps] is missing above it. "
            'For how long a ticket lasts, call it "valid_days".'
        )
    if place[0] == "campaign" and len(place) > 3 and word in ("from", "until", "weekdays"):
        return "It has its campaign’s days. Write those under [[campaign]]."
    if place[0] == "campaign" and len(place) == 3 and word in ("message", "code"):
        return "The line [[campaign.reward]] is missing above it."
    if place[0] == "campaign" and len(place) > 3 and word in ("doors", "look", "title", "featured"):
        return "Move it up, above the campaign’s first [[campaign.reward]]."
    if place[0] == "stamps" and word in ("from", "until"):
        return 'A stamp card has no dates. "valid_days" sets how long its ticket lasts.'
    if word in keys_of(ShopConfig):
        return _suggest_move_to_top(word, value, data) if len(place) > 1 else ""
    if len(place) > 1 and place[0] != "colours":
        return ""
    sections = [name for name, each in SECTIONS.items() if word in keys_of(each.keys)]
    present = [name for name in sections if name in data]
    if not sections:
        return ""
    headings = " or ".join(SECTIONS[name].heading for name in present or sections)
    # A heading that is added in place would swallow the keys below it.
    adding = "" if present else " Add that line at the end of the file, with no # in front."
    return f"It belongs under {headings}. Move it down, below that line.{adding}"


def _suggest_move_to_top(word: str, value: object, data: dict[str, Any]) -> str:
    key = keys_of(ShopConfig).get(word)
    return TO_THE_TOP if key and word not in data and is_valid_for(key.kind, value) else ""


def _suggest_for_text(
    word: str, value: object, place: Place, data: dict[str, Any], table: dict[str, Any]
) -> str:
    if isinstance(value, dict) and value.keys() & catalogue.TEXTS.keys():
        return "Name the language by its code, as in [text.fr] or [text.pt-BR]."
    if len(place) > 2 and word == "name":
        return f"It goes at the top of the file. {in_one_line('name')}"
    unused = (key for key in catalogue.TEXTS if key not in table)
    fallback = f"The game's texts are listed in {catalogue.TEXTS_FILE}."
    return _suggest_move_to_top(word, value, data) or did_you_mean(word, unused, CLOSE) or fallback
