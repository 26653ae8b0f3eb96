"""Stores the stars of each day's first attempt at the puzzle, and derives the week and the run."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from ..days import days_later
from ..storage.parsers import as_dict
from ..storage.records import Records

KEY = "puzzle_stars"
MONTHS_KEPT = 240
UNPLAYED_MONTH = "0" * 31

Months = dict[str, str]  # by YYYY-MM, a digit for each day. 0 is a day that was not played.


class PuzzleWeek(NamedTuple):
    monday: date
    stars: list[int]  # from Monday to the day in question, with 0 for a day that was not played
    run: int  # the days in a row that were played, up to that day


def read_months(stored: object) -> Months:
    return {
        month: digits
        for month, digits in as_dict(stored).items()
        if isinstance(digits, str)
        and len(month) == 7
        and len(digits) == 31
        and not digits.strip("0123")
    }


def merged_months(ours: Mapping[str, str], theirs: Mapping[str, str]) -> Months:
    """A day that both have keeps our stars."""
    months = dict(theirs)
    for month, digits in ours.items():
        both = zip(digits, theirs.get(month, UNPLAYED_MONTH), strict=True)
        months[month] = "".join(other if own == "0" else own for own, other in both)
    return dict(sorted(months.items())[-MONTHS_KEPT:])


def stored_months(records: Records) -> Months:
    return records.read(KEY, read_months)


def add_months(records: Records, added: Months) -> None:
    records.put(KEY, merged_months(stored_months(records), added) or None)


def record_stars(records: Records, day: date, stars: int) -> None:
    digits = UNPLAYED_MONTH[: day.day - 1] + str(stars) + UNPLAYED_MONTH[day.day :]
    add_months(records, {str(day)[:7]: digits})


def week_of(records: Records, day: date) -> PuzzleWeek:
    months = stored_months(records)

    def stars_on(each: date) -> int:
        return int(months.get(str(each)[:7], UNPLAYED_MONTH)[each.day - 1])

    run = 0
    while run < day.toordinal() and stars_on(days_later(day, -run)):
        run += 1
    monday = days_later(day, -day.weekday())
    stars = [stars_on(days_later(monday, count)) for count in range(day.weekday() + 1)]
    return PuzzleWeek(monday, stars, run)
