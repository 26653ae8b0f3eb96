"""The game's built-in texts and emoji decks, in each language."""

import json
import tomllib
from functools import cache, partial
from typing import Any

from game.setup.page_data import PageData, Tea
from game.setup.texts import Texts
from tea_memory import package_data
from tea_memory.texts import locales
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
    """The game's texts in `lang`, with English for any that are not translated."""
    translation = _translation(lang)
    return {key: translation.get(key, english) for key, english in TEXTS.items()}


def example_in(lang: str, english: str) -> str:
    """Translates a name or a note of the example shop."""
    return str(_translation(lang).get("example", {}).get(english, english))


def texts_of(shop: PageData) -> Texts:
    """The texts that the build fills in itself, with CLDR's plural rules for the browser's."""
    lang = shop["lang"]
    return Texts(
        shop["texts"], partial(locales.plural_form, lang), partial(locales.spell_day, lang)
    )
