"""Days, as the player's local `YYYY-MM-DD`, and the moment that is passed in with each input."""

from collections.abc import Sequence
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


def never_earlier(today: str, known: Sequence[str]) -> str:
    """Today, or if the clock has been set back, the latest day on which something was earned.

    `known` is in the order earned. A day far ahead was a wrong clock, and is passed over, for good
    once an earlier day has followed it. If several are known and all are far ahead, it is today
    that is wrong.
    """
    horizon = days_later(today, FAR_AHEAD)
    trusted = [day for n, day in enumerate(known) if day == min(known[n:])]
    near = [day for day in trusted if day <= horizon]
    return max([today, *near]) if near or len(trusted) < 2 else trusted[0]
