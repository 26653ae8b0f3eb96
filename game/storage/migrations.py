"""Each stored record's version, and the way up from every released one.

A release ignores a record with a higher version, and cannot write to it. So a record that an
earlier release still earns into keeps its key and version, and what is new gets a new key.
A shop can then roll back and forward again, and its customers keep what they earned in both.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from .stored import as_dict

if TYPE_CHECKING:
    from .records import Records


def _game_by_cards(game: dict[str, Any]) -> dict[str, Any]:
    """Version 1 held one game for all modes, laid out as names."""
    layout = game["layout"]
    names = list(dict.fromkeys(layout))
    cards = [names.index(name) + len(names) * (name in layout[:n]) for n, name in enumerate(layout)]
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


# By the kind of record, which is its key up to a colon: the steps from version 1, 2, …
STEPS: dict[str, list[Callable[[Any], Any]]] = {"game": [_game_by_cards]}


def version_of(key: str) -> int:
    return 1 + len(STEPS.get(key.partition(":")[0], ()))


def upgrade(key: str, version: object, data: Any) -> Any:
    """The data in today's form, or None if it is damaged or from a later release."""
    if type(version) is not int or not 1 <= version <= version_of(key):
        return None
    try:
        for step in STEPS.get(key.partition(":")[0], [])[version - 1 :]:
            data = step(data)
    except (LookupError, TypeError):
        return None
    return data


def move_the_saved_game(records: "Records") -> None:
    """From the one key of version 1 to its mode's. A game that is there waits behind Undo."""
    game = as_dict(as_dict(records.get("game")).get("game"))
    mode, day = game.get("mode"), game.get("day")
    if not (isinstance(mode, str) and isinstance(day, str)):
        return
    displaced = as_dict(records.get(f"game:{mode}")).get("game")
    records.put(f"game:{mode}", {"game": game, "previous": displaced})
    records.put("resume", mode)
    if mode == "daily":
        attempts = as_dict(records.get("attempts"))
        is_first = attempts.get(day, game["id"]) == game["id"] and records.get("daily") != day
        records.put("attempts", attempts | {day: game["id"] if is_first else ""})
    records.put("game", None)
