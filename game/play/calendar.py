"""The calendar of a campaign that has doors: what is behind each, and which are won."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from ..days import read_days
from ..pairs.deal import Deal
from ..rewards import availability
from ..rewards.offers import Offer
from ..setup.campaigns import Campaign
from ..setup.page_data import Tea
from ..setup.tea_dates import featured_days
from .player import Player


class DoorState(StrEnum):
    """The state of a calendar's door. Each value is the key of its text."""

    WON = "door_won"
    TODAY = "door_today"
    PAST = "door_past"
    CLOSED = "door_closed"


class Door(NamedTuple):
    """One day of the calendar. A closed door has neither its tea nor its offer."""

    day: date
    state: DoorState
    tea: Tea | None = None
    offer: Offer | None = None


def _calendars(player: Player, today: date) -> list[Campaign]:
    return [each for each in player.allowed.campaigns if each.doors and each.covers(today)]


def calendar_on(player: Player, today: date) -> Campaign | None:
    """Of two that overlap, one that has a door for today comes first."""
    return min(_calendars(player, today), key=lambda each: today not in each.doors, default=None)


def calendar_days(player: Player, today: date) -> list[date]:
    """Returns the days of the doors of today's calendar, or an empty list."""
    calendar = calendar_on(player, today)
    return list(calendar.doors) if calendar else []


def tea_of_the_day(player: Player, day: date) -> Tea | None:
    """The tea behind the day's door comes before any other."""
    calendar = calendar_on(player, day)
    behind_the_door = calendar and calendar.doors.get(day)
    featured = [tea for tea in player.shelf.teas if str(day) in featured_days(tea)]
    return min(featured, key=lambda tea: tea["id"] != behind_the_door, default=None)


def latest_door_day(player: Player, today: date) -> date | None:
    """Returns today during a calendar, or on a day with no door, the day of the door before it."""
    return max((day for day in calendar_days(player, today) if day <= today), default=None)


def doors(player: Player, today: date) -> list[Door]:
    return [door_of(player, day, today) for day in calendar_days(player, today)]


def door_of(player: Player, day: date, today: date) -> Door:
    """A door is won if its prize was. One without a prize is won by finding its tea."""
    if day > today:
        return Door(day, DoorState.CLOSED)
    calendar = calendar_on(player, today)
    offers = [
        offer
        for offer in player.wallet.promotion.rewards_here
        if calendar and offer.campaign == calendar.id and offer.only_day == day
    ]
    won = [offer for offer in offers if day in availability.days_won(player.wallet, offer)]
    if won or (not offers and day in days_won(player)):
        state = DoorState.WON
    else:
        state = DoorState.TODAY if day == today else DoorState.PAST
    return Door(day, state, tea_of_the_day(player, day), next(iter(won or offers), None))


def days_won(player: Player) -> list[date]:
    return player.records.read("days_won", read_days)


def record_win(player: Player, deal: Deal, today: date) -> None:
    wallet = player.wallet
    if today not in calendar_days(player, today) or not wallet.promotion.earns(player.board(deal)):
        return
    # A game across midnight may have won yesterday's door.
    is_yesterdays = any(win.day != today and win.id in deal.prizes for win in wallet.journal.won)
    tea = tea_of_the_day(player, today)
    if not is_yesterdays and (not tea or deal.has(tea)):
        add_days_won(player, [today], today)


def add_days_won(player: Player, added: list[date], today: date) -> None:
    """Only the days of the present calendars are kept."""
    days = sorted({day for calendar in _calendars(player, today) for day in calendar.doors})
    if added := [day for day in added if day in days and day <= today]:
        won = {*added, *days_won(player)}
        player.records.put("days_won", [str(day) for day in days if day in won])
