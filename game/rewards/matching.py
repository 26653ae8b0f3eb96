"""Finds the offer of each win in a journal, by the rule and by the journal's matches."""

from .identity import OfferKey
from .journal import Journal, MatchEntry, WinEntry, win_identity
from .offers import Offer
from .promotion import Promotion


class OfferMatcher:
    def __init__(self, journal: Journal, promotion: Promotion) -> None:
        self._promotion = promotion
        self._matched: dict[object, list[OfferKey]] = {}
        for match in sorted(journal.matched, key=lambda match: match.offer.name):
            self._matched.setdefault(win_identity(match.series, match.won), []).append(match.offer)

    def offers_for(self, win: WinEntry) -> list[Offer]:
        """Returns the current offers for a win, or none if its offer has been withdrawn."""
        if win.stamps:
            return [self._promotion.card] if self._promotion.card else []
        return [o for key in self._keys(win) for o in self._promotion.rewards_for(key, win.day)]

    def offer_for(self, win: WinEntry) -> Offer | None:
        return max(
            self.offers_for(win),
            key=lambda o: (o.key.appearance == win.offer.appearance, o.is_active_on(win.day)),
            default=None,
        )

    def name_for(self, win: WinEntry) -> str:
        """Returns a name that the wins of one offer share, even once it has been withdrawn."""
        offer = self.offer_for(win)
        return (offer.key if offer else self._keys(win)[0]).name

    def new_id_matches(self, win: WinEntry) -> list[MatchEntry]:
        """Returns the entries to store when a win without an id meets its offer with one."""
        if win.stamps or self._keys(win)[0].is_explicit_id:
            return []
        keys = (offer.key for offer in self.offers_for(win))
        return [MatchEntry(win.series, win.day, key) for key in keys if key.is_explicit_id]

    def _keys(self, win: WinEntry) -> list[OfferKey]:
        keys = self._matched.get(win_identity(win.series, win.day), [win.offer])
        return [key for key in keys if key.is_explicit_id] or keys
