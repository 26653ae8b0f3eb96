"""The built-in texts and emoji decks, and the check on a shop's own wording."""

import re
import tomllib
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.dates import format_date

from tea_memory import values
from tea_memory.mistakes import Mistake
from tea_memory.rules import page, wording

TEXTS_FILE = Path(__file__).with_name("texts.toml")
TEXTS = tomllib.loads(TEXTS_FILE.read_text("utf-8"))
_EMOJI = tomllib.loads(Path(__file__).with_name("decks.toml").read_text("utf-8"))
EMOJI_DECKS: dict[str, dict[str, str]] = {
    "animals": _EMOJI["animals"],
    "food": _EMOJI["food"],
    "medley": _EMOJI["animals"] | _EMOJI["food"] | _EMOJI["things"],
}
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")


def emoji_deck(deck: str, texts: dict[str, Any]) -> list[page.Tea]:
    return [
        page.Tea(id=TEXTS[f"card_{key}"], name=texts[f"card_{key}"], glyph=glyph)
        for key, glyph in EMOJI_DECKS[deck].items()
    ]


def texts_of(shop: page.Shop) -> wording.Texts:
    """For what the build words itself. In the page, the browser has the plural rules."""
    try:
        locale = Locale.parse(shop["lang"], sep="-")
    except (UnknownLocaleError, ValueError):
        locale = Locale("en")

    def in_words(day: str) -> str:
        return format_date(date.fromisoformat(day), "long", locale)

    return wording.Texts(shop["texts"], locale.plural_form, in_words)


def _blanks(text: object) -> set[str]:
    forms = text.values() if isinstance(text, dict) else [text]
    return {blank for form in forms for blank in re.findall(r"\{(\w+)\}", str(form))}


def _wording(key: str, value: object) -> str | dict[str, str]:
    known = _blanks(TEXTS[key])
    if unknown := _blanks(value) - known:
        usable = ", ".join(f"{{{blank}}}" for blank in sorted(known)) or "none"
        raise Mistake(f"the game cannot fill in {{{min(unknown)}}}. This text can use: {usable}.")
    if not isinstance(value, dict) or "count" not in known:
        return values.name(value) if key.startswith("card_") else values.text(value)
    if "other" not in value or value.keys() - PLURAL_FORMS:
        raise Mistake(f'plurals need "other", and may add {", ".join(PLURAL_FORMS[:-1])}.')
    return {form: values.text(value[form]) for form in PLURAL_FORMS if form in value}


CHECKS: dict[str, values.Check] = {key: partial(_wording, key) for key in TEXTS}
