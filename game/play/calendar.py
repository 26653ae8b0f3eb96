"""The calendar: a series of days that each have their own tea or offer, shown as doors."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from ..days import read_days, runs_of_days
from ..rewards.offers import Offer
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


def tea_of_the_day(player: Player, day: date) -> Tea | None:
    return next((tea for tea in player.shelf.teas if str(day) in featured_days(tea)), None)


def calendar_days(player: Player, today: date) -> list[date]:
    """Returns the days of the calendar that today falls within, or an empty list."""
    days = set(read_days([day for tea in player.shelf.teas for day in featured_days(tea)]))
    days.update(offer.only_day for offer in player.wallet.promotion.rewards_here if offer.only_day)
    return next((run for run in runs_of_days(days) if run[0] <= today <= run[-1]), [])


def doors(player: Player, today: date) -> list[Door]:
    journal, offers = player.wallet.journal, player.wallet.promotion.rewards_here
    # The journal has the days that came from another phone, and only those that earned something.
    won = journal.days | set(player.records.read("days_won", read_days))

    def door(day: date) -> Door:
        if day > today:
            return Door(day, DoorState.CLOSED)
        state = DoorState.TODAY if day == today else DoorState.PAST
        offer = next((offer for offer in offers if offer.only_day == day), None)
        return Door(day, DoorState.WON if day in won else state, tea_of_the_day(player, day), offer)

    return list(map(door, calendar_days(player, today)))


def record_win(player: Player, today: date) -> None:
    if today in (days := calendar_days(player, today)):
        won = {today, *player.records.read("days_won", read_days)}
        player.records.put("days_won", [str(day) for day in days if day in won])
