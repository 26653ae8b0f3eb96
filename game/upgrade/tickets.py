"""Reads the tickets and stamps of formats 1 and 2, which had no journal."""

from datetime import date
from typing import Any

from ..days import read_day, read_days
from ..rewards.journal import Journal, UseEntry, WinEntry, win_with_words
from ..rewards.offers import TicketText, read_ticket_text
from ..storage.parsers import as_dict, as_list, as_text, checksum
from ..storage.records import Records
from .offer_names import FormerNames

# Formats 3 and 4 began these wins' serials so too, and a win must keep its id.
SERIAL = "old "
NO_WORDS = checksum("no words")


def from_records(records: Records, names: FormerNames) -> Journal:
    journal = Journal()
    for stored in records.read("tickets", as_dict).values():
        journal |= _ticket(as_dict(stored), names)
    # These days uphold the `repeat` limits of tickets that format 2 has dropped.
    for name, days in records.read("won", as_dict).items():
        for day in read_days(days):
            offer = names.format_2_offer(name, None, day)
            if not (offer and offer.stamps):
                journal |= _spent(f"offer {name}", day, offer.id if offer else name)
    cashed = set(records.read("cashed", read_days))
    if dropped := sorted(cashed - {day for win in journal.won for day in win.stamps}):
        journal |= _spent(f"cards {dropped[0]}", dropped[-1], "stamps", tuple(dropped))
    return journal | Journal(stamped=frozenset(cashed.union(records.read("stamps", read_days))))


def format_1_reward(records: Records, names: FormerNames, today: date) -> Journal:
    """The record has only a day and a code. Format 2 wrote it too, for a day that is in `won`."""
    reward = records.read("reward", as_dict)
    day = read_day(reward.get("day"))
    if not day or any(day in read_days(days) for days in records.read("won", as_dict).values()):
        return Journal()
    # Format 1 had only one reward, so the least valuable is assumed.
    for offer in reversed(names.promotion.rewards):
        if offer.words.code == reward.get("code") and offer.is_active_on(day):
            serial = f"{SERIAL}win {day}"
            win = WinEntry(serial, day, offer.id, offer.text_hash, offer.last_day(today))
            return win_with_words(win, offer.words)
    return Journal()


def from_link(data: dict[str, Any], names: FormerNames) -> Journal:
    journal = Journal(stamped=frozenset(read_days(data.get("stamps"))))
    for row in as_list(data.get("tickets")):
        match row:
            case [str(id), str(name), won, used, str(card), expires] if day := read_day(won):
                stamps = tuple(read_days(card.split()))
                win = WinEntry(SERIAL + id, day, name, NO_WORDS, read_day(expires), stamps=stamps)
                if offer := names.format_2_offer(name, None, day):
                    win = win._replace(offer_id=offer.id, text_hash=offer.text_hash)
                journal |= Journal(frozenset([win]), _uses(win, used), frozenset(stamps))
    return journal


def uses_of_renewed_wins(journal: Journal) -> Journal:
    """Each new win moved a ticket of format 2 to a later day, so a use covers the days before."""
    wins = [win for win in journal.won if win.serial.startswith(SERIAL)]
    uses = [use for use in journal.used if use.serial.startswith(SERIAL)]
    covered = (
        use._replace(won=win.day)
        for use in uses
        for win in wins
        if win.serial == use.serial and win.day <= use.won
    )
    return Journal(used=frozenset(covered))


def _ticket(stored: dict[str, Any], names: FormerNames) -> Journal:
    id, name, wording = (as_text(stored.get(key)) for key in ("id", "offer", "wording"))
    words = read_ticket_text([stored.get(key, "") for key in TicketText._fields])
    day = read_day(stored.get("won"))
    if not (id and name and wording and words and day):
        return Journal()
    offer = names.format_2_offer(name, wording, day)
    if offer and offer.words.code == words.code:
        words = words._replace(qr=offer.words.qr)  # Format 2 drew some codes wrongly.
    text_hash = checksum(name if words.code else None, wording)
    last_day = read_day(stored.get("expires")) or read_day(stored.get("until"))
    stamps = tuple(read_days((as_text(stored.get("days")) or "").split()))
    offer_id = offer.id if offer else name
    win = WinEntry(SERIAL + id, day, offer_id, text_hash, last_day, stamps=stamps)
    return win_with_words(win, words)._replace(used=_uses(win, stored.get("used")))


def _uses(win: WinEntry, stored: object) -> frozenset[UseEntry]:
    day = read_day(stored)
    return frozenset([UseEntry(win.serial, win.day, day, None)] if day else [])


def _spent(name: str, day: date, offer_id: str, stamps: tuple[date, ...] = ()) -> Journal:
    win = WinEntry(SERIAL + name, day, offer_id, NO_WORDS, day, stamps=stamps)
    return Journal(frozenset([win]), _uses(win, str(day)))
