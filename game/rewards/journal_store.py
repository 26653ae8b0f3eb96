"""Stores the journal in two records, so that years of play slow neither a start nor a win.

`rewards` has the entries that decide what is shown and what may be won. `archive` has the others,
and is read only to make a link, to merge, and to use a ticket.
"""

from datetime import date

from ..storage.parsers import as_list
from ..storage.records import Records
from .encoding import decode_journal, encode_journal
from .journal import Journal, WinEntry
from .offers import Repeat
from .tickets import Ticket, TicketState

JOURNAL_KEYS = CURRENT, ARCHIVE = "rewards", "archive"
RECENT_DAYS = 20  # days of play, so that a clock set far ahead once archives nothing
SMALLEST_BATCH = 20  # entries
DAYS_TO_REVIVE = 366  # An edit of its offer can bring an expired ticket back for so long.


def read_current(records: Records) -> Journal:
    return records.read(CURRENT, decode_journal)


def write_current(records: Records, journal: Journal) -> None:
    if journal != read_current(records):
        records.put(CURRENT, encode_journal(journal))


def read_whole(records: Records) -> Journal:
    journal = read_current(records)
    for batch in records.read(ARCHIVE, as_list):
        journal |= decode_journal(batch)
    return journal


def merge_journal(records: Records, entries: Journal) -> bool:
    """Returns whether any entry was new. One that is may concern any other, archived or not."""
    whole = read_whole(records)
    merged = whole | entries
    if merged != whole:
        write_current(records, merged)
        records.put(ARCHIVE, None)
    return merged != whole


def archive_old_entries(records: Records, journal: Journal, tickets: list[Ticket]) -> None:
    """`tickets` are all those of `journal`, which is the current one."""
    days = sorted(journal.days)
    if len(days) <= RECENT_DAYS:
        return
    won = _wins_that_matter(journal, tickets, recent=days[-RECENT_DAYS])
    spent = {day for ticket in tickets if ticket.win not in won for day in ticket.win.stamps}
    archived_ids = {(win.serial, win.day) for win in journal.won - won}
    archived = Journal(
        journal.won - won,
        frozenset(use for use in journal.used if (use.serial, use.won) in archived_ids),
        journal.stamped & spent,
    )
    if len(archived.won) + len(archived.stamped) < SMALLEST_BATCH:
        return
    text_hashes = {
        win.text_hash
        for ticket in tickets
        if ticket.state is not TicketState.USED or ticket.ended >= days[-RECENT_DAYS]
        for win in ticket.wins
        if win in won
    }
    words = frozenset(each for each in journal.words if each[0] in text_hashes)
    used, stamped = journal.used - archived.used, journal.stamped - spent
    write_current(records, Journal(won, used, stamped, journal.wrong_clock_days, words))
    records.put(ARCHIVE, [*records.read(ARCHIVE, as_list), encode_journal(archived)])


def _wins_that_matter(journal: Journal, tickets: list[Ticket], recent: date) -> frozenset[WinEntry]:
    oldest_first = sorted(journal.won, key=lambda win: win.day)
    latest = {win.offer_id: win.day for win in oldest_first if not win.stamps}
    kept: set[WinEntry] = set()
    for ticket in tickets:
        may_show = _may_show(ticket, recent)
        if ticket.is_card:
            kept.update(ticket.wins if may_show else ())
        elif any(win.repeat is Repeat.NEVER for win in ticket.wins):
            kept.update(ticket.wins)
        else:
            # The latest win decides whether its offer can be won again.
            days = {latest[ticket.win.offer_id]}
            if may_show:
                longest = max(ticket.wins, key=lambda win: win.last_day or date.min)
                days |= {ticket.win.day, longest.day}
            kept.update(win for win in ticket.wins if win.day >= recent or win.day in days)
    return frozenset(kept)


def _may_show(ticket: Ticket, recent: date) -> bool:
    if ticket.state is TicketState.USED:
        return ticket.ended >= recent
    return ticket.state is not TicketState.EXPIRED or (recent - ticket.ended).days < DAYS_TO_REVIVE
