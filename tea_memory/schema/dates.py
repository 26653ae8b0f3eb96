"""Reads a day in shop.toml, in any spelling that has one meaning."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime

from tea_memory.problems import ValidationError
from tea_memory.texts import locales

MAX_DAYS = 366
FIX = "Write the year, the month and the day, as in 2026-12-24."


def in_words(day: date) -> str:
    return locales.spell_day("en-GB", day)


def day(value: object) -> str:
    written = value.isoformat() if isinstance(value, date | datetime) else str(value).strip()
    text = unicodedata.normalize("NFKC", written).casefold()
    if re.search(r"\d:\d\d", text):
        raise ValidationError(f"the game counts in whole days, in the player's own time. {FIX}")
    candidates = sorted(_possible_days(re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text)))
    if len(candidates) > 1:
        either = " or ".join(
            f"{each} for {in_words(date.fromisoformat(each))}" for each in candidates
        )
        raise ValidationError(f"{written} can be read in two ways. Write {either}.")
    if not candidates:
        raise ValidationError(
            f'"{written}" is not a day of the calendar with its whole year. {FIX}'
        )
    return candidates[0]


def day_of(written: object) -> date | None:
    with suppress(ValidationError):
        return date.fromisoformat(day(written))
    return None


def days(value: object) -> list[str]:
    """Reads one day or a list of days, and returns them sorted."""
    items = value if isinstance(value, list) else [value]
    if len(items) > MAX_DAYS:
        raise ValidationError(f"this is over the limit of {MAX_DAYS} days. Remove some.")
    return sorted(set(map(day, items)))


def _possible_days(text: str) -> set[str]:
    numbers = [int(number) for number in re.findall(r"\d{1,9}", text)]
    names = re.findall(r"[^\W\d_]+", text)
    months = [locales.MONTHS[name] for name in names if name in locales.MONTHS]
    match numbers:
        case [first, second] if len(set(months)) == 1:
            orders = [(max(first, second), months[-1], min(first, second))]
        case [year, month, number] if year > 999 and not months:
            orders = [(year, month, number)]
        case [first, second, year] if not months:
            orders = [(year, second, first), (year, first, second)]
        case _:
            orders = []
    found = set()
    for order in orders:
        with suppress(ValueError):
            found.add(date(*order))
    return {each.isoformat() for each in found if 2000 <= each.year < 3000}
