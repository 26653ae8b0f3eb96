"""A customer's tickets and stamps: what they hold, what they may still win, and each change."""

from datetime import date
from typing import NamedTuple

from ..days import Now, days_later
from ..storage.parsers import as_text, checksum
from ..storage.records import Records
from .encoding import read_journal, write_journal
from .identity import OfferKey
from .identity_migration import matches_for_old_wins
from .journal import DAILY, ONCE, Journal, UseEntry, WinEntry, win_with_words
from .matching import OfferMatcher
from .offers import Offer, Repeat
from .promotion import BoardInfo, Promotion
from .tickets import Ticket, TicketState, tickets_in

SPENT_SHOWN = 10
# This long after midnight, a game begun the day before still earns that day's offer.
GRACE_MINUTES = 60


class WonGame(NamedTuple):
    game: str  # the game's id, which is random
    board: BoardInfo
    moves: int
    milliseconds: int
    begun: date | None


class Wallet:
    def __init__(self, promotion: Promotion, records: Records) -> None:
        self.promotion, self._records = promotion, records
        self._cached_tickets: tuple[object, list[Ticket]] = None, []
        self._cached_days: tuple[object, dict[OfferKey, set[date]]] = None, {}

    @property
    def journal(self) -> Journal:
        journal = read_journal(self._records)
        if self._records.changes:  # While storage is full, another tab may still write to it.
            stored = read_journal(self._records.as_stored())
            if stored.won - journal.won or stored.used - journal.used:
                return journal | stored
        return journal

    @property
    def is_unsaved(self) -> bool:
        return bool(self._records.changes or self._records.memory_only)

    # What is held

    def all_tickets(self, today: date) -> list[Ticket]:
        """Returns every ticket, even those that are long spent or whose text this phone lacks."""
        inputs = self.journal, self.promotion, today
        if inputs != self._cached_tickets[0]:
            self._cached_tickets = inputs, tickets_in(*inputs)
        return self._cached_tickets[1]

    def tickets(self, today: date) -> list[Ticket]:
        """Returns the tickets to show, valid ones first. A withdrawn one stays, to say so."""
        held = [ticket for ticket in self.all_tickets(today) if ticket.words]
        valid = [ticket for ticket in held if ticket.state is TicketState.VALID]
        withdrawn = [ticket for ticket in held if ticket.state is TicketState.WITHDRAWN]
        spent = [
            ticket for ticket in held if ticket.state in (TicketState.USED, TicketState.EXPIRED)
        ]
        spent.sort(key=lambda ticket: ticket.ended, reverse=True)
        return valid + spent[:SPENT_SHOWN] + withdrawn

    def stamps(self, today: date) -> list[date]:
        """Returns the stamps on the card that is being filled."""
        if not self.promotion.card:
            return []
        spent_stamps = {day for ticket in self.all_tickets(today) for day in ticket.win.stamps}
        return sorted(self.journal.stamped - spent_stamps)

    def is_empty(self, today: date) -> bool:
        return not (self.tickets(today) or self.stamps(today))

    def has_unspent_rewards(self, today: date) -> bool:
        is_valid = (ticket.state is TicketState.VALID for ticket in self.tickets(today))
        return any(is_valid) or bool(self.stamps(today))

    # What may be won

    def available_offers(self, today: date) -> list[Offer]:
        """Returns the offers still to be won, best first. Setting the clock back reopens none."""
        latest = self.journal.latest_day(today)
        active = [
            offer
            for offer in self.promotion.rewards_here
            if offer.is_active_on(today) and offer.is_active_on(latest)
        ]
        if latest != today:
            active = [offer for offer in active if offer.repeat is not Repeat.DAILY]
        return [offer for offer in active if self.can_still_be_won(offer, today)]

    def best_offer(self, board: BoardInfo, today: date, milliseconds: int = 0) -> Offer | None:
        """Returns the best offer that this game can still earn, or else the stamp card."""
        in_time = (
            offer for offer in self.available_offers(today) if offer.is_in_time(milliseconds)
        )
        return next(
            (o for o in in_time if self.promotion.is_winnable_on(o, board)), self.promotion.card
        )

    def days_won(self, offer: Offer) -> set[date]:
        inputs = journal, promotion = self.journal, self.promotion
        if inputs != self._cached_days[0]:
            matcher, days = OfferMatcher(journal, promotion), dict[OfferKey, set[date]]()
            for win in journal.won:
                for each in matcher.offers_for(win):
                    days.setdefault(each.key, set()).add(win.day)
            self._cached_days = inputs, days
        return self._cached_days[1].get(offer.key, set())

    def is_clock_set_back(self, today: date) -> bool:
        """Whether today is before the last day with a reward or a stamp."""
        return self.journal.latest_day(today) != today

    def is_prize_held_back(self, today: date) -> bool:
        """Whether there is a reward that only a clock that was set back keeps from being won."""
        if not self.is_clock_set_back(today):
            return False
        available = self.available_offers(today)
        return any(
            offer.repeat is Repeat.DAILY or self.can_still_be_won(offer, today)
            for offer in self.promotion.rewards_here
            if offer.is_active_on(today) and offer not in available
        )

    def can_still_be_won(self, offer: Offer, day: date) -> bool:
        if offer.repeat is Repeat.ALWAYS:
            return True
        won = self.days_won(offer)
        if offer.repeat is Repeat.DAILY:
            return day not in won
        return not any(each >= (offer.start or date.min) for each in won)

    def _winnable_offers(self, begun: date | None, now: Now) -> list[tuple[Offer, date]]:
        """Returns the offers that a win can earn, best first, each with the day it counts for."""
        todays, yesterday = self.available_offers(now.day), days_later(now.day, -1)
        is_in_grace = begun == yesterday and now.time < GRACE_MINUTES
        is_in_grace = is_in_grace and not self.is_clock_set_back(now.day)
        winnable = []
        for offer in self.promotion.rewards_here:
            if offer in todays:
                winnable.append((offer, now.day))
            elif is_in_grace and offer.until == begun and self.can_still_be_won(offer, yesterday):
                winnable.append((offer, yesterday))
        return winnable

    # Changes

    def record_win(self, win: WonGame, now: Now) -> tuple[list[str], Offer | None]:
        """Records a win. Returns its tickets' ids, and the nearest offer that it fell short of."""
        if not self.promotion.earns(win.board):
            return [], None
        entries, missed = Journal(), None
        for offer, day in self._winnable_offers(win.begun, now):
            if self.promotion.is_earned(offer, win.board, win.moves, win.milliseconds):
                entries = win_with_words(
                    self._win_entry(offer, day, now.day, win.game), offer.words
                )
                break
            missed = None if win.board.is_practice else offer
        if self.promotion.card and not self.is_clock_set_back(now.day):
            entries = entries._replace(stamped=frozenset([now.day]))
        if entries != Journal():
            # Wrong days are stored, or one far ahead would block all others once it came near.
            self.add(entries._replace(wrong_clock_days=frozenset(self.journal.wrong_days(now.day))))
        return [each.id for each in entries.won] + self._issue_full_card_tickets(now.day), missed

    def use(self, win_id: str, now: Now) -> None:
        for ticket in self.tickets(now.day):
            if ticket.state is TicketState.VALID and ticket.has(win_id):
                uses = (UseEntry(win.series, win.day, now.day, now.time) for win in ticket.wins)
                self.add(Journal(used=frozenset(uses)))

    def apply_offer_edits(self, today: date) -> None:
        """Stores what the shop's latest edit gives, so that its next edit cannot take it away."""
        self.add(matches_for_old_wins(self.journal, self.promotion))
        matcher = OfferMatcher(self.journal, self.promotion)
        matches = (each for win in self.journal.won for each in matcher.new_id_matches(win))
        self.add(Journal(matched=frozenset(matches)))
        longer = (_extended_win(ticket) for ticket in self.tickets(today))
        uses = (use for ticket in self.all_tickets(today) for use in _uses_of_copies(ticket))
        self.add(Journal(won=frozenset(filter(None, longer)), used=frozenset(uses)))
        self._issue_full_card_tickets(today)

    def add(self, entries: Journal) -> None:
        journal = self.journal | entries
        if journal != read_journal(self._records):
            write_journal(self._records, _without_stale_words(journal))

    def _win_entry(self, offer: Offer, day: date, today: date, random_id: str) -> WinEntry:
        if offer.repeat is Repeat.ALWAYS:
            series = self._next_series(day, random_id)
        else:
            series = self._limited_series(offer, day)
        last_day = offer.last_day(day)
        return WinEntry(series, day, offer.key, last_day and max(last_day, today))

    def _limited_series(self, offer: Offer, day: date) -> str:
        """Names a series alike on every phone, unless another offer's win has that name here."""
        is_once = offer.repeat is Repeat.NEVER
        taken = {win.series for win in self.journal.won if is_once or win.day == day}
        name = offer.key.name
        while (series := f"{ONCE}{name} {offer.start}" if is_once else DAILY + name) in taken:
            name += "+"
        return series

    def _next_series(self, day: date, random_id: str) -> str:
        """Names a series by this phone's tag and a count, since random ids would not compress."""
        phone = self._records.read("phone", as_text) or random_id
        self._records.put("phone", phone)
        earlier = {w.series for w in self.journal.won if w.day == day and phone in w.series}
        return f"win {phone} {len(earlier) + 1}"

    def _issue_full_card_tickets(self, today: date) -> list[str]:
        offer, free = self.promotion.card, self.stamps(today)
        issued = []
        while offer and offer.stamps and len(free) >= offer.stamps:
            stamps, free = tuple(free[: offer.stamps]), free[offer.stamps :]
            series = f"card {checksum(*map(str, stamps))}"
            win = WinEntry(series, today, offer.key, offer.last_day(today), stamps)
            self.add(win_with_words(win, offer.words))
            issued.append(win.id)
        return issued


