"""Upgrades a stored record from any released version to the current one.

A release ignores a record with a higher version, and never writes to it.
"""

from collections.abc import Callable
from typing import Any


def _game_by_cards(game: dict[str, Any]) -> dict[str, Any]:
    """Version 1 held one game for all modes, laid out as names."""
    layout = game["layout"]
    names = list(dict.fromkeys(layout))
    cards: list[int] = []
    for name in layout:
        card = names.index(name)
        if card in cards:  # The second cards of all pairs are numbered after the first.
            card += len(names)
        cards.append(card)
    return {
        "game": game
        | {
            "id": f"{game['day']} {cards}",
            "teas": [[name, name, None] for name in names],
            "layout": cards,
            "miss_showing": False,
            "columns": 0,
            "minute": 0,
        }
    }


# The upgrade steps from version 1, 2, …, by the record's key up to any colon.
STEPS: dict[str, list[Callable[[Any], Any]]] = {"game": [_game_by_cards]}


def version_of(key: str) -> int:
    return 1 + len(STEPS.get(key.partition(":")[0], ()))


def upgrade(key: str, version: object, data: Any) -> object:
    """Returns the data in its current form, or None if it is damaged or from a later release."""
    if type(version) is not int or not 1 <= version <= version_of(key):
        return None
    try:
        for step in STEPS.get(key.partition(":")[0], [])[version - 1 :]:
            data = step(data)
    except (LookupError, TypeError):
        return None
    return data
