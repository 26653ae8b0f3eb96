"""Stores best results and tallies of wins."""

from datetime import date
from typing import NamedTuple

from ..days import read_day
from ..setup.choices import Level, Mode
from ..setup.options import Names
from ..storage.parsers import as_count, as_dict, is_count
from ..storage.records import Records

# Results are compared only within one category and one size.
CATEGORIES = (Mode.SOLO, Mode.DAILY, Mode.TWO, *(f"computer_{level}" for level in Level))
MEASURES = ("moves", "seconds")
NO_NAMES: Names = ("", "")


class BestValue(NamedTuple):
    value: int
    day: date


Best = dict[str, BestValue]  # by measure


class Tally(NamedTuple):
    first: int = 0
    second: int = 0
    draws: int = 0

    def swapped(self) -> "Tally":
        return Tally(self.second, self.first, self.draws)

    def plus(self, other: "Tally") -> "Tally":
        return Tally(self.first + other.first, self.second + other.second, self.draws + other.draws)


def read_best(stored: object) -> Best:
    best = {}
    for measure in MEASURES:
        record = as_dict(as_dict(stored).get(measure))
        if is_count(record.get("value")) and (day := read_day(record.get("day"))):
            best[measure] = BestValue(record["value"], day)
    return best


def stored_best(best: Best) -> dict[str, object]:
    return {key: {"value": record.value, "day": str(record.day)} for key, record in best.items()}


def improvements(best: Best, result: Best) -> Best:
    """Returns the measures in which `result` beats `best`. A tie does not count."""
    return {
        measure: record
        for measure, record in result.items()
        if measure not in best or record.value < best[measure].value
    }


def read_tally(stored: object) -> Tally:
    return Tally(*(as_count(as_dict(stored).get(side)) for side in Tally._fields))


def _read_rivals(stored: object) -> dict[Names, Tally]:
    rivals = {}
    for key, tally in as_dict(stored).items():
        first, _, second = key.partition("\n")
        rivals[first, second] = read_tally(tally)
    return rivals


class Results:
    def __init__(self, records: Records) -> None:
        self._records = records

    def best(self, category: str, pairs: int) -> Best:
        return self._records.read(f"best:{category}:{pairs}", read_best)

    def tally(self, category: str, pairs: int, names: Names = NO_NAMES) -> Tally:
        """Returns the wins, with the first of `names` as "first" whichever side they played."""
        if names == NO_NAMES:
            return self._records.read(f"wins:{category}:{pairs}", read_tally)
        rivals = self.rivals(pairs)
        key, is_swapped = _find_rivals(names, rivals)
        tally = rivals.get(key, Tally())
        return tally.swapped() if is_swapped else tally

    def rivals(self, pairs: int) -> dict[Names, Tally]:
        return self._records.read(f"rivals:{pairs}", _read_rivals)

    def sizes_played(self, category: str) -> list[int]:
        keys = self._records.keys(f"best:{category}:") | self._records.keys(f"wins:{category}:")
        sizes = (key.rpartition(":")[2] for key in keys)
        return sorted({int(size) for size in sizes if size.isdecimal() and len(size) < 4})

    @property
    def best_round(self) -> int:
        return self._records.read("best:simon", as_count)

    def record_best(self, category: str, pairs: int, result: Best) -> list[str]:
        """Stores a result's new records, and returns the measures in which it set one."""
        best = self.best(category, pairs)
        beaten = improvements(best, result)
        self._records.put(f"best:{category}:{pairs}", stored_best(best | beaten))
        return list(beaten)

    def record_winner(self, category: str, pairs: int, names: Names, side: int | None) -> None:
        """Adds a game to the tally. `side` is None for a draw."""
        game = Tally(first=int(side == 0), second=int(side == 1), draws=int(side is None))
        tally = self.tally(category, pairs, names).plus(game)
        if names == NO_NAMES:
            self._records.put(f"wins:{category}:{pairs}", tally._asdict())
            return
        rivals = self.rivals(pairs)
        key, is_swapped = _find_rivals(names, rivals)
        rivals[key] = tally.swapped() if is_swapped else tally
        stored = {"\n".join(names): each._asdict() for names, each in rivals.items()}
        self._records.put(f"rivals:{pairs}", stored)

    def record_round(self, reached: int) -> None:
        self._records.put("best:simon", max(reached, self.best_round))

    def clear(self) -> None:
        for start in ("best:", "wins:", "rivals:"):
            for key in self._records.keys(start):
                self._records.put(key, None)


def _find_rivals(names: Names, known: dict[Names, Tally]) -> tuple[Names, bool]:
    """Finds two players' key, in any letter case, and whether it has their names swapped."""
    folded = {(first.casefold(), second.casefold()): (first, second) for first, second in known}
    first, second = (name.casefold() for name in names)
    if (first, second) not in folded and (second, first) in folded:
        return folded[second, first], True
    return folded.get((first, second), names), False
