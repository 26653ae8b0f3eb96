"""A customer's wallet: the tickets and stamps that they hold."""

from datetime import date

from ..storage.records import Records
from . import journal_store
from .journal import Journal
from .promotion import Promotion
from .tickets import Ticket, TicketState, tickets_in

SPENT_SHOWN = 10


class Wallet:
    def __init__(self, promotion: Promotion, records: Records) -> None:
        self.promotion, self.records = promotion, records
        # How often the counter has given each prize to other guests, by day and by offer's id
        self.given_out: dict[date, dict[str, int]] = {}
        self._cached_tickets: tuple[object, list[Ticket]] = None, []

    @property
    def journal(self) -> Journal:
        """The entries that are not archived."""
        journal = journal_store.read_current(self.records)
        if self.is_unsaved:  # While storage is full, another tab may still write to it.
            stored = journal_store.read_current(self.records.as_stored())
            has_news = stored.won - journal.won or stored.used - journal.used
            if has_news and journal_store.ARCHIVE not in self.records.changed_keys:
                return journal | stored
        return journal

    @property
    def whole_journal(self) -> Journal:
        return self.journal | journal_store.read_whole(self.records)

    @property
    def is_unsaved(self) -> bool:
        return bool(self.records.changes)

    def add(self, entries: Journal) -> None:
        """Adds entries that have just been made here."""
        journal_store.write_current(self.records, self.journal | entries)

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
