"""Keeping best results and tallies of wins, and showing them as tables."""

from collections.abc import Iterator
from typing import Any

from game import records, versus
from game.deals import Deal
from game.options import LEVELS
from game.stored import is_count
from ui.clock import minutes_and_seconds, today
from ui.context import Context
from ui.dom import Element, make
from ui.storage import Store

CATEGORIES = ("solo", "daily", "two", *(f"computer_{level}" for level in LEVELS))


def record(store: Store, deal: Deal, seconds: int) -> list[str]:
    """Count a finished game, and return the measures in which it set a record."""
    key = f"{deal.category}:{deal.game.pairs}"
    if deal.is_versus:
        winner = versus.leader(deal.game)
        store.write(f"wins:{key}", records.add_win(store.read(f"wins:{key}"), winner))
    if deal.mode == "computer" and not deal.is_a_win:
        return []
    stored = store.read(f"best:{key}")
    best, beaten = records.add_result(stored, today(), moves=deal.game.moves, seconds=seconds)
    store.write(f"best:{key}", best)
    return beaten


def finish_daily(store: Store, deal: Deal) -> bool:
    """Note a finished daily deal. True if it was finished before, and so its layout was known."""
    if deal.mode != "daily":
        return False
    is_replay: bool = store.read("daily") == deal.day
    store.write("daily", deal.day)
    return is_replay


def best_round(store: Store) -> int:
    stored = store.read("best:simon")
    return stored if is_count(stored) else 0


def record_round(store: Store, reached: int) -> None:
    if reached > best_round(store):
        store.write("best:simon", reached)


def clear(store: Store) -> None:
    for key in store.keys("best:") | store.keys("wins:"):
        store.write(key, None)


def tables(context: Context) -> list[Element]:
    text = context.text
    found = []
    for category in CATEGORIES:
        if rows := list(_rows(context, category)):
            titles = ["size", "best_moves", "best_seconds"]
            head = make("tr", "", *(make("th", "", text(key), scope="col") for key in titles))
            caption = make("caption", "", text(f"mode_{category}"))
            found.append(
                make("table", "", caption, make("thead", "", head), make("tbody", "", *rows))
            )
    if reached := best_round(context.store):
        found.append(make("div", "", text("simon_record", count=reached)))
    return found


def tally(context: Context, category: str, pairs: int) -> str:
    wins = records.read_wins(context.store.read(f"wins:{category}:{pairs}"))
    wording = "tally_two" if category == "two" else "tally_computer"
    return context.text(wording, **wins) if any(wins.values()) else ""


def _rows(context: Context, category: str) -> Iterator[Element]:
    keys = context.store.keys(f"best:{category}:") | context.store.keys(f"wins:{category}:")
    sizes = (key.rpartition(":")[2] for key in keys)
    for pairs in sorted({int(size) for size in sizes if size.isdecimal() and len(size) < 4}):
        best = records.read_best(context.store.read(f"best:{category}:{pairs}"))
        wins = tally(context, category, pairs)
        if best or wins:
            size = make("th", "", context.text.size(pairs), make("small", "", wins), scope="row")
            yield make("tr", "", size, *(_cell(context, key, best) for key in records.MEASURES))


def _cell(context: Context, measure: str, best: dict[str, dict[str, Any]]) -> Element:
    if measure not in best:
        return make("td", "", "–")
    value, day = best[measure]["value"], best[measure]["day"]
    shown = minutes_and_seconds(value) if measure == "seconds" else str(value)
    return make(
        "td", "", shown, make("small", "", make("time", "", context.text.date(day), datetime=day))
    )
