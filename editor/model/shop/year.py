"""Lays out what has dates over the next twelve months: campaigns, offers and seasonal teas."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from editor.model.shop.campaigns import title_of
from game.days import days_from_to, days_later, read_day
from game.setup.tea_dates import is_within_season
from tea_memory.problems import Place
from tea_memory.schema.dates import in_words
from tea_memory.schema.sections import ShopConfig, TeaConfig
from tea_memory.shop.teas.data import dates_of_tea
from tea_memory.toml.document import Document

DAYS_SHOWN = 366


class Dated(NamedTuple):
    place: Place
    name: str
    start: date | None
    until: date | None

    @property
    def when(self) -> str:
        if self.start and self.until:
            if self.start == self.until:
                return in_words(self.start)
            first = in_words(self.start).removesuffix(f" {self.until.year}")
            if first.endswith(f"{self.until:%B}"):
                first = str(self.start.day)
            return f"{first} to {in_words(self.until)}"
        if self.until:
            return f"Until {in_words(self.until)}"
        return f"From {in_words(self.start)}" if self.start else "No days yet"

    def is_over(self, today: date) -> bool:
        return bool(self.until and self.until < today)

    def share_of_year(self, today: date) -> tuple[float, float] | None:
        """Returns where its bar begins and ends, from 0 to 1, if it is within the twelve months."""
        first = max(0, ((self.start or today) - today).days)
        last = min(DAYS_SHOWN, (self.until - today).days + 1 if self.until else DAYS_SHOWN)
        has_days = self.start or self.until
        return (first / DAYS_SHOWN, last / DAYS_SHOWN) if has_days and first < last else None


def dated_items(document: Document, config: ShopConfig, today: date) -> list[Dated]:
    """Returns them in the order in which they begin."""
    items = []
    for index, campaign in enumerate(config.campaign[: len(document.listed("campaign"))]):
        days = read_day(campaign.start), read_day(campaign.until)
        items.append(Dated(("campaign", index), title_of(document, index), *days))
    for index, offer in enumerate(config.reward):
        if offer.start or offer.until:
            days = read_day(offer.start), read_day(offer.until)
            items.append(Dated(("reward", index), offer.message or "A reward", *days))
    for index, tea in enumerate(config.tea):
        if tea.start or tea.until:
            items.append(Dated(("tea", index), tea.name, *_next_season(tea, today)))
    return sorted(items, key=lambda item: item.start or date.min)


def _next_season(tea: TeaConfig, today: date) -> tuple[date | None, date | None]:
    start, until = read_day(tea.start), read_day(tea.until)
    if not (tea.yearly and start and until) or until >= today:
        return start, until
    dates, ahead = dates_of_tea(tea), days_from_to(today, days_later(today, 2 * DAYS_SHOWN))
    first = next((day for day in ahead if is_within_season(dates, day)), today)
    after = next((day for day in ahead if day > first and not is_within_season(dates, day)), None)
    return first, after and days_later(after, -1)


def month_starts(today: date) -> Iterator[tuple[date, float]]:
    """Yields the first day of each of the twelve months, and its place from 0 to 1."""
    for count, day in enumerate(days_from_to(today, days_later(today, DAYS_SHOWN - 1))):
        if day.day == 1:
            yield day, count / DAYS_SHOWN
