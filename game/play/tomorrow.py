"""Chooses the best true reason to come back tomorrow."""

from datetime import date

from ..days import days_later
from ..rewards.offers import Offer
from ..setup.choices import Mode
from ..setup.texts import Texts
from .calendar import tea_of_the_day
from .player import Player


def reason_to_return(player: Player, today: date, text: Texts) -> str | None:
    tomorrow, card = days_later(today, 1), player.wallet.promotion.card
    if offer := _new_tomorrow(player, today, tomorrow):
        return text("tomorrow_offer", message=offer.teaser)
    arriving = (tea for tea in player.shelf.teas if tea.get("start") == str(tomorrow))
    if tea := tea_of_the_day(player, tomorrow) or next(arriving, None):
        return text("tomorrow_tea", name=tea["name"])
    if card and card.stamps and today in player.wallet.journal.stamped:
        return text("tomorrow_stamp", count=card.stamps - len(player.wallet.stamps(today)))
    return text("tomorrow_puzzle") if Mode.DAILY in player.allowed.modes else None


def _new_tomorrow(player: Player, today: date, tomorrow: date) -> Offer | None:
    """Returns an offer that this player cannot win today, and can win tomorrow."""
    wallet = player.wallet
    todays, coming = wallet.available_offers(today), wallet.available_offers(tomorrow)
    pairs = wallet.promotion.usual_pairs
    for place, offer in enumerate(coming):
        is_hidden = any(above.takes_all_wins_of(offer, pairs) for above in coming[:place])
        if offer not in todays and not is_hidden:
            return offer
    return None
