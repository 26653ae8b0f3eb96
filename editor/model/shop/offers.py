"""Tells the shopkeeper how hard an offer is."""

from game import stars
from game.rewards import offers


def difficulty(offer: offers.Offer, pairs: int) -> str:
    """Returns an empty text for an offer that any win earns."""
    limit = offer.move_limit(pairs)
    if offer.stamps:
        return "For regulars"
    if offer.within_seconds and limit is None:
        return "Against the clock"
    if limit is None:
        return ""
    if limit < round(stars.expected_moves(pairs)):
        return "Almost nobody will win it"
    by_stars = {3: "Hard: it takes a very good memory", 2: "Fair: it takes some attention"}
    return by_stars.get(stars.stars(limit, pairs), "Easy: it allows many misses")
