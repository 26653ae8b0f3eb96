"""The journal holds all that a customer has earned and spent.

It is a set of entries: a win of an offer, the use of a ticket, or a stamped day. It does not hold
tickets. Those, the stamp card and what may still be won are derived from the journal, the shop's
offers and the day, so an edit of an offer needs no change to any entry.

- Entries are only added. Those of another tab or another phone come in by union, so a merge can
  be repeated, or done in any order.
- A win has the same id on every phone, and once any journal has it as used, it is used.
- A win belongs to the offer with its `offer_id`. A full stamp card belongs to the shop's one card.
- Only words are ever dropped, and only those of tickets that are long spent.
"""

from datetime import date
from typing import NamedTuple

from ..days import days_later
from .offers import Repeat, TicketText

MAX_DAYS_AHEAD = 180


class WinEntry(NamedTuple):
    """One win of an offer. It has one more entry for each later last day that it has shown."""

    serial: str  # tells this win from the others of its day
    day: date
    offer_id: str
    text_hash: str  # of the ticket's words, which a link does not carry
    last_day: date | None
    repeat: Repeat = Repeat.ALWAYS  # the offer's, at the win
    since: date | None = None  # the first day that a once-only offer had at the win
    prize_file: str | None = None  # where another phone finds the words of a counter's prize
    stamps: tuple[date, ...] = ()  # the days on the stamp card that earned this win

    @property
    def id(self) -> str:
        return f"{self.serial} {self.day}"


class UseEntry(NamedTuple):
    serial: str  # the win's
    won: date
    day: date
    time: int | None  # minutes since midnight, if known


class Journal(NamedTuple):
    won: frozenset[WinEntry] = frozenset()
    used: frozenset[UseEntry] = frozenset()
    stamped: frozenset[date] = frozenset()
    wrong_clock_days: frozenset[date] = frozenset()
    words: frozenset[tuple[str, TicketText]] = frozenset()  # by text hash

    def __or__(self, other: "Journal") -> "Journal":
        """Merges two journals. A ticket that already has its words in this one keeps them."""
        worded = dict(self.words)
        return Journal(
            self.won | other.won,
            self.used | other.used,
            self.stamped | other.stamped,
            self.wrong_clock_days | other.wrong_clock_days,
            self.words | {each for each in other.words if each[0] not in worded},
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


def win_with_words(win: WinEntry, words: TicketText) -> Journal:
    return Journal(won=frozenset([win]), words=frozenset([(win.text_hash, words)]))
