"""Derives the tickets from a journal.

Unused wins that read the same are one ticket, which the latest has renewed. Each full stamp card
is a ticket of its own, and no stamp is in two.
"""

from collections.abc import Iterator
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from .journal import Journal, UseEntry, WinEntry
from .offers import Offer, Repeat, TicketText
from .promotion import Promotion


class TicketState(StrEnum):
    VALID = "valid"
    USED = "used"
    EXPIRED = "expired"
    WITHDRAWN = "withdrawn"


class Ticket(NamedTuple):
    wins: list[WinEntry]  # oldest first
    offer: Offer | None  # as the shop lists it today
    words: TicketText | None  # None if this phone lacks the text, and so cannot show the ticket
    used: UseEntry | None
    state: TicketState
    last_day: date | None

    @property
    def win(self) -> WinEntry:
        return self.wins[-1]

    @property
    def id(self) -> str:
        return self.win.id

    @property
    def is_card(self) -> bool:
        return bool(self.win.stamps)

    @property
    def ended(self) -> date:
        if self.used:
            return self.used.day
        return self.last_day or self.win.day

    @property
    def is_renewed(self) -> bool:
        is_repeated = self.win.repeat is not Repeat.NEVER and self.wins[0].id != self.id
        return self.state is TicketState.VALID and is_repeated

    def has(self, win_id: str) -> bool:
        return any(win.id == win_id for win in reversed(self.wins))


def tickets_in(journal: Journal, promotion: Promotion, today: date) -> list[Ticket]:
    """Returns the journal's tickets, newest first."""
    words, found = dict(journal.words), []
    for wins, used in _grouped(journal):
        offer = next(filter(None, map(promotion.offer_of, reversed(wins))), None)
        text_hash = _text_hash_of(wins, words)
        printed = words.get(text_hash)
        if printed and offer and offer.text_hash == text_hash:
            printed = offer.words  # These are in the player's language.
        last_day = _last_day(wins, offer)
        if used:
            state = TicketState.USED
        elif last_day:
            state = TicketState.VALID if today <= last_day else TicketState.EXPIRED
        else:
            state = TicketState.VALID if offer else TicketState.WITHDRAWN
        found.append(Ticket(wins, offer, printed, used, state, last_day))
    found.sort(key=lambda ticket: (ticket.win.day, ticket.is_card, ticket.id), reverse=True)
    return _without_overlaps(found)


def latest_day_shown(wins: list[WinEntry]) -> date | None:
    return max((win.last_day for win in wins if win.last_day), default=None)


def _last_day(wins: list[WinEntry], offer: Offer | None) -> date | None:
    """A ticket lasts as long as its offer now says, if that still covers the day of the win.

    It never ends before a day that it has shown. One that has shown none ends with its offer.
    """
    shown = latest_day_shown(wins)
    if not offer:
        return shown
    covered = [win.day for win in wins if offer.is_active_on(win.day)]
    if not covered:
        return shown or offer.until
    by_offer = offer.last_day(covered[-1])
    return by_offer and max(by_offer, shown or by_offer)


def _text_hash_of(wins: list[WinEntry], words: dict[str, TicketText]) -> str:
    """Two phones may have one prize in different wordings. One that this phone has comes first."""
    return next((win.text_hash for win in wins if win.text_hash in words), wins[0].text_hash)


def _grouped(journal: Journal) -> Iterator[tuple[list[WinEntry], UseEntry | None]]:
    """Yields each ticket's wins, oldest first, and its use."""
    latest_first = sorted(journal.used, key=lambda use: (use.day, use.time or 0), reverse=True)
    first_use = {(use.serial, use.won): use for use in latest_first}
    words = dict(journal.words)
    groups: dict[object, tuple[list[WinEntry], UseEntry | None]] = {}
    for copies in _copies_of_each_win(journal):
        first = copies[0]
        used = next(filter(None, (first_use.get((win.serial, win.day)) for win in copies)), None)
        if first.stamps or any(win.repeat is Repeat.NEVER for win in copies):
            key: object = first.id
        else:
            key = first.offer_id, _text_hash_of(copies, words), used and (used.day, used.time)
        groups.setdefault(key, ([], used))[0].extend(copies)
    yield from groups.values()


def _copies_of_each_win(journal: Journal) -> list[list[WinEntry]]:
    """Joins the wins that one phone would have allowed only once."""
    copies_by_id: dict[tuple[str, date], list[WinEntry]] = {}
    by_offer: dict[str, list[list[WinEntry]]] = {}
    for win in sorted(journal.won, key=_oldest_first):
        earlier = by_offer.setdefault(win.offer_id, [])
        copies = copies_by_id.get((win.serial, win.day)) or _copies_that_rule_out(win, earlier)
        if not copies:
            earlier.append(copies)
        copies.append(win)
        copies_by_id[win.serial, win.day] = copies
    return [copies for of_offer in by_offer.values() for copies in of_offer]


def _copies_that_rule_out(win: WinEntry, earlier: list[list[WinEntry]]) -> list[WinEntry]:
    """Returns the offer's latest earlier win after which one phone would refuse `win`, or []."""
    if win.repeat is Repeat.ALWAYS:
        return []
    since = win.day if win.repeat is Repeat.DAILY else win.since or date.min
    for copies in reversed(earlier):
        other = copies[0]
        if other.day < since:
            break
        # A win of another kind on the same day may have come second, after an edit of `repeat`.
        if not other.stamps and (other.day < win.day or other.repeat is win.repeat):
            return copies
    return []


def _oldest_first(win: WinEntry) -> tuple[date, str, str, date]:
    return win.day, win.serial, win.text_hash, win.last_day or date.max


def _without_overlaps(tickets: list[Ticket]) -> list[Ticket]:
    """Drops a full card that shares stamps with another, as cards from two phones may.

    A used card keeps the stamps, or else the newest. The other's remaining stamps are free again.
    """
    cards = [ticket for ticket in tickets if ticket.is_card]
    spent: set[date] = set()
    dropped = set()
    for card in sorted(cards, key=lambda card: (not card.used, not card.words)):
        if card.used or spent.isdisjoint(card.win.stamps):
            spent.update(card.win.stamps)
        else:
            dropped.add(card.id)
    return [ticket for ticket in tickets if not (ticket.is_card and ticket.id in dropped)]
