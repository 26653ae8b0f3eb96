"""Helpers for days in the player's time zone, and `Now`, which is passed in with each input."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

MINUTES_IN_A_DAY = 24 * 60


class Now(NamedTuple):
    day: date
    time: int  # minutes since midnight
    ticks: float  # milliseconds on a clock that never jumps
    minute: int  # minutes since 1970, by the device's clock


def read_day(stored: object) -> date | None:
    """Parses a stored day. Only YYYY-MM-DD is accepted."""
    if not isinstance(stored, str):
        return None
    try:
        day = date.fromisoformat(stored)
    except ValueError:
        return None
    return day if day.isoformat() == stored else None


def read_days(stored: object) -> list[date]:
    days = map(read_day, stored if isinstance(stored, list) else [])
    return [day for day in days if day]


def days_later(day: date, count: int) -> date:
    """Adds days, and stops at `date.min` and `date.max`, which a damaged clock can reach."""
    return date.fromordinal(max(1, min(day.toordinal() + count, date.max.toordinal())))


def days_from_to(first: date, last: date) -> list[date]:
    return [days_later(first, count) for count in range((last - first).days + 1)]


def is_on_weekdays(day: date, weekdays: Sequence[int]) -> bool:
    """Monday is 0. An empty list stands for every day."""
    return not weekdays or day.weekday() in weekdays
