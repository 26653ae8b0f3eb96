"""Finds the days on which a new player can win an offer, by the game's own rule."""

from collections.abc import Iterator
from datetime import date

from game.days import days_later
from game.rewards.offers import Offer, Repeat, Where
from game.rewards.prize_in_play import prize_instead_of
from game.rewards.promotion import Promotion
from game.rewards.wallet import Wallet
from game.storage.records import Records


def hidden_by(promotion: Promotion, offer: Offer, today: date) -> Offer | None:
    """Returns the prize that a new player gets instead on every day, online if it is won there."""
    where, hiders = offer.where or Where.ONLINE, []
    for day in _days_to_try(promotion, offer, today):
        if not (hider := _instead_of(promotion, offer, day, where)):
            return None
        hiders.append(hider)
    return hiders[0] if hiders else None


def day_to_win(promotion: Promotion, offer: Offer, today: date) -> date | None:
    """The first day from today on which it can be won online.

    A prize above it that can be won only once, or once a day, leaves it a later win.
    """
    if not offer.is_offered(Where.ONLINE):
        return None
    days = _days_to_try(promotion, offer, today)
    return next((day for day in days if not _is_taken(promotion, offer, day)), None)


def _is_taken(promotion: Promotion, offer: Offer, day: date) -> bool:
    rivals = [o for o in promotion.rewards if o is offer or o.repeat is Repeat.ALWAYS]
    wallet = _new_wallet(promotion, rivals, day, Where.ONLINE)
    return bool(prize_instead_of(wallet, offer, day))


def _instead_of(promotion: Promotion, offer: Offer, day: date, where: Where) -> Offer | None:
    # A prize with a number for each day runs out, and then hides nothing.
    rivals = [each for each in promotion.rewards if each is offer or not each.per_day]
    return prize_instead_of(_new_wallet(promotion, rivals, day, where), offer, day)


def _new_wallet(promotion: Promotion, offers: list[Offer], day: date, where: Where) -> Wallet:
    active = [offer for offer in offers if offer.is_active_on(day)]
    return Wallet(
        Promotion(active, promotion.usual_pairs, promotion.earning_pairs, where), Records({})
    )


def _days_to_try(promotion: Promotion, offer: Offer, today: date) -> Iterator[date]:
    """Which offers are active changes only within a week, and when one of them ends."""
    first = max(today, offer.start or today)
    if offer.only_day:
        yield from [first] if first == offer.only_day else []
        return
    after_ends = (days_later(each.until, 1) for each in promotion.rewards if each.until)
    for start in sorted({first, *(day for day in after_ends if day > first)}):
        yield from filter(offer.is_active_on, (days_later(start, count) for count in range(7)))
