"""Teas that are kept to their days, or featured on some."""

from collections.abc import Sequence
from datetime import date

from .page_data import Tea


def featured_days(tea: Tea) -> list[str]:
    """On which it is the tea of the day: those it is featured on, or the only one that it has."""
    is_for_one_day = "start" in tea and tea["start"] == tea.get("until")
    return [tea["start"]] if is_for_one_day else tea.get("featured_on", [])


def is_in_season(tea: Tea, day: date) -> bool:
    """Days in this spelling sort as they follow each other."""
    today = str(day)
    is_within_dates = tea.get("start", today) <= today <= tea.get("until", today)
    return is_within_dates or today in featured_days(tea)


def in_season(teas: Sequence[Tea], day: date) -> list[Tea]:
    """All of them, on a day that would otherwise have no game."""
    available = [tea for tea in teas if is_in_season(tea, day)]
    return available if len(available) > 1 else list(teas)
