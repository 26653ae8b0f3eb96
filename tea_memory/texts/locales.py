"""Facts about languages from Unicode's CLDR. tools/locales.py copies them from 11 MB of Babel."""

import json
from datetime import date
from functools import cache
from typing import Any

from tea_memory import package_data

PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
MONTHS: dict[str, int] = json.loads(package_data.text("texts/languages/cldr/months.json"))

ENGLISH_NAMES = {
    "en": "English",
    "de": "German",
    "es": "Spanish",
    "fr": "French",
    "it": "Italian",
    "nl": "Dutch",
    "pl": "Polish",
    "pt": "Portuguese",
    "tr": "Turkish",
    "ja": "Japanese",
    "ko": "Korean",
    "zh-Hans": "Simplified Chinese",
    "zh-Hant": "Traditional Chinese",
    "ar": "Arabic",
}


@cache
def _locales() -> dict[str, dict[str, Any]]:
    return dict(json.loads(package_data.text("texts/languages/cldr/locales.json")))


def _fact(tag: str, name: str) -> Any:
    """Looks up one fact. A region stores only the facts in which it differs from its language."""
    language = tag.lower().split("-")[0]
    facts = _locales()["en"] | _locales().get(language, {}) | _locales().get(tag.lower(), {})
    return facts[name]


def own_name(tag: str) -> str:
    """What a language's speakers call it."""
    name = str(_locales().get(tag.lower(), {}).get("name", tag))
    return name[0].upper() + name[1:]


def english_name(tag: str) -> str:
    return ENGLISH_NAMES.get(tag) or own_name(tag)


def script(tag: str) -> str:
    """The script of a language tag, such as Hant for zh-TW."""
    named = [part.title() for part in tag.split("-") if len(part) == 4]
    return named[0] if named else str(_fact(tag, "script"))


def spell_day(tag: str, day: date, with_year: bool = True) -> str:
    """Writes out a day in that language. Plain "en" is taken as British."""
    patterns = _fact("en-GB" if tag == "en" else tag, "days" if with_year else "brief_days")
    pattern: str = patterns[day.month - 1]
    return pattern.format(d=day.day, y=day.year)


def weekday_name(tag: str, weekday: int) -> str:
    """Monday is 0."""
    return str(_fact(tag, "weekdays")[weekday])


def plural_form(tag: str, count: int) -> str:
    """The plural form for `count`. Past 199, the forms repeat with each hundred."""
    forms = _fact(tag, "plurals")
    return PLURAL_FORMS[int(forms[count if count < len(forms) else 100 + count % 100])]
