"""Days, as the player's local `YYYY-MM-DD`, and the moment that is passed in with each input."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple, TypeGuard

FAR_AHEAD = 180  # days


class Now(NamedTuple):
    day: str
    ticks: float  # milliseconds on a clock that never jumps
    minute: int  # since 1970, by the device's clock


def is_day(value: object) -> TypeGuard[str]:
    try:
        return isinstance(value, str) and date.fromisoformat(value).isoformat() == value
    except ValueError:
        return False


def day_at(minute: int) -> str:
    """The day of a minute that is counted from 1970 in local time."""
    return days_later("1970-01-01", minute // (24 * 60))


def days_later(day: str, count: int) -> str:
    later = date.fromisoformat(day).toordinal() + count
    return date.fromordinal(min(later, date.max.toordinal())).isoformat()


def never_earlier(today: str, known: Collection[str]) -> str:
    """Today, or if the clock has been set back, the latest day on which something was earned.

    A day far ahead was a wrong clock, and is passed over. If several are known and all are far
    ahead, it is today that is wrong.
    """
    horizon = days_later(today, FAR_AHEAD)
    near = [day for day in known if day <= horizon]
    return max([today, *near]) if near or len(known) < 2 else min(known)
