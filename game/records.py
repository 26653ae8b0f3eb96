"""Best results, and tallies of wins."""

from typing import Any

from .stored import is_count, is_day

MEASURES = ("moves", "seconds")
TALLIES = ("first", "second", "draws")


def read_best(stored: Any) -> dict[str, dict[str, Any]]:
    """The sound entries of `{"moves": {"value": 9, "day": "2026-01-31"}, "seconds": ...}`."""
    entries = {key: stored.get(key) for key in MEASURES} if isinstance(stored, dict) else {}
    return {
        key: entry
        for key, entry in entries.items()
        if isinstance(entry, dict) and is_count(entry.get("value")) and is_day(entry.get("day"))
    }


def add_result(stored: Any, day: str, **result: int) -> tuple[dict[str, Any], list[str]]:
    """The best results with this one counted, and the measures in which it set a record."""
    best = read_best(stored)
    beaten = [key for key in MEASURES if key not in best or result[key] < best[key]["value"]]
    return best | {key: {"value": result[key], "day": day} for key in beaten}, beaten


def read_wins(stored: Any) -> dict[str, int]:
    stored = stored if isinstance(stored, dict) else {}
    return {key: stored[key] if is_count(stored.get(key)) else 0 for key in TALLIES}


def add_win(stored: Any, winner: int | None) -> dict[str, int]:
    wins = read_wins(stored)
    wins["draws" if winner is None else TALLIES[winner]] += 1
    return wins
