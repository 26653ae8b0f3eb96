"""Best results and tallies of wins: the sound part of a stored one, and two of them joined."""

from typing import TypedDict

from ..days import is_day
from ..storage.stored import as_dict, is_count

MEASURES = ("moves", "seconds")
TALLIES = ("first", "second", "draws")


class Mark(TypedDict):
    value: int
    day: str


Best = dict[str, Mark]
Tally = dict[str, int]


def read_best(stored: object) -> Best:
    marks = {measure: as_dict(as_dict(stored).get(measure)) for measure in MEASURES}
    return {
        measure: Mark(value=mark["value"], day=mark["day"])
        for measure, mark in marks.items()
        if is_count(mark.get("value")) and is_day(mark.get("day"))
    }


def improvements(best: Best, result: Best) -> Best:
    """The measures in which `result` sets a record. A tie is none."""
    return {
        measure: mark
        for measure, mark in result.items()
        if measure not in best or mark["value"] < best[measure]["value"]
    }


def read_tally(stored: object) -> Tally:
    counts = as_dict(stored)
    return {key: counts[key] if is_count(counts.get(key)) else 0 for key in TALLIES}


def swapped(tally: Tally) -> Tally:
    return tally | {"first": tally["second"], "second": tally["first"]}
