"""All that a customer has earned and spent, stored once.

- Entries are only added. Another tab, another phone and an earlier release's records all come
  in the same way, by union. So a merge can be repeated, or done in any order.
- A win is the same win on every phone, and once any journal has it as used, it is used.
- Tickets, the stamp card and what may still be won follow from the journal, the shop and the day.
- Only words are ever dropped, and only those of tickets that are long spent.
"""

from datetime import date
from typing import NamedTuple

from ..days import days_later
from .identity import OfferKey
from .offers import TicketText

MAX_DAYS_AHEAD = 180  # days
# How a series begins, where that matters.
ONCE = "once "  # All its wins, on any day and any phone, are one ticket.
LEGACY = "old "  # One ticket of version 2, which each new win moved to a later day.


class WinEntry(NamedTuple):
    """A ticket whose life was lengthened has a second entry, with the later last day."""

    series: str  # With the day, it tells this win from every other.
    day: date
    offer: OfferKey
    last_day: date | None
    stamps: tuple[date, ...] = ()  # that went into it

    @property
    def id(self) -> str:
        return f"{self.series} {self.day}"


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
    words: frozenset[tuple[OfferKey, TicketText]] = frozenset()  # They never come from a link.

    def __or__(self, other: "Journal") -> "Journal":
        """The words that a ticket already has here are kept."""
        worded = {key for key, _ in self.words}
        return Journal(
            self.won | other.won,
            self.used | other.used,
            self.stamped | other.stamped,
            self.wrong_clock_days | other.wrong_clock_days,
            self.words | {(key, words) for key, words in other.words if key not in worded},
        )

    @property
    def days(self) -> set[date]:
        """On which something was earned, by a clock that is trusted."""
        return ({win.day for win in self.won} | self.stamped) - self.wrong_clock_days

    def wrong_days(self, today: date) -> set[date]:
        """Days far ahead were a wrong clock. If several are known and all are, today is wrong."""
        days, horizon = self.days - {today}, days_later(today, MAX_DAYS_AHEAD)
        far = {day for day in days if day > horizon}
        return {today} if far == days and len(far) > 1 else far

    def latest_day(self, today: date) -> date:
        """Today, or if the clock has been set back, the last day on which something was earned."""
        return max({today} | (self.days - self.wrong_days(today)))


def win_with_words(win: WinEntry, words: TicketText) -> Journal:
    return Journal(won=frozenset([win]), words=frozenset([(win.offer, words)]))
