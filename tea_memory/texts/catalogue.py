"""The built-in texts and emoji decks, and the check on a shop's own wording."""

import json
import re
import tomllib
from functools import cache, partial
from typing import Any

from game.setup.page_data import PageData, Tea
from game.setup.texts import Texts
from tea_memory import package_data
from tea_memory.problems import ValidationError
from tea_memory.schema import values
from tea_memory.texts import locales
from tea_memory.texts.locales import PLURAL_FORMS
from tea_memory.texts.translated import closest_language

TEXTS_FILE = package_data.FOLDER / "texts/texts.toml"
TEXTS = tomllib.loads(package_data.text("texts/texts.toml"))
_EMOJI = tomllib.loads(package_data.text("texts/decks.toml"))
EMOJI_DECKS: dict[str, dict[str, str]] = {
    "animals": _EMOJI["animals"],
    "food": _EMOJI["food"],
    "medley": _EMOJI["animals"] | _EMOJI["food"] | _EMOJI["things"],
}
_FILES = package_data.files_in("texts/languages")
SHIPPED = sorted(name.removesuffix(".toml") for name in _FILES if name.endswith(".toml"))
CARD_NAMES = "texts/languages/cldr/cards.json"


def emoji_deck(deck: str, texts: dict[str, Any]) -> list[Tea]:
    return [
        Tea(id=TEXTS[f"card_{key}"], name=texts[f"card_{key}"], glyph=glyph)
        for key, glyph in EMOJI_DECKS[deck].items()
    ]


@cache
def _translation(lang: str) -> dict[str, Any]:
    if not (shipped := closest_language(lang, SHIPPED)):
        return {}
    cards = json.loads(package_data.text(CARD_NAMES))[shipped]
    return tomllib.loads(package_data.text(f"texts/languages/{shipped}.toml")) | dict(cards)


def texts_in(lang: str) -> dict[str, Any]:
    """English, for a language that we do not have."""
    return {key: _translation(lang).get(key, english) for key, english in TEXTS.items()}


def example_in(lang: str, english: str) -> str:
    """A name or a note of the example shop."""
    return str(_translation(lang).get("example", {}).get(english, english))


def texts_of(shop: PageData) -> Texts:
    """For what the build words itself. In the page, the browser has the plural rules."""
    lang = shop["lang"]
    return Texts(
        shop["texts"], partial(locales.plural_form, lang), partial(locales.spell_day, lang)
    )


def _blanks(text: object) -> set[str]:
    forms = text.values() if isinstance(text, dict) else [text]
    return {blank for form in forms for blank in re.findall(r"\{(\w+)\}", str(form))}


def checked_wording(key: str, value: object) -> str | dict[str, str]:
    def tidy(text: object) -> object:
        return (
            re.sub(r"\{\{? *(\w+) *\}\}?", r"{\1}", text[:9999]) if isinstance(text, str) else text
        )

    value = {k: tidy(form) for k, form in value.items()} if isinstance(value, dict) else tidy(value)
    known = _blanks(TEXTS[key])
    if unknown := _blanks(value) - known:
        usable = ", ".join(f"{{{blank}}}" for blank in sorted(known)) or "none"
        raise ValidationError(
            f"the game cannot fill in {{{min(unknown)}}}. This text can use: {usable}."
        )
    if not isinstance(value, dict) or "count" not in known:
        return values.name(value) if key.startswith("card_") else values.text(value)
    if "other" not in value or value.keys() - PLURAL_FORMS:
        raise ValidationError(f'plurals need "other", and may add {", ".join(PLURAL_FORMS[:-1])}.')
    return {form: values.text(value[form]) for form in PLURAL_FORMS if form in value}
