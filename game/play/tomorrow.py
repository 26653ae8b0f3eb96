"""Chooses the best true reason to come back tomorrow, or to play again today."""

from datetime import date
from typing import NamedTuple

from ..days import days_later
from ..rewards import availability
from ..rewards.offers import Offer
from ..rewards.prize_in_play import prize_instead_of
from ..setup.choices import Mode
from ..setup.tea_dates import is_in_season
from ..setup.texts import Texts
from .calendar import DoorState, calendar_days, door_of, tea_of_the_day
from .player import Player


class Reason(NamedTuple):
    words: str
    opens_the_puzzle: bool = False


def reason_to_return(player: Player, dealt_on: date, today: date, text: Texts) -> Reason | None:
    """After a game from an earlier day, today's prize comes before tomorrow's."""
    if player.wallet.promotion.is_closed:
        return Reason(text("game_closed"))
    if dealt_on != today and (name := _still_to_win_today(player, today)):
        return Reason(text("today_offer", message=name))
    if calendar_days(player, today)[-1:] == [today]:
        return Reason(text("calendar_last"))
    if words := _coming_tomorrow(player, today, text):
        return Reason(words)
    if Mode.DAILY not in player.allowed.modes:
        return None
    if player.options.mode is Mode.DAILY and dealt_on != today:
        return Reason(text("puzzle_waiting")) if player.daily.is_unplayed(today) else None
    if player.options.mode is not Mode.DAILY and player.daily.is_unplayed(today):
        return Reason(text("try_puzzle"), opens_the_puzzle=True)
    return Reason(text("tomorrow_puzzle"))


def _still_to_win_today(player: Player, today: date) -> str | None:
    for offer in availability.available_offers(player.wallet, today):
        if today not in availability.days_won(player.wallet, offer):
            return offer.teaser
    door = door_of(player, today, today)
    return door.tea["name"] if door.tea and door.state is not DoorState.WON else None


def _coming_tomorrow(player: Player, today: date, text: Texts) -> str | None:
    tomorrow, card = days_later(today, 1), player.wallet.promotion.card
    if offer := _new_tomorrow(player, today, tomorrow):
        return text("tomorrow_offer", message=offer.teaser)
    arriving = (
        tea
        for tea in player.shelf.teas
        if "start" in tea and is_in_season(tea, tomorrow) and not is_in_season(tea, today)
    )
    if tea := tea_of_the_day(player, tomorrow) or next(arriving, None):
        return text("tomorrow_tea", name=tea["name"])
    if card and card.stamps and today in player.wallet.journal.stamped:
        if stamps := len(player.wallet.stamps(today)):
            return text("tomorrow_stamp", count=max(1, card.stamps - stamps))
        return text("tomorrow_card")
    return None


def _new_tomorrow(player: Player, today: date, tomorrow: date) -> Offer | None:
    """Returns an offer that this player cannot win today, and can win tomorrow."""
    wallet = player.wallet
    todays = availability.available_offers(wallet, today)
    for offer in availability.available_offers(wallet, tomorrow):
        if offer not in todays and not prize_instead_of(wallet, offer, tomorrow):
            return offer
    return None
