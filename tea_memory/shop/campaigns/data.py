"""A shop's campaigns, in the form that the page gets."""

from collections.abc import Sequence
from datetime import date

from game.days import days_later, read_day
from game.rewards.offers import Offer
from game.setup.page_data import CampaignJson
from tea_memory.schema.sections import MAX_CAMPAIGN_DAYS, CampaignConfig
from tea_memory.shop.campaigns.resolving import runs_on, weekdays_of
from tea_memory.texts.codes import without_codes

DAYS_KEPT = 365  # after its tickets' last day, since a link from another phone may need an offer


def dates_of(campaign: CampaignConfig) -> tuple[date, date] | None:
    """Returns the first and the last day, if they will do."""
    start, until = read_day(campaign.start), read_day(campaign.until)
    is_valid = start and until and 0 <= (until - start).days < MAX_CAMPAIGN_DAYS
    return (start, until) if start and until and is_valid else None


def is_over(campaign: CampaignConfig, today: date) -> bool:
    dates = dates_of(campaign)
    return bool(dates and dates[1] < today)


def is_published(campaign: CampaignConfig, offers: Sequence[Offer], today: date) -> bool:
    """Whether customers download it."""
    if not (dates := dates_of(campaign)):
        return False
    last_wins = ((each, each.until) for each in offers if each.campaign == campaign.id)
    last_days = [offer.last_day(day) or day for offer, day in last_wins if day]
    return today <= days_later(max([dates[1], *last_days]), DAYS_KEPT)


def campaign_to_json(
    campaign: CampaignConfig, tea_ids: Sequence[str], codes: list[str]
) -> CampaignJson:
    doors: dict[str, str | None] = {}
    for door in campaign.doors or []:
        if runs_on(campaign, door.day) and not doors.get(door.day):
            doors[door.day] = None if door.tea_index is None else tea_ids[door.tea_index]
    return CampaignJson(
        id=campaign.id,
        title=without_codes(campaign.title, codes),
        start=campaign.start,
        until=campaign.until,
        weekdays=weekdays_of(campaign),
        look=campaign.look,
        featured=[tea_ids[index] for index in campaign.featured_indexes],
        doors=dict(sorted(doors.items())),
    )
