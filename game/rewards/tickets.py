"""Derives the tickets from a journal.

Unused wins that read the same are one ticket, which the latest has renewed. Each full stamp card
is a ticket of its own, and no stamp is in two.
"""

from collections.abc import Iterator
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from .journal import DAILY, ONCE, Journal, UseEntry, WinEntry, win_identity
from .matching import OfferMatcher
from .offers import Offer, TicketText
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
        return self.state is TicketState.VALID and any(win.id != self.id for win in self.wins)

    def has(self, win_id: str) -> bool:
        return any(win.id == win_id for win in reversed(self.wins))


def tickets_in(journal: Journal, promotion: Promotion, today: date) -> list[Ticket]:
    """Returns the journal's tickets, newest first."""
    words, matcher = dict(journal.words), OfferMatcher(journal, promotion)
    found = []
    for wins, used in _grouped(journal, matcher):
        latest = wins[-1]
        offer = next(filter(None, map(matcher.offer_for, reversed(wins))), None)
        printed = next((words[win.offer] for win in reversed(wins) if win.offer in words), None)
        if printed and offer and offer.key.appearance == latest.offer.appearance:
            # The wording is unchanged, and the offer has it in the player's language.
            printed = offer.words
        elif printed and offer and offer.words.code == printed.code:
            printed = printed._replace(qr=offer.words.qr)  # Version 2 drew some codes wrongly.
        last_day = max((win.last_day for win in wins if win.last_day), default=None)
        is_rerun = offer and offer.start and last_day and last_day < offer.start
        if offer and not is_rerun and any(win.last_day is None for win in wins):
            # The ticket lasts until the offer ends, but no less than a day that it was given.
            last_day = offer.until and max(offer.until, last_day or latest.day)
        state = TicketState.USED if used else _state(wins, offer, last_day, today)
        found.append(Ticket(wins, offer, printed, used, state, last_day))
    found.sort(key=lambda ticket: (ticket.win.day, ticket.is_card, ticket.id), reverse=True)
    return _without_overlaps(found)


def _state(
    wins: list[WinEntry], offer: Offer | None, last_day: date | None, today: date
) -> TicketState:
    if last_day and today <= last_day:
        return TicketState.VALID
    if not last_day and offer:
        return TicketState.VALID
    if not offer and any(win.last_day is None for win in wins):
        return TicketState.WITHDRAWN
    return TicketState.EXPIRED


def _grouped(
    journal: Journal, matcher: OfferMatcher
) -> Iterator[tuple[list[WinEntry], UseEntry | None]]:
    uses = _Uses(journal)
    worded = {key for key, _ in journal.words}
    ticketed = sorted((win for win in journal.won if win.offer.wording), key=_oldest_first)
    groups: dict[object, list[WinEntry]] = {}
    use_of: dict[object, UseEntry | None] = {}
    for copies in _copies_of_each_win(ticketed, matcher):
        # Two phones may have one win in different wordings. One that this phone has comes first.
        first = next((win for win in copies if win.offer in worded), copies[0])
        key, used = first.offer, next(filter(None, map(uses.of, copies)), None)
        if first.stamps or first.series.startswith(ONCE):
            group: object = first.id
        else:
            group = matcher.name_for(first), key.appearance, used and (used.day, used.time)
        wins = (win if win.offer == key else win._replace(offer=key) for win in copies)
        groups.setdefault(group, []).extend(wins)
        use_of[group] = used
    return ((wins, use_of[group]) for group, wins in groups.items())


def _copies_of_each_win(wins: list[WinEntry], matcher: OfferMatcher) -> list[list[WinEntry]]:
    """Joins the wins that one phone would have allowed only once. `wins` is oldest first.

    A series has the name and first day that its offer had, so an offer may have several series.
    """
    copies: dict[WinEntry, list[WinEntry]] = {}
    original_of: dict[object, WinEntry] = {}
    originals: dict[str, list[WinEntry]] = {}  # by the offer's name
    for win in wins:
        identity = win_identity(win.series, win.day)
        if identity not in original_of and not (win.stamps or win.is_legacy):
            earlier = originals.setdefault(matcher.name_for(win), [])
            if original := _win_that_rules_out(win, earlier):
                original_of[identity] = original
            else:
                earlier.append(win)
        copies.setdefault(original_of.setdefault(identity, win), []).append(win)
    return list(copies.values())


def _win_that_rules_out(win: WinEntry, earlier: list[WinEntry]) -> WinEntry | None:
    """Returns the latest of an offer's earlier wins after which one phone would refuse `win`."""
    kind = next((kind for kind in (ONCE, DAILY) if win.series.startswith(kind)), None)
    if not kind:
        return None
    since = win.counts_from if kind == ONCE else win.day
    for other in reversed(earlier):
        # Version 3 showed two series as two tickets, and its offers are found by a guess.
        if other.day < since or (other.offer.rule and win.offer.rule):
            return None
        # A win of another kind on the same day may have come second, after an edit of `repeat`.
        if other.day < win.day or other.series.startswith(kind):
            return other
    return None


def _oldest_first(win: WinEntry) -> tuple[date, str, str, date]:
    return win.day, win.series, win.offer.wording or "", win.last_day or date.max


class _Uses:
    def __init__(self, journal: Journal) -> None:
        self._by_series: dict[str, dict[date, UseEntry]] = {}
        for use in sorted(journal.used, key=lambda use: (use.day, use.time or 0)):
            self._by_series.setdefault(use.series, {}).setdefault(use.won, use)

    def of(self, win: WinEntry) -> UseEntry | None:
        uses = self._by_series.get(win.series, {})
        if win.series.startswith(ONCE):
            return next(iter(uses.values()), None)
        if win.is_legacy:
            return next((use for won, use in uses.items() if won >= win.day), None)
        return uses.get(win.day)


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
