"""The journal holds all that a customer has earned and spent, stored once.

- Entries are only added. Another tab, another phone and an earlier release's records all come
  in the same way, by union. So a merge can be repeated, or done in any order.
- A win is the same win on every phone, and once any journal has it as used, it is used.
- Once a win is matched to an offer's `id`, only that id counts.
- Tickets, the stamp card and what may still be won follow from the journal, the shop and the day.
- Only words are ever dropped, and only those of tickets that are long spent.
"""

from datetime import date
from typing import NamedTuple

from ..days import days_later, read_day
from .identity import OfferKey
from .offers import TicketText

MAX_DAYS_AHEAD = 180
# These prefixes mark the kinds of `WinEntry.series` that have rules of their own.
ONCE = "once "  # All the wins of such a series, on any day and any phone, are one ticket.
DAILY = "daily "  # An offer's wins of this kind on one day, on any phone, are one win.
LEGACY = "old "  # The series is one ticket of version 2, which each new win moved to a later day.


class WinEntry(NamedTuple):
    """One win of an offer. A ticket that was extended has a second entry, with a later last day."""

    series: str  # The series and the day together identify a win.
    day: date
    offer: OfferKey
    last_day: date | None
    stamps: tuple[date, ...] = ()  # the days on the stamp card that earned this win

    @property
    def id(self) -> str:
        return f"{self.series} {self.day}"

    @property
    def is_legacy(self) -> bool:
        return self.series.startswith(LEGACY)

    @property
    def counts_from(self) -> date:
        """The first day that a once-only offer had when it was won, which ends the series' name."""
        return read_day(self.series.rpartition(" ")[2]) or date.min


class MatchEntry(NamedTuple):
    """Says that a win belongs to this offer, whatever the win's own key says."""

    series: str
    won: date
    offer: OfferKey


class UseEntry(NamedTuple):
    series: str
    won: date
    day: date
    time: int | None  # minutes since midnight. Version 2 did not note it.


class Journal(NamedTuple):
    won: frozenset[WinEntry] = frozenset()
    used: frozenset[UseEntry] = frozenset()
    stamped: frozenset[date] = frozenset()
    wrong_clock_days: frozenset[date] = frozenset()  # days on which the clock was wrong
    words: frozenset[tuple[OfferKey, TicketText]] = frozenset()  # A link never supplies these.
    matched: frozenset[MatchEntry] = frozenset()

    def __or__(self, other: "Journal") -> "Journal":
        """Merges two journals. A ticket that already has its text in this one keeps it."""
        worded = {key for key, _ in self.words}
        return Journal(
            self.won | other.won,
            self.used | other.used,
            self.stamped | other.stamped,
            self.wrong_clock_days | other.wrong_clock_days,
            self.words | {(key, words) for key, words in other.words if key not in worded},
            self.matched | other.matched,
        )

    @property
    def days(self) -> set[date]:
        """The days on which something was earned, except those when the clock was wrong."""
        return ({win.day for win in self.won} | self.stamped) - self.wrong_clock_days

    def wrong_days(self, today: date) -> set[date]:
        """Returns the days that come from a wrong clock: those far ahead of today.

        If there are several days and all are far ahead, it is today that is wrong.
        """
        days, horizon = self.days - {today}, days_later(today, MAX_DAYS_AHEAD)
        far = {day for day in days if day > horizon}
        return {today} if far == days and len(far) > 1 else far

    def latest_day(self, today: date) -> date:
        """Returns today, or the last day with a reward if the clock has been set back since."""
        return max({today} | (self.days - self.wrong_days(today)))


def win_identity(series: str, day: date) -> tuple[str, date | None]:
    """Returns a value that is equal for all the entries of one win."""
    return series, None if series.startswith(ONCE) else day


def win_with_words(win: WinEntry, words: TicketText) -> Journal:
    return Journal(won=frozenset([win]), words=frozenset([(win.offer, words)]))
