"""Days, in the player's own time, and the moment that is passed in with each input."""

from datetime import date
from typing import NamedTuple

MINUTES_IN_A_DAY = 24 * 60


class Now(NamedTuple):
    day: date
    time: int  # minutes since midnight
    ticks: float  # milliseconds on a clock that never jumps
    minute: int  # since 1970, by the device's clock


def read_day(stored: object) -> date | None:
    """Days are stored as YYYY-MM-DD, and in no other spelling."""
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
    """It stops at the calendar's ends, which a damaged clock can reach."""
    return date.fromordinal(max(1, min(day.toordinal() + count, date.max.toordinal())))
