"""Derives the tickets from a journal.

Unused wins that read the same are one ticket, which the latest has renewed. Each full stamp card
is a ticket of its own, and no stamp is in two.
"""

from collections.abc import Iterator
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from .identity import OfferKey
from .journal import LEGACY, ONCE, Journal, UseEntry, WinEntry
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

    def has(self, win_id: str) -> bool:
        return any(win.id == win_id for win in reversed(self.wins))


def tickets_in(journal: Journal, promotion: Promotion, today: date) -> list[Ticket]:
    """Returns the journal's tickets, newest first."""
    words = dict(journal.words)
    found = []
    for wins, used in _grouped(journal, promotion):
        latest = wins[-1]
        offer = promotion.find(latest.offer, latest.day)
        printed = next((words[win.offer] for win in reversed(wins) if win.offer in words), None)
        if printed and offer and offer.key.appearance == latest.offer.appearance:
            # The wording is unchanged, and the offer has it in the player's language.
            printed = offer.words
        elif printed and offer and offer.words.code == printed.code:
            printed = printed._replace(qr=offer.words.qr)  # Version 2 drew some codes wrongly.
        last_day = max((win.last_day for win in wins if win.last_day), default=None)
        if offer and any(win.last_day is None for win in wins):
            last_day = None
        state = TicketState.USED if used else _state(wins, offer, last_day, today)
        found.append(Ticket(wins, offer, printed, used, state, last_day))
    found.sort(key=lambda ticket: (ticket.win.day, ticket.is_card, ticket.id), reverse=True)
    return _without_overlaps(found)


def _state(
    wins: list[WinEntry], offer: Offer | None, last_day: date | None, today: date
) -> TicketState:
    if last_day and today <= last_day:
        return TicketState.VALID
    if any(win.last_day is None for win in wins):
        return TicketState.VALID if offer else TicketState.WITHDRAWN
    return TicketState.EXPIRED


def _grouped(
    journal: Journal, promotion: Promotion
) -> Iterator[tuple[list[WinEntry], UseEntry | None]]:
    uses = _Uses(journal)
    worded = {key for key, _ in journal.words}
    # Two phones may have one win in different wordings. One that this phone has comes first.
    key_of: dict[tuple[str, date | None], OfferKey] = {}
    ticketed = sorted((win for win in journal.won if win.offer.wording), key=_oldest_first)
    for win in sorted(ticketed, key=lambda win: win.offer not in worded):
        key_of.setdefault(_win_identity(win), win.offer)
    groups: dict[object, list[WinEntry]] = {}
    use_of: dict[object, UseEntry | None] = {}
    for win in ticketed:
        key, used = key_of[_win_identity(win)], uses.of(win)
        offer = promotion.find(key, win.day)
        if win.stamps or win.series.startswith(ONCE):
            group: object = _win_identity(win)
        else:
            group = (
                (offer.key if offer else key).name,
                key.appearance,
                used and (used.day, used.time),
            )
        groups.setdefault(group, []).append(win if win.offer == key else win._replace(offer=key))
        use_of[group] = used
    return ((wins, use_of[group]) for group, wins in groups.items())


def _oldest_first(win: WinEntry) -> tuple[date, str, str, date]:
    return win.day, win.series, win.offer.wording or "", win.last_day or date.max


def _win_identity(win: WinEntry) -> tuple[str, date | None]:
    return win.series, None if win.series.startswith(ONCE) else win.day


class _Uses:
    def __init__(self, journal: Journal) -> None:
        self._by_series: dict[str, dict[date, UseEntry]] = {}
        for use in sorted(journal.used, key=lambda use: (use.day, use.time or 0)):
            self._by_series.setdefault(use.series, {}).setdefault(use.won, use)

    def of(self, win: WinEntry) -> UseEntry | None:
        uses = self._by_series.get(win.series, {})
        if win.series.startswith(ONCE):
            return next(iter(uses.values()), None)
        if win.series.startswith(LEGACY):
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
