"""A campaign is a run of days with its own title, look, teas and doors. Its prizes are offers."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from ..days import days_from_to, is_on_weekdays
from .page_data import CampaignJson, PageData, Tea


class Campaign(NamedTuple):
    id: str
    title: str
    start: date
    until: date
    weekdays: Sequence[int]  # Monday is 0. With none, it runs on every day.
    look: str
    featured: Sequence[str]  # the ids of the teas that are in every game
    doors: dict[date, str | None]  # the id of each door's tea, if it has one

    def covers(self, day: date) -> bool:
        return self.start <= day <= self.until

    def runs_on(self, day: date) -> bool:
        return self.covers(day) and is_on_weekdays(day, self.weekdays)

    @property
    def days(self) -> list[date]:
        return [day for day in days_from_to(self.start, self.until) if self.runs_on(day)]


def campaign_from_json(data: CampaignJson) -> Campaign:
    return Campaign(
        data["id"],
        data["title"],
        date.fromisoformat(data["start"]),
        date.fromisoformat(data["until"]),
        data["weekdays"],
        data["look"],
        data["featured"],
        {date.fromisoformat(day): tea for day, tea in data["doors"].items()},
    )


def campaigns_of(shop: PageData) -> list[Campaign]:
    return [] if "closed" in shop else list(map(campaign_from_json, shop.get("campaigns", [])))


def running_on(campaigns: Sequence[Campaign], day: date) -> list[Campaign]:
    return [campaign for campaign in campaigns if campaign.runs_on(day)]


def look_on(campaigns: Sequence[Campaign], day: date) -> str:
    """Returns the look of the first running campaign that has one, or else an empty text."""
    return next((each.look for each in running_on(campaigns, day) if each.look), "")


def with_door_days(teas: Sequence[Tea], campaigns: Sequence[Campaign]) -> list[Tea]:
    """A door makes its tea the tea of the day."""
    days: dict[str | None, list[str]] = {}
    for campaign in campaigns:
        for day, tea_id in campaign.doors.items():
            days.setdefault(tea_id, []).append(str(day))
    return [
        tea | {"featured_on": [*tea.get("featured_on", []), *days[tea["id"]]]}
        if tea["id"] in days
        else tea
        for tea in teas
    ]
