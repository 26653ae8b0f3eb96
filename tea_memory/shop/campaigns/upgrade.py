"""Turns an old shop file's calendar, a run of one-day rewards and teas, into a campaign.

A build reads the file as if it had the campaign. The editor and `check --fix` write it there.
"""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import Any

from game.days import days_later, read_day, read_days
from tea_memory.problems import Place
from tea_memory.schema.sections import CampaignConfig, DoorConfig, ShopConfig
from tea_memory.shop.teas.data import own_days_of
from tea_memory.shop.teas.ids import tea_id, tea_indexes, tea_key
from tea_memory.toml.document import Document

SHORTEST_RUN = 3  # days
LONGEST_GAP = 7  # days from one door to the next
MOST_DAYS = 150  # in one calendar, which keeps it within a campaign's limits


def inferred_calendars(config: ShopConfig) -> list[CampaignConfig]:
    if not config.infer_calendars:
        return []
    teas: dict[date, int] = {}
    for index, tea in enumerate(config.tea):
        for day in read_days(own_days_of(tea)):
            teas.setdefault(day, index)
    rewards = {
        index: date.fromisoformat(offer.start)
        for index, offer in enumerate(config.reward)
        if offer.start and offer.start == offer.until and offer.where != "counter"
    }
    written = [each for each in config.campaign if each.doors is not None]
    days = (
        day
        for day in {*teas, *rewards.values()}
        if not any(each.start <= str(day) <= each.until for each in written)
    )
    return [
        CampaignConfig(
            id=f"calendar-{run[0]}",
            start=str(run[0]),
            until=str(run[-1]),
            doors=[DoorConfig(day=str(day), tea_index=teas.get(day)) for day in run],
            own_rewards=[index for index, day in rewards.items() if day in run],
        )
        for run in _runs_of(days)
    ]


def _runs_of(days: Iterable[date]) -> list[list[date]]:
    groups: list[list[date]] = []
    for day in sorted(days):
        if groups and (day - groups[-1][-1]).days <= LONGEST_GAP:
            groups[-1].append(day)
        else:
            groups.append([day])
    runs = (group for group in groups if len(group) >= SHORTEST_RUN)
    return [run[at : at + MOST_DAYS] for run in runs for at in range(0, len(run), MOST_DAYS)]


def with_calendars_written(document: Document, config: ShopConfig) -> Document:
    """The document's rewards must have their ids, which the doors take over with the tickets."""
    calendars = config.campaign[len(document.listed("campaign")) :]
    if not calendars or not isinstance(document.data.get("campaign", []), list):
        return document
    edited = document
    for calendar in calendars:
        edited = _with_campaign(edited, config, calendar)
    edited = edited.with_values(_days_left_to_teas(config, calendars))
    edited = edited.without("reward", *(at for each in calendars for at in each.own_rewards))
    lines = edited.text.split("\n")
    lost = [
        line for line in document.text.split("\n") if line.startswith("#") and line not in lines
    ]
    return replace(edited, text=edited.text + "".join(f"{line}\n" for line in lost))


def _with_campaign(document: Document, config: ShopConfig, calendar: CampaignConfig) -> Document:
    prizes: list[dict[str, Any]] = []
    doors: list[dict[str, object]] = []
    expected = date.fromisoformat(calendar.start)
    for door in calendar.doors or []:
        day = date.fromisoformat(door.day)
        tea = {} if door.tea_index is None else {"tea": _reference_to(config, door.tea_index)}
        rewards = [at for at in calendar.own_rewards if config.reward[at].start == door.day]
        for reward in [document.get(("reward", at)) for at in rewards] or [None]:
            doors.append({**tea} if day == expected else {"day": day, **tea})
            expected = days_later(day, 1)
            if reward is None:
                continue
            prize = {key: reward[key] for key in reward if key not in ("id", "from", "until")}
            if prize not in prizes:
                prizes.append(prize)
            doors[-1] |= {"prize": f"prize-{prizes.index(prize) + 1}", "id": reward["id"]}
    days = {"from": read_day(calendar.start), "until": read_day(calendar.until)}
    place = ("campaign", len(document.listed("campaign")), "reward")
    document = document.with_added("campaign", {"id": calendar.id, **days, "doors": doors})
    numbered = [{"id": f"prize-{number}"} | prize for number, prize in enumerate(prizes, 1)]
    return document.with_inner_tables(place, numbered)


def _reference_to(config: ShopConfig, index: int) -> str:
    """A tea's name reads best, unless it could be taken for another tea."""
    tea = config.tea[index]
    return str(tea.name) if tea_indexes(config.tea).get(tea_key(tea.name)) == index else tea_id(tea)


def _days_left_to_teas(config: ShopConfig, calendars: list[CampaignConfig]) -> dict[Place, object]:
    moved = {(door.tea_index, door.day) for each in calendars for door in each.doors or []}
    changes: dict[Place, object] = {}
    for index, tea in enumerate(config.tea):
        kept = [day for day in tea.featured_on or [] if (index, day) not in moved]
        if kept != (tea.featured_on or []):
            changes["tea", index, "featured_on"] = read_days(kept) or None
        # A one-day tea keeps its day, from which a removed calendar would be inferred again.
        if tea.start == tea.until and (index, tea.start) in moved:
            changes["infer_calendars",] = False
    return changes
