"""Works out what a campaign leaves unwritten: each door's day, and which teas it means."""

from datetime import date

from game.days import days_later, is_on_weekdays, read_day
from tea_memory.schema.sections import WEEKDAYS, CampaignConfig, ShopConfig
from tea_memory.shop.campaigns.upgrade import inferred_calendars
from tea_memory.shop.teas.ids import tea_indexes, tea_key


def resolve_campaigns(config: ShopConfig) -> None:
    teas = tea_indexes(config.tea) if config.campaign else {}
    for campaign in config.campaign:
        featured = (teas.get(tea_key(name)) for name in campaign.featured or [])
        campaign.featured_indexes = [index for index in featured if index is not None]
        start = read_day(campaign.start)
        day = start and days_later(start, -1)
        for door in campaign.doors or []:
            door.tea_index = teas.get(tea_key(door.tea))
            day = read_day(door.day) or (day and next_running_day(campaign, day))
            door.day = str(day or "")
    config.campaign += inferred_calendars(config)


def weekdays_of(campaign: CampaignConfig) -> list[int]:
    """Monday is 0. The list is empty for a campaign that runs on every day."""
    numbers = sorted(map(WEEKDAYS.index, campaign.weekdays or []))
    return numbers if len(numbers) < len(WEEKDAYS) else []


def next_running_day(campaign: CampaignConfig, after: date) -> date:
    """The day may be past the campaign's last."""
    week = (days_later(after, count) for count in range(1, 8))
    return next(day for day in week if is_on_weekdays(day, weekdays_of(campaign)))


def runs_on(campaign: CampaignConfig, written_day: str) -> bool:
    day = read_day(written_day)
    is_within_dates = campaign.start <= written_day <= campaign.until
    return bool(day and is_within_dates and is_on_weekdays(day, weekdays_of(campaign)))
