"""Decides what a guest's win at the counter comes to, and when an idle screen starts afresh."""

from datetime import date

from ..days import Now
from ..progress.counter import CounterLog, TopTenEntry
from . import calendar, transfer
from .player import Player
from .session import Session

IDLE_MS = 40_000  # without input, before a guest is warned
IDLE_AFTER_A_WIN_MS = 120_000  # A winner may first have to find their phone.
WARNING_MS = 20_000  # after the warning, before the start screen returns
UPDATE_MS = 30_000  # between requests for the offers and a new release


def prepare_guest(guest: Player, log: CounterLog, today: date) -> None:
    """Gives a guest a board that is large enough to earn, and only the prizes that are left."""
    guest.wallet.given_out = {today: log.on(today).given}
    promotion = guest.wallet.promotion
    if promotion.earning_pairs > promotion.usual_pairs:
        guest.preferences.choose("pairs", promotion.earning_pairs)


def record_guest_win(log: CounterLog, session: Session, now: Now) -> TopTenEntry | None:
    """Counts the win and its prizes. Returns a nameless entry if the win makes the top ten."""
    log.record_win(now.day, [ticket.offer for ticket in session.prizes(now) if ticket.offer])
    deal = session.deal
    entry = TopTenEntry(deal.game.moves, deal.milliseconds, deal.id, name="")
    return entry if log.has_room_for(now.day, entry) else None


def link_for_guest(guest: Player, page: str, now: Now) -> str | None:
    """Returns the link that takes a guest's tickets, stamp and door to their phone, if any."""
    if not (guest.wallet.has_unspent_rewards(now.day) or calendar.days_won(guest)):
        return None
    return transfer.link_to(page, transfer.pack_win(guest))
