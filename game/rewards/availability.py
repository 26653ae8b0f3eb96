"""Decides what a customer may still win."""

from datetime import date

from .offers import Offer, Repeat
from .wallet import Wallet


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


def days_won(wallet: Wallet, offer: Offer) -> set[date]:
    """Returns the recent days on which a reward was won, and always the latest."""
    return {win.day for win in wallet.journal.won if win.offer_id == offer.id and not win.stamps}


def can_still_be_won(wallet: Wallet, offer: Offer, day: date) -> bool:
    if offer.per_day and wallet.given_out.get(day, {}).get(offer.id, 0) >= offer.per_day:
        return False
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
