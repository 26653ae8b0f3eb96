"""Decides what a customer may still win."""

from datetime import date

from ..days import Now, days_later
from .offers import Offer, Repeat
from .promotion import BoardInfo
from .wallet import Wallet

# This long after midnight, a game begun the day before still earns that day's offer.
GRACE_MINUTES = 60


def available_offers(wallet: Wallet, today: date) -> list[Offer]:
    """Returns the offers still to be won, best first. Setting the clock back reopens none."""
    latest = wallet.journal.latest_day(today)
    active = [
        offer
        for offer in wallet.promotion.rewards_here
        if offer.is_active_on(today) and offer.is_active_on(latest)
    ]
    if latest != today:
        active = [offer for offer in active if offer.repeat is not Repeat.DAILY]
    return [offer for offer in active if can_still_be_won(wallet, offer, today)]


def best_offer(
    wallet: Wallet, board: BoardInfo, today: date, milliseconds: int = 0
) -> Offer | None:
    """Returns the best offer that this game can still earn, or else the stamp card."""
    for offer in available_offers(wallet, today):
        if offer.is_in_time(milliseconds) and wallet.promotion.is_winnable_on(offer, board):
            return offer
    return wallet.promotion.card


def winnable_offers(wallet: Wallet, begun: date | None, now: Now) -> list[tuple[Offer, date]]:
    """Returns the offers that a win can earn, best first, each with the day it counts for."""
    todays, yesterday = available_offers(wallet, now.day), days_later(now.day, -1)
    is_in_grace = begun == yesterday and now.time < GRACE_MINUTES
    is_in_grace = is_in_grace and not is_clock_set_back(wallet, now.day)
    winnable = []
    for offer in wallet.promotion.rewards_here:
        if offer in todays:
            winnable.append((offer, now.day))
        elif is_in_grace and offer.until == begun and can_still_be_won(wallet, offer, yesterday):
            winnable.append((offer, yesterday))
    return winnable


def days_won(wallet: Wallet, offer: Offer) -> set[date]:
    """Returns the recent days on which a reward was won, and always the latest."""
    return {win.day for win in wallet.journal.won if win.offer_id == offer.id and not win.stamps}


def can_still_be_won(wallet: Wallet, offer: Offer, day: date) -> bool:
    if offer.repeat is Repeat.ALWAYS:
        return True
    won = days_won(wallet, offer)
    if offer.repeat is Repeat.DAILY:
        return day not in won
    return not any(each >= (offer.start or date.min) for each in won)


def is_clock_set_back(wallet: Wallet, today: date) -> bool:
    """Whether today is before the last day with a reward or a stamp."""
    return wallet.journal.latest_day(today) != today


def is_prize_held_back(wallet: Wallet, today: date) -> bool:
    """Whether there is a reward that only a clock that was set back keeps from being won."""
    if not is_clock_set_back(wallet, today):
        return False
    available = available_offers(wallet, today)
    return any(
        offer.repeat is Repeat.DAILY or can_still_be_won(wallet, offer, today)
        for offer in wallet.promotion.rewards_here
        if offer.is_active_on(today) and offer not in available
    )
