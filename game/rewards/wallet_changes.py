"""Makes each change to a wallet: a win, a full stamp card, a use, and the upkeep at a start."""

from datetime import date

from ..days import Now
from ..storage.parsers import as_text, checksum
from . import journal_store
from .availability import is_clock_set_back
from .journal import Journal, UseEntry, WinEntry, win_with_words
from .offers import Offer, Repeat
from .prize_in_play import Attempt, nearest_missed, prize_in_play
from .tickets import TicketState, latest_day_shown, tickets_in
from .wallet import Wallet


def record_win(
    wallet: Wallet, game_id: str, attempt: Attempt, now: Now
) -> tuple[list[str], Offer | None]:
    """Records a win. Returns its tickets' ids, and the nearest offer that it fell short of."""
    promotion, journal = wallet.promotion, wallet.journal
    if not promotion.earns(attempt.board):
        return [], None
    entries, missed = Journal(), nearest_missed(wallet, attempt, now)
    if prize := prize_in_play(wallet, attempt, now):
        offer, day = prize
        win = _win_entry(offer, _next_serial(wallet, day, game_id), day, now.day)
        entries = win_with_words(win, offer.words)
    if promotion.card and now.day not in journal.stamped and not is_clock_set_back(wallet, now.day):
        entries = entries._replace(stamped=frozenset([now.day]))
    if entries != Journal():
        # Wrong days are stored, or one far ahead would block all others once it came near.
        wallet.add(entries._replace(wrong_clock_days=frozenset(journal.wrong_days(now.day))))
    cards = issue_full_card(wallet, now.day) if entries.stamped else []
    return [win.id for win in entries.won] + cards, missed


def issue_full_card(wallet: Wallet, today: date) -> list[str]:
    """Returns the ticket's id, if any. Only a new stamp calls for this, and it issues one at most.

    Otherwise a shop that shortened its card by mistake would give out a pile of tickets.
    """
    card, free = wallet.promotion.card, wallet.stamps(today)
    if wallet.promotion.is_closed or not (card and card.stamps and len(free) >= card.stamps):
        return []
    stamps = tuple(free[: card.stamps])
    serial = checksum(*map(str, stamps))
    win = WinEntry(serial, today, card.id, card.text_hash, card.last_day(today), stamps=stamps)
    wallet.add(win_with_words(win, card.words))
    return [win.id]


def use_ticket(wallet: Wallet, win_id: str, now: Now) -> None:
    for ticket in tickets_in(wallet.whole_journal, wallet.promotion, now.day):
        if ticket.state is TicketState.VALID and ticket.has(win_id):
            uses = (UseEntry(win.serial, win.day, now.day, now.time) for win in ticket.wins)
            journal_store.merge_journal(
                wallet.records, wallet.journal | Journal(used=frozenset(uses))
            )
    bring_up_to_date(wallet, now.day)


def bring_up_to_date(wallet: Wallet, today: date) -> None:
    """Stores each new last day that a ticket shows, and archives what is long spent."""
    longer = (
        ticket.win._replace(last_day=ticket.last_day)
        for ticket in wallet.tickets(today)
        if not ticket.used and ticket.last_day not in (None, latest_day_shown(ticket.wins))
    )
    wallet.add(Journal(won=frozenset(longer)))
    journal_store.archive_old_entries(wallet.records, wallet.journal, wallet.all_tickets(today))


def _win_entry(offer: Offer, serial: str, day: date, today: date) -> WinEntry:
    """`day` is yesterday for a game across midnight, whose ticket must still last today."""
    last_day = offer.last_day(day)
    since = offer.start if offer.repeat is Repeat.NEVER else None
    last_day = last_day and max(last_day, today)
    return WinEntry(
        serial, day, offer.id, offer.text_hash, last_day, offer.repeat, since, offer.prize_file
    )


def _next_serial(wallet: Wallet, day: date, random_id: str) -> str:
    """Numbers a win by this phone's tag and a count, since random ids would not compress."""
    phone = wallet.records.read("phone", as_text) or random_id
    wallet.records.put("phone", phone)
    taken = {win.serial for win in wallet.journal.won if win.day == day}
    serials = (f"{phone}.{count}" for count in range(len(taken) + 1))
    return next(serial for serial in serials if serial not in taken)
