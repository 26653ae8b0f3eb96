"""Helpers for days in the player's time zone, and `Now`, which is passed in with each input."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

MINUTES_IN_A_DAY = 24 * 60
SHORTEST_RUN = 3  # days
LONGEST_GAP = 7  # days from one day of a calendar to the next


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


def runs_of_days(days: Iterable[date], longest_gap: int = LONGEST_GAP) -> list[list[date]]:
    """Groups days that lie close together, in order. A group of one or two days is no run."""
    groups: list[list[date]] = []
    for day in sorted(set(days)):
        if groups and (day - groups[-1][-1]).days <= longest_gap:
            groups[-1].append(day)
        else:
            groups.append([day])
    return [group for group in groups if len(group) >= SHORTEST_RUN]
