"""Decides on which days a tea is in season, or is the tea of the day."""

from collections.abc import Sequence
from datetime import date

from .page_data import Tea


def featured_days(tea: Tea) -> list[str]:
    """Returns the days on which a tea is the tea of the day. A one-day tea is so on that day."""
    is_for_one_day = "start" in tea and tea["start"] == tea.get("until")
    listed = tea.get("featured_on", [])
    return [tea["start"], *listed] if is_for_one_day else listed


def is_within_season(tea: Tea, day: date) -> bool:
    """Days as YYYY-MM-DD or as MM-DD compare correctly as text."""
    today = str(day)
    start, until = tea.get("start", today), tea.get("until", today)
    if not tea.get("yearly") or today < start:
        return start <= today <= until
    start, today, until = start[5:], today[5:], until[5:]
    if start <= until:
        return start <= today <= until
    return today >= start or today <= until  # The season spans New Year.


def is_in_season(tea: Tea, day: date) -> bool:
    """Whether a tea can be dealt on this day."""
    return is_within_season(tea, day) or str(day) in featured_days(tea)


def in_season(teas: Sequence[Tea], day: date) -> list[Tea]:
    """Returns the teas in season, or all the teas if too few are in season for a game."""
    available = [tea for tea in teas if is_in_season(tea, day)]
    return available if len(available) > 1 else list(teas)
