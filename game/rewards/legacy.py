"""Reads the records of versions 1 and 2, and the links of version 2, as journal entries.

Their keys are only read. So they can be merged in at every start, with whatever was earned in them
during a rollback.
"""

from datetime import date
from typing import Any

from ..days import read_day, read_days
from ..storage.parsers import as_dict, as_list, as_text
from ..storage.records import Records
from .identity import OfferKey
from .journal import LEGACY, Journal, UseEntry, WinEntry, win_with_words
from .offers import Offer, TicketText, read_ticket_text
from .promotion import Promotion


def from_records(records: Records, promotion: Promotion, known: Journal, today: date) -> Journal:
    tickets = Journal()
    for stored in records.read("tickets", as_dict).values():
        tickets |= _ticket(as_dict(stored), promotion)
    won = {offer: read_days(days) for offer, days in records.read("won", as_dict).items()}
    spent_stamps = set(records.read("cashed", read_days))
    found = (
        tickets
        | _days_won(won, promotion)
        | _version_1_reward(records.read("reward", as_dict), won, promotion, today)
        | _spent_cards(spent_stamps - {day for win in tickets.won for day in win.stamps})
        | Journal(stamped=frozenset(spent_stamps.union(records.read("stamps", read_days))))
    )
    # An offer without a code is known by its order, so only the first reading of it is true.
    known_ids = {win.id for win in known.won}
    new = frozenset(win for win in found.won if win.id not in known_ids)
    keys = {win.offer for win in new}
    return found._replace(won=new, words=frozenset(w for w in found.words if w[0] in keys))


def from_link(data: dict[str, Any], promotion: Promotion) -> tuple[Journal, list[date]]:
    """Returns a link's journal, and the days of its unused tickets whose offer is not listed."""
    journal, unlisted = Journal(stamped=frozenset(read_days(data.get("stamps")))), []
    for row in as_list(data.get("tickets")):
        match row:
            case [str(id), str(offer_id), won, used, str(card), expires] if day := read_day(won):
                journal |= _use(id, day, used)
                if offer := _listed_offer(promotion, offer_id, day):
                    last_day = read_day(expires) or offer.until
                    stamps = tuple(read_days(card.split()))
                    win = WinEntry(LEGACY + id, day, offer.key, last_day, stamps)
                    journal |= Journal(won=frozenset([win]), stamped=frozenset(stamps))
                elif not used:
                    unlisted.append(day)
    return journal, unlisted


def _listed_offer(promotion: Promotion, offer_id: str, day: date) -> Offer | None:
    same = [offer for offer in promotion.offers if offer.legacy_id == offer_id]
    return max(same, key=lambda offer: offer.is_active_on(day), default=None)


def _key(promotion: Promotion, offer_id: str, day: date, wording: str | None) -> OfferKey:
    """Returns the key for an old offer that had no code, or whose code is unknown."""
    same_words = (o for o in promotion.offers if o.key.appearance == (None, wording))
    offer = next(same_words, None) or _listed_offer(promotion, offer_id, day)
    if offer and not offer.key.code:
        return offer.key._replace(wording=wording)
    return _by_code(offer_id, wording)


def _by_code(offer_id: str, wording: str | None) -> OfferKey:
    return OfferKey(offer_id, is_explicit_id=False, code=offer_id, rule=None, wording=wording)


def _ticket(stored: dict[str, Any], promotion: Promotion) -> Journal:
    id, offer_id, wording = (as_text(stored.get(key)) for key in ("id", "offer", "wording"))
    words = read_ticket_text([stored.get(key, "") for key in TicketText._fields])
    day = read_day(stored.get("won"))
    if not (id and offer_id and wording and words and day):
        return Journal()
    key = _by_code(offer_id, wording) if words.code else _key(promotion, offer_id, day, wording)
    last_day = read_day(stored.get("expires")) or read_day(stored.get("until"))
    stamps = tuple(read_days((as_text(stored.get("days")) or "").split()))
    win = WinEntry(LEGACY + id, day, key, last_day, stamps)
    return win_with_words(win, words) | _use(id, day, stored.get("used"))


def _use(id: str, won: date, stored: object) -> Journal:
    day = read_day(stored)
    return Journal(used=frozenset([UseEntry(LEGACY + id, won, day, None)] if day else []))


def _days_won(won: dict[str, list[date]], promotion: Promotion) -> Journal:
    """Returns wins that uphold the `repeat` limits of tickets that version 2 has dropped."""
    wins = (
        WinEntry(f"{LEGACY}offer {offer_id}", day, _key(promotion, offer_id, day, None), day)
        for offer_id, days in won.items()
        for day in days
    )
    return Journal(won=frozenset(wins))


def _version_1_reward(
    reward: dict[str, Any], won: dict[str, list[date]], promotion: Promotion, today: date
) -> Journal:
    """Reads version 1's reward. Version 2 wrote this key too, for a day that is also in `won`."""
    day = read_day(reward.get("day"))
    offers = [offer for offer in promotion.rewards if offer.words.code == reward.get("code")]
    if not (day and offers) or any(day in days for days in won.values()):
        return Journal()
    offer = offers[-1]  # Version 1 had only one reward, so the least valuable is assumed.
    win = WinEntry(f"{LEGACY}win {day}", day, offer.key, offer.last_day(today))
    return win_with_words(win, offer.words)


def _spent_cards(stamps: set[date]) -> Journal:
    """Returns a used card for stamps whose ticket version 2 dropped, which it did once spent."""
    if not stamps:
        return Journal()
    day, key = max(stamps), _by_code("forgotten", "forgotten")
    win = WinEntry(f"{LEGACY}cards {min(stamps)}", day, key, day, tuple(sorted(stamps)))
    return Journal(won=frozenset([win]), used=frozenset([UseEntry(win.series, day, day, None)]))
