"""Describes offers for the shopkeeper: how hard each is, and when it runs."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from game import days, stars
from game.rewards import offers

SHORTEST_TIMELINE = 28  # days


def difficulty(offer: offers.Offer, pairs: int) -> str:
    limit = offer.move_limit(pairs)
    if offer.stamps:
        return "For regulars"
    if offer.within_seconds and limit is None:
        return "Against the clock"
    if limit is None:
        return "Everyone who finishes wins it"
    if limit < round(stars.expected_moves(pairs)):
        return "Almost nobody will win it"
    by_stars = {3: "Hard: it takes a very good memory", 2: "Fair: it takes some attention"}
    return by_stars.get(stars.stars(limit, pairs), "Easy: it allows many misses")


def calendar_offers(listed: Sequence[offers.Offer]) -> list[offers.Offer]:
    """The one-day offers that form a run of days. The editor lists them as one calendar."""
    online = [offer for offer in listed if offer.is_offered(offers.Where.ONLINE)]
    runs = days.runs_of_days(offer.only_day for offer in online if offer.only_day)
    return [offer for offer in online if any(offer.only_day in run for run in runs)]


class Timeline(NamedTuple):
    first: date
    last: date

    @classmethod
    def of(cls, listed: Sequence[offers.Offer], today: date) -> "Timeline":
        """Builds a timeline from today to a little past the last day that any offer names."""
        named = [day for offer in listed for day in (offer.start, offer.until) if day]
        length = (max(named, default=today) - today).days
        return cls(today, days.days_later(today, max(SHORTEST_TIMELINE, length + length // 8 + 1)))

    def share(self, offer: offers.Offer) -> tuple[float, float] | None:
        """Returns where an offer's bar begins and ends, from 0 to 1, or None if it is over."""
        first, last = max(offer.start or self.first, self.first), offer.until or self.last
        total = (self.last - self.first).days + 1
        if last < first:
            return None
        return (first - self.first).days / total, ((last - self.first).days + 1) / total
