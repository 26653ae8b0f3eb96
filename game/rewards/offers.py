"""Which offer stands on a day, what a result needs to earn it, and how to say so."""

from ..pairs.deal import HOST_DECK, Deal
from ..pairs.stars import most_moves
from ..setup.shop import Offer, Shop
from ..setup.wording import Texts


def stands(offer: Offer, day: str) -> bool:
    return offer["start"] <= day <= (offer["until"] or day)


def move_limit(offer: Offer, pairs: int) -> int | None:
    limits = (offer["within_moves"], most_moves(offer["stars"] or 1, pairs))
    return min(filter(None, limits), default=None)


def is_open_to(offer: Offer, deal: Deal, is_practice: bool, shop: Shop) -> bool:
    """Neither a smaller board nor a known layout is a way round a limit."""
    big_enough = deal.deck == HOST_DECK or deal.game.pairs >= shop["pairs"]
    return (big_enough and not is_practice) or move_limit(offer, deal.game.pairs) is None


def qualifies(offer: Offer, deal: Deal, is_practice: bool, shop: Shop) -> bool:
    limit = move_limit(offer, deal.game.pairs)
    is_quick_enough = limit is None or deal.game.moves <= limit
    return is_quick_enough and is_open_to(offer, deal, is_practice, shop)


def condition(offer: Offer, pairs: int, text: Texts) -> str:
    """For what, and until when."""
    limit = move_limit(offer, pairs)
    what = text("offer_moves", count=limit) if limit else text("offer_win")
    if offer["kind"] == "stamps":
        what = text("offer_stamps", count=offer["days"])
    until = offer["until"]
    return text("offer_until", condition=what, date=text.date(until)) if until else what
