"""The built-in texts and emoji decks, and the check on a shop's own wording."""

import json
import re
import tomllib
from datetime import date
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

from babel import Locale, UnknownLocaleError
from babel.dates import format_date
from pydantic import BaseModel

from tea_memory.config import values
from tea_memory.problems import Mistake
from tea_memory.rules import page, wording
from tea_memory.texts.translated import closest

TEXTS_FILE = Path(__file__).with_name("texts.toml")
TEXTS = tomllib.loads(TEXTS_FILE.read_text("utf-8"))
_EMOJI = tomllib.loads(Path(__file__).with_name("decks.toml").read_text("utf-8"))
EMOJI_DECKS: dict[str, dict[str, str]] = {
    "animals": _EMOJI["animals"],
    "food": _EMOJI["food"],
    "medley": _EMOJI["animals"] | _EMOJI["food"] | _EMOJI["things"],
}
LANGUAGES = Path(__file__).with_name("languages")
SHIPPED = sorted(path.stem for path in LANGUAGES.glob("*.toml"))
CARD_NAMES = LANGUAGES / "cldr/cards.json"
Model = TypeVar("Model", bound=BaseModel)
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")


def emoji_deck(deck: str, texts: dict[str, Any]) -> list[page.Tea]:
    return [
        page.Tea(id=TEXTS[f"card_{key}"], name=texts[f"card_{key}"], glyph=glyph)
        for key, glyph in EMOJI_DECKS[deck].items()
    ]


@cache
def _translation(lang: str) -> dict[str, Any]:
    if not (shipped := closest(lang, SHIPPED)):
        return {}
    cards = json.loads(CARD_NAMES.read_bytes())[shipped]
    return tomllib.loads((LANGUAGES / f"{shipped}.toml").read_text("utf-8")) | dict(cards)


def texts_in(lang: str) -> dict[str, Any]:
    """English, for a language that we do not have."""
    return {key: _translation(lang).get(key, english) for key, english in TEXTS.items()}


def example_in(lang: str, section: Model) -> Model:
    """A section of the example shop, with its words in `lang`."""
    known = _translation(lang).get("example", {})
    return section.model_copy(update={k: known[v] for k, v in section if v in known})


def _locale(lang: str) -> Locale | None:
    try:
        return Locale.parse(lang, sep="-")
    except (UnknownLocaleError, ValueError):
        return None


def own_name(lang: str) -> str:
    """What a language's speakers call it."""
    name = getattr(_locale(lang), "display_name", None) or lang
    return name[0].upper() + name[1:]


def texts_of(shop: page.Shop) -> wording.Texts:
    """For what the build words itself. In the page, the browser has the plural rules."""
    locale = _locale(shop["lang"]) or Locale("en")

    def in_words(day: date) -> str:
        return format_date(day, "long", locale)

    return wording.Texts(shop["texts"], locale.plural_form, in_words)


def _blanks(text: object) -> set[str]:
    forms = text.values() if isinstance(text, dict) else [text]
    return {blank for form in forms for blank in re.findall(r"\{(\w+)\}", str(form))}


def _wording(key: str, value: object) -> str | dict[str, str]:
    def tidy(text: object) -> object:
        return (
            re.sub(r"\{\{? *(\w+) *\}\}?", r"{\1}", text[:9999]) if isinstance(text, str) else text
        )

    value = {k: tidy(form) for k, form in value.items()} if isinstance(value, dict) else tidy(value)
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
