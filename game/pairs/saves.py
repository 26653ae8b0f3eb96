"""A save is the deal and the flips. Loading replays them, so an impossible game cannot load."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..days import is_day
from ..setup.options import LEVELS, MODES, Menu
from ..setup.shop import Tea
from ..storage.stored import is_count
from .cards import pack
from .deal import HOST_DECK, Deal, hosts_tea
from .rules import check_names

SET_UP = ("id", "mode", "level", "deck", "day")
COUNTS = ("milliseconds", "minute", "columns")


def dump(deal: Deal, menu: Menu) -> dict[str, Any]:
    places = {tea["id"]: place for place, tea in enumerate(menu.decks.get(deal.deck, []))}
    teas = [card.pair for card in sorted(deal.cards)[: deal.game.pairs]]
    return {key: getattr(deal, key) for key in SET_UP + COUNTS} | {
        "teas": [[tea["id"], tea["name"], places.get(tea["id"])] for tea in teas],
        "layout": [card.id for card in deal.cards],
        "flips": list(deal.game.flips),
        "miss_showing": deal.game.locked,
    }


def load(saved: Any, menu: Menu) -> Deal | None:
    """None if it is damaged, or if the shop has withdrawn its deck."""
    try:
        names = [name for _, name, _ in saved["teas"]]
        check_names(names)
        if saved["deck"] == HOST_DECK:
            cards = pack([hosts_tea(name, menu) for name in names])
        else:
            cards = pack(_as_listed_today(saved["teas"], menu.decks[saved["deck"]]))
        if not (
            sorted(saved["layout"]) == list(range(len(cards)))
            and isinstance(saved["id"], str)
            and isinstance(saved["flips"], list)
            and (saved["mode"] in MODES and saved["level"] in LEVELS and is_day(saved["day"]))
        ):
            return None
        deal = Deal(cards=[cards[n] for n in saved["layout"]], **{k: saved[k] for k in SET_UP})
        for position in saved["flips"]:
            deal.game.flip_back()
            if not deal.game.flip(position):
                return None
        if saved["miss_showing"] is not True:
            deal.game.flip_back()
    except (LookupError, TypeError, ValueError):
        return None
    # A damaged count is no reason to lose the game.
    counts = [value if is_count(value := saved.get(key)) else 0 for key in COUNTS]
    deal.milliseconds, deal.minute, columns = counts
    deal.columns = min(columns, len(cards))
    return deal


def time_of(saved: dict[str, Any]) -> int:
    milliseconds = saved.get("milliseconds")
    return milliseconds if is_count(milliseconds) else 0


def _as_listed_today(saved: Sequence[Any], deck: Sequence[Tea]) -> list[Tea]:
    """Each tea is known by its id, or its name, or its place. A withdrawn one keeps its name."""
    found: dict[int, Tea] = {}
    taken = set()
    indexes: list[Mapping[Any, Tea]] = [
        {tea["id"]: tea for tea in deck},
        {tea["name"]: tea for tea in deck},
        dict(enumerate(deck)),
    ]
    for clue, index in enumerate(indexes):
        for number, clues in enumerate(saved):
            tea = index.get(clues[clue])
            if tea and number not in found and tea["id"] not in taken:
                found[number] = tea
                taken.add(tea["id"])
    return [found.get(n) or Tea(id=id, name=name) for n, (id, name, _) in enumerate(saved)]
