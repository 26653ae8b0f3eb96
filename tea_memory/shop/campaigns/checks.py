"""Errors and warnings about a shop's campaigns."""

from datetime import date

from game.days import days_from_to
from game.setup.tea_dates import is_within_season
from tea_memory.problems import Place, Problems, Severity, did_you_mean
from tea_memory.schema.dates import in_words
from tea_memory.schema.sections import MAX_CAMPAIGN_DAYS, MAX_REWARDS, CampaignConfig, ShopConfig
from tea_memory.shop.campaigns.data import dates_of, is_over
from tea_memory.shop.campaigns.resolving import runs_on
from tea_memory.shop.teas.data import dates_of_tea
from tea_memory.shop.teas.ids import tea_indexes, tea_key
from tea_memory.texts.codes import without_codes
from tea_memory.toml.document import Document


def check_campaigns(
    problems: Problems, config: ShopConfig, document: Document, codes: list[str], today: date
) -> None:
    ids = [campaign.id for campaign in config.campaign]
    for index, written in enumerate(document.listed("campaign")[: len(ids)]):
        place, campaign = ("campaign", index), config.campaign[index]
        if "id" not in written:
            fix = 'Add a line such as id = "valentine-2027".'
            problems.error((*place, "id"), "this campaign has no id.", fix)
        elif campaign.id and ids.count(campaign.id) > 1:
            problems.error((*place, "id"), "another campaign has this id. Give each its own.")
        for key, which in (("from", "first"), ("until", "last")):
            if key not in written:
                fix = f"Add a line such as {key} = {today}."
                problems.error((*place, key), f"give the campaign’s {which} day.", fix)
        if without_codes(campaign.title, codes) != campaign.title:
            message = (
                f"this has a code in it, so it shows as “{without_codes(campaign.title, codes)}”."
            )
            problems.warn((*place, "title"), f"{message} Reword it, or change the code.")
        _check_days(problems, place, campaign)
        _check_prizes(problems, place, campaign, document)
        if not is_over(campaign, today):  # Its teas may have been removed since.
            _check_teas(problems, place, campaign, config, today)


def drop_warnings_of_the_past(problems: Problems, config: ShopConfig, today: date) -> None:
    """Nothing needs doing about a campaign that is over."""
    over: set[Place] = set()
    for index, campaign in enumerate(config.campaign):
        if is_over(campaign, today):
            over |= {("campaign", index), *(("reward", at) for at in campaign.own_rewards)}
    problems[:] = [p for p in problems if p.severity is Severity.ERROR or p.place[:2] not in over]


def _check_days(problems: Problems, place: Place, campaign: CampaignConfig) -> None:
    if not (campaign.start and campaign.until):
        return
    if campaign.until < campaign.start:
        problems.error((*place, "until"), "this is before its first day. Change one.")
    elif not (dates := dates_of(campaign)):
        message = f"a campaign lasts {MAX_CAMPAIGN_DAYS} days at most. Shorten it."
        problems.error((*place, "until"), message)
    elif not any(runs_on(campaign, str(day)) for day in days_from_to(*dates)):
        problems.warn((*place, "weekdays"), "none of these falls within the campaign’s days.")
    elif unopened := [
        door
        for door in campaign.doors or []
        if (door.tea or door.prize) and not runs_on(campaign, door.day)
    ]:
        first = in_words(date.fromisoformat(unopened[0].day))
        message = f"doors that never open: {len(unopened)}. The campaign does not run on {first}."
        problems.warn((*place, "doors"), f"{message} Change its days, or remove them.")


def _check_prizes(
    problems: Problems, place: Place, campaign: CampaignConfig, document: Document
) -> None:
    ids, doors = [prize.id for prize in campaign.reward], campaign.doors or []
    for index, prize in enumerate(campaign.reward):
        at = (*place, "reward", index)
        if document.get((*at, "id")) is None:
            problems.error((*at, "id"), "this prize has no id.", 'Add a line such as id = "cup".')
        elif prize.id and prize.id in ids[:index]:
            problems.error((*at, "id"), "another of its prizes has this id. Give each its own.")
        elif campaign.doors is not None and all(door.prize != prize.id for door in doors):
            problems.warn(at, "nobody can win this, since it is behind no door.")
        if prize.link_to_tea and campaign.doors is None:
            problems.warn((*at, "link_to_tea"), "this does nothing in a campaign with no doors.")
    for index, door in enumerate(doors):
        at = (*place, "doors", index)
        if door.prize and door.prize not in ids:
            message = f'the campaign has no prize with the id "{door.prize}".'
            problems.error((*at, "prize"), message, did_you_mean(door.prize, ids) or "")
        if door.code and not door.prize:
            problems.error((*at, "code"), f"the code {door.code} has no prize. Choose one.")
    if (count := sum(bool(door.prize) for door in doors)) > MAX_REWARDS:
        message = f"{count} doors with prizes is over the limit of {MAX_REWARDS}. Remove some."
        problems.error((*place, "doors"), message)


def _check_teas(
    problems: Problems, place: Place, campaign: CampaignConfig, config: ShopConfig, today: date
) -> None:
    def report_unknown(at: Place, name: str) -> None:
        likely = did_you_mean(name, [tea.name for tea in config.tea]) or ""
        problems.error(at, f'you have no tea "{name}". Choose another.', likely)

    known = tea_indexes(config.tea) if campaign.featured else {}
    for name in campaign.featured or []:
        if tea_key(name) not in known:
            report_unknown((*place, "featured"), name)
    dates = dates_of(campaign)
    for tea in (config.tea[index] for index in campaign.featured_indexes):
        if dates and not all(is_within_season(dates_of_tea(tea), day) for day in dates):
            message = f"{tea.name} is out of season on some of these days, and is not dealt then."
            problems.warn((*place, "featured"), message)
    teas_by_day: dict[str, int] = {}
    linked = [prize.id for prize in campaign.reward if prize.link_to_tea and not prize.link]
    for index, door in enumerate(campaign.doors or []):
        at = (*place, "doors", index, "tea")
        if door.tea_index is None:
            if door.tea:
                report_unknown(at, door.tea)
        elif runs_on(campaign, door.day) and door.day >= str(today):
            tea, day = config.tea[door.tea_index], date.fromisoformat(door.day)
            if not is_within_season(dates_of_tea(tea), day):
                message = (
                    f"{tea.name} is out of season on {in_words(day)}, and is dealt all the same."
                )
                problems.warn(at, f"{message} Choose another, or change its days.")
            if teas_by_day.setdefault(door.day, door.tea_index) != door.tea_index:
                problems.warn(
                    at, f"{in_words(day)} already has a door, whose tea is the one shown."
                )
            if door.prize in linked and not tea.link:
                problems.warn(at, f"{tea.name} has no link, so this door’s ticket has none.")
