"""Stores the counter's top ten, plays and prizes for each day. Only counter mode loads this."""

from collections.abc import Iterable
from datetime import date
from typing import Any, NamedTuple

from ..storage.parsers import as_count, as_dict, as_list
from ..storage.records import ReadableStorage, Records

PLACES, LONGEST_NAME = 10, 12
DAYS_KEPT = 90
NAMES_KEPT = 100  # Those below the top ten move up when staff remove a name.


class TopTenEntry(NamedTuple):
    moves: int
    milliseconds: int
    game: str  # the game's id
    name: str

    @property
    def score(self) -> tuple[int, int]:
        return self.moves, self.milliseconds


class CounterDay(NamedTuple):
    plays: int
    wins: int
    prizes: dict[str, int]  # how many were won, by the prize's name, which has no code
    ranked: list[TopTenEntry]

    @property
    def top(self) -> list[TopTenEntry]:
        return self.ranked[:PLACES]


def _read_day(stored: dict[str, Any]) -> CounterDay:
    top = []
    for row in as_list(stored.get("top")):
        match row:
            case [int(moves), int(milliseconds), str(game), str(name)]:
                top.append(TopTenEntry(moves, milliseconds, game, name[:LONGEST_NAME]))
    prizes = {words: as_count(count) for words, count in as_dict(stored.get("prizes")).items()}
    return CounterDay(
        as_count(stored.get("plays")), as_count(stored.get("wins")), prizes, top[:NAMES_KEPT]
    )


class CounterLog:
    def __init__(self, stored: ReadableStorage, shop_id: str) -> None:
        # No shop's id has a #, so these records are apart from every player's.
        self.records = Records(stored, f"{shop_id}#counter")

    def on(self, day: date) -> CounterDay:
        return _read_day(as_dict(self.records.read("days", as_dict).get(str(day))))

    def record_play(self, day: date) -> None:
        self._change(day, plays=self.on(day).plays + 1)

    def record_win(self, day: date, prizes: Iterable[str]) -> None:
        so_far = self.on(day)
        counts = {words: so_far.prizes.get(words, 0) + 1 for words in prizes}
        self._change(day, wins=so_far.wins + 1, prizes=so_far.prizes | counts)

    def has_room_for(self, day: date, entry: TopTenEntry) -> bool:
        """Whether the entry makes the top ten. In a tie, the earlier player stays ahead."""
        return sum(each.score <= entry.score for each in self.on(day).top) < PLACES

    def add_to_top_ten(self, day: date, entry: TopTenEntry) -> None:
        name = " ".join(entry.name.split())[:LONGEST_NAME]
        others = [each for each in self.on(day).ranked if each.game != entry.game]
        if name:
            ranked = sorted([*others, entry._replace(name=name)], key=lambda each: each.score)
            self._change(day, ranked=ranked[:NAMES_KEPT])

    def remove(self, day: date, game: str) -> None:
        self._change(day, ranked=[each for each in self.on(day).ranked if each.game != game])

    def _change(self, day: date, **values: Any) -> None:
        plays, wins, prizes, ranked = self.on(day)._replace(**values)
        stored = self.records.read("days", as_dict)
        # Only totals outlast their day, since the names are customers'.
        days: dict[str, object] = {key: as_dict(each) | {"top": []} for key, each in stored.items()}
        days[str(day)] = {"plays": plays, "wins": wins, "prizes": prizes, "top": ranked}
        self.records.put("days", dict(list(days.items())[-DAYS_KEPT:]))
