"""Edits a shop's campaigns: a new one, a copy for the next year, and the doors of a calendar."""

from calendar import monthrange
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from functools import partial
from itertools import cycle
from typing import Any, NamedTuple

from editor.model.shop import edits
from editor.model.shop.read_config import config_of
from editor.model.shop.translations import fallback
from game.days import days_later, read_day
from tea_memory.importing.products import slug
from tea_memory.problems import Place
from tea_memory.schema.dates import day_of
from tea_memory.schema.sections import MAX_DOORS, CampaignConfig, DoorConfig
from tea_memory.shop.campaigns.resolving import next_running_day, runs_on
from tea_memory.shop.languages import languages_of
from tea_memory.site.source import ShopSource
from tea_memory.toml.document import Document

UNFINISHED_CODE = ""  # The builder refuses it, so a copy is not published without its new codes.


def title_of(document: Document, index: int) -> str:
    title = fallback(document.get(("campaign", index, "title")), languages_of(document))
    is_calendar = document.get(("campaign", index, "doors")) is not None
    return title or ("Calendar" if is_calendar else "A campaign with no title")


def _new_id(title: str, secret: str) -> str:
    """The shop's statistics show the id. With the secret, no removed campaign can have had it."""
    return f"{slug(title)[:40].strip('-') or 'campaign'}-{secret}"


def with_new_campaign(source: ShopSource, title: str, has_doors: bool, secret: str) -> ShopSource:
    table: dict[str, object] = {
        "id": _new_id(title, secret),
        "title": title,
        "doors": [] if has_doors else None,
    }
    return edits.with_added(source, "campaign", table)


def with_run_again(source: ShopSource, index: int, today: date, secret: str) -> ShopSource:
    """Adds a copy in the first year that is still to come, with new ids and without its codes."""
    document, campaign = source.document, config_of(source).campaign[index]
    start, until = date.fromisoformat(campaign.start), date.fromisoformat(campaign.until)
    moved = _to_next_run(start, today, keeps_weekdays=bool(campaign.weekdays))
    copy = dict(document.get(("campaign", index)))
    copy |= {"from": moved(start), "until": moved(until), "reward": None}
    copy["id"] = _new_id(title_of(document, index), f"{copy['from'].year}-{secret}")
    prizes = list(map(_without_code, document.listed("campaign", index, "reward")))
    if campaign.doors is not None:
        doors = _doors_moved(document.listed("campaign", index, "doors"), moved)
        copy["doors"] = [_without_code({k: v for k, v in d.items() if k != "id"}) for d in doors]
    place = ("campaign", len(document.listed("campaign")), "reward")
    return source._replace(
        document=document.with_added("campaign", copy).with_inner_tables(place, prizes)
    )


def _to_next_run(start: date, today: date, keeps_weekdays: bool) -> Callable[[date], date]:
    """Returns what moves each day: to the same date in a later year, or to the nearest weekday."""
    years = max(1, today.year - start.year)
    if _years_later(start, years) < today:
        years += 1
    if keeps_weekdays:
        weeks = round((_years_later(start, years) - start).days / 7)
        return partial(days_later, count=7 * weeks)
    return partial(_years_later, years=years)


def _years_later(day: date, years: int) -> date:
    year = day.year + years
    return date(year, day.month, min(day.day, monthrange(year, day.month)[1]))


def _without_code(table: Mapping[str, Any]) -> dict[str, Any]:
    return {key: UNFINISHED_CODE if key == "code" else value for key, value in table.items()}


def unfinished_codes(document: Document, index: int) -> Iterator[Place]:
    for name in ("reward", "doors"):
        for at, table in enumerate(document.listed("campaign", index, name)):
            if table.get("code") == UNFINISHED_CODE:
                yield "campaign", index, name, at, "code"


def with_prize_moved_up(source: ShopSource, index: int, prize: int) -> ShopSource:
    place = ("campaign", index, "reward")
    order = list(range(len(source.document.listed(*place))))
    order.insert(prize - 1, order.pop(prize))
    return source._replace(document=source.document.with_inner_tables(place, order))


def first_rival(campaigns: list[CampaignConfig], index: int) -> int | None:
    """Returns the first campaign above this one that shares days with it."""
    own = campaigns[index]
    above = enumerate(campaigns[:index] if own.start else [])
    return next((at for at, c in above if c.start <= own.until and own.start <= c.until), None)


# Doors


def _doors_moved(
    doors: list[dict[str, Any]], moved: Callable[[date], date]
) -> list[dict[str, Any]]:
    days = (day_of(door.get("day")) for door in doors)
    both = zip(doors, days, strict=True)
    return [door | {"day": moved(day)} if day else door for door, day in both]


def doors_moved_with(document: Document, first_day: Place, new: object) -> dict[Place, object]:
    """A door that names its day moves with the campaign's first day, as the others do."""
    place = (*first_day[:2], "doors")
    before, after, doors = day_of(document.get(first_day)), day_of(new), document.listed(*place)
    if not (before and after and any("day" in door for door in doors)):
        return {}
    return {place: _doors_moved(doors, partial(days_later, count=(after - before).days))}


class DoorRow(NamedTuple):
    day: date
    keys: DoorConfig
    is_open: bool  # whether the campaign runs on its day


def door_rows(campaign: CampaignConfig) -> list[DoorRow]:
    """Returns the written doors, and then an empty one for each running day that is left."""
    start, doors = read_day(campaign.start), campaign.doors or []
    if not (start and campaign.until):
        return []
    rows = [DoorRow(date.fromisoformat(d.day), d, runs_on(campaign, d.day)) for d in doors]
    day = next_running_day(campaign, rows[-1].day if rows else days_later(start, -1))
    while str(day) <= campaign.until and len(rows) < MAX_DOORS:
        rows.append(DoorRow(day, DoorConfig(), runs_on(campaign, str(day))))
        day = next_running_day(campaign, day)
    return rows


def with_doors(
    source: ShopSource, index: int, changes: Mapping[int, Mapping[str, object]]
) -> ShopSource:
    """Sets the keys of doors, by their rows. None removes a key."""
    doors = []
    written = source.document.listed("campaign", index, "doors")
    for at, row in enumerate(door_rows(config_of(source).campaign[index])):
        door = {**(written[at] if at < len(written) else {}), **changes.get(at, {})}
        if not door.get("prize"):
            door.pop("code", None)
        doors.append(({key: value for key, value in door.items() if value is not None}, row))
    while doors and not doors[-1][1].is_open and doors[-1][0].keys() <= {"day", "id"}:
        doors.pop()
    return edits.with_values(source, {("campaign", index, "doors"): [door for door, _ in doors]})


def with_doors_filled(source: ShopSource, index: int, key: str, values: list[str]) -> ShopSource:
    """Gives the values, in turn, to the doors that have no tea, or no prize."""
    rows = door_rows(config_of(source).campaign[index])
    empty = (at for at, row in enumerate(rows) if row.is_open and not getattr(row.keys, key))
    chosen = zip(empty, cycle(values), strict=False)
    return with_doors(source, index, {at: {key: value} for at, value in chosen})