def _extended_win(ticket: Ticket) -> WinEntry | None:
    offer, win = ticket.offer, ticket.win
    if not (offer and ticket.last_day and offer.is_active_on(win.day)) or ticket.used:
        return None
    if all(each.last_day is None for each in ticket.wins):
        return win._replace(last_day=ticket.last_day)  # The shop has since given a last day.
    # An offer that is run for longer brings its lapsed tickets back. No other edit does.
    if ticket.state is TicketState.EXPIRED and (offer.valid_days or not offer.until):
        return None
    last_day = offer.last_day(win.day)
    if last_day is None or last_day > ticket.last_day:
        return win._replace(last_day=last_day)
    return None


def _uses_of_copies(ticket: Ticket) -> list[UseEntry]:
    """Returns a use for each series of a used ticket, so that no later edit can part them."""
    if not (used := ticket.used):
        return []
    copies = (win for win in ticket.wins if not win.is_legacy)
    return [used._replace(series=w.series, won=w.day) for w in copies if w.series != used.series]


def _without_stale_words(journal: Journal) -> Journal:
    """Drops the text of long-spent tickets.

    Age is counted in days of play, so that a clock set far ahead once drops nothing.
    """
    days = sorted(journal.days)
    if len(days) <= 2 * SPENT_SHOWN:
        return journal
    recent = days[-2 * SPENT_SHOWN]
    used_on = {(use.series, use.won): use.day for use in journal.used}
    needed = {
        win.offer
        for win in journal.won
        if (used_on.get((win.series, win.day)) or win.last_day or date.max) >= recent
    }
    return journal._replace(words=frozenset(each for each in journal.words if each[0] in needed))
