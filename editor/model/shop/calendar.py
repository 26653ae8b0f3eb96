"""Reads and edits the shop's calendar: the days that have their own tea or prize."""

from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple

from editor.model.shop import edits
from editor.model.shop.read_config import config_of
from game import days
from game.rewards.offers import Where
from tea_memory.problems import Place, ValidationError
from tea_memory.schema.sections import MAX_REWARDS
from tea_memory.site.source import ShopSource

Prize = dict[str, Any]  # an offer as it is written, without what ties it to a day
OF_ITS_DAY = ("id", "from", "until", "repeat")
MOST_DAYS, USUAL_DAYS = 45, 24
TICKET_LASTS = 7  # days. Without a limit, a one-day offer's ticket would end that very night.


class Calendar(NamedTuple):
    teas: dict[date, int]  # Each day's tea and offer are indexes into the shop's lists.
    offers: dict[date, int]
    prizes: list[Prize]  # the shop's distinct prizes

    @classmethod
    def of(cls, source: ShopSource) -> "Calendar":
        config, prizes = config_of(source), list[Prize]()
        teas = {
            day: index
            for index, tea in reversed(list(enumerate(config.tea)))
            for day in days.read_days(tea.featured_on)
        }
        offers = {
            day: index
            for index, offer in reversed(list(enumerate(config.reward)))
            if offer.start == offer.until
            and offer.where != Where.COUNTER
            and (day := days.read_day(offer.start))
        }
        for prize, offer in zip(
            map(prize_of, source.document.listed("reward")), config.reward, strict=False
        ):
            if prize not in prizes and offer.where != Where.COUNTER:
                prizes.append(prize)
        return cls(teas, offers, prizes)

    def days_to_show(self, today: date) -> tuple[date, date]:
        """The first and last day of the next run. A lone day far from it is not part of it."""
        planned = {*self.teas, *self.offers}
        runs = [run for run in days.runs_of_days(planned) if run[-1] >= today]
        coming = [day for day in (runs[0] if runs else sorted(planned)) if day >= today]
        if not coming:
            return today, days.days_later(today, USUAL_DAYS - 1)
        latest = days.days_later(coming[0], MOST_DAYS - 1)
        return coming[0], max(day for day in coming if day <= latest)


def prize_of(offer: Mapping[str, Any]) -> Prize:
    kept = {key: value for key, value in offer.items() if key not in OF_ITS_DAY}
    return kept | {"valid_days": offer.get("valid_days", TICKET_LASTS)}


def with_teas(source: ShopSource, chosen: Mapping[date, int | None]) -> ShopSource:
    changes: dict[Place, object] = {}
    for index, tea in enumerate(config_of(source).tea):
        before = days.read_days(tea.featured_on)
        kept = [day for day in before if day not in chosen]
        after = sorted([*kept, *(day for day, wanted in chosen.items() if wanted == index)])
        if after != before:
            changes["tea", index, "featured_on"] = after or None
    return edits.with_values(source, changes)


def with_prizes(source: ShopSource, chosen: Mapping[date, Prize | None], secret: str) -> ShopSource:
    """Sets each day's prize. A new offer goes first, so that no other offer takes its wins."""
    offers, written = Calendar.of(source).offers, source.document.listed("reward")
    changes: dict[Place, object] = {}
    gone, new = [], []
    for day, prize in sorted(chosen.items()):
        index = offers.get(day)
        if index is None and prize:
            dated = {"from": day, "until": day, "repeat": "never", "id": f"{secret}-{day}"}
            new.append(prize_of(prize) | dated)
        elif index is not None and prize:
            cleared = dict.fromkeys(prize_of(written[index]))
            changes |= {("reward", index, k): v for k, v in (cleared | prize_of(prize)).items()}
        elif index is not None:
            gone.append(index)
    count = len(written) - len(gone)
    if count + len(new) > MAX_REWARDS:
        raise ValidationError(f"The game takes {MAX_REWARDS} offers. Remove some that are over.")
    source = edits.without(edits.with_values(source, changes), "reward", *gone)
    source = edits.with_added(source, "reward", *new)
    for number in range(len(new)):
        source = edits.with_moved(source, "reward", count + number, number)
    return source
