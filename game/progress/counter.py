"""Stores the counter's top ten, plays and prizes for each day. Only counter mode loads this."""

from collections.abc import Iterable
from datetime import date
from typing import Any, NamedTuple

from ..days import days_later, read_days
from ..rewards.offers import Offer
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
    given: dict[str, int]  # the same, by the offer's id

    @property
    def top(self) -> list[TopTenEntry]:
        return self.ranked[:PLACES]


def _read_day(stored: dict[str, Any]) -> CounterDay:
    top = []
    for row in as_list(stored.get("top")):
        match row:
            case [int(moves), int(milliseconds), str(game), str(name)]:
                top.append(TopTenEntry(moves, milliseconds, game, name[:LONGEST_NAME]))
    plays, wins = as_count(stored.get("plays")), as_count(stored.get("wins"))
    prizes, given = _read_counts(stored.get("prizes")), _read_counts(stored.get("given"))
    return CounterDay(plays, wins, prizes, top[:NAMES_KEPT], given)


def _read_counts(stored: object) -> dict[str, int]:
    return {name: as_count(count) for name, count in as_dict(stored).items()}


def _with_one_more(counts: dict[str, int], names: Iterable[str]) -> dict[str, int]:
    return counts | {name: counts.get(name, 0) + 1 for name in names}


def total_of(days: Iterable[CounterDay]) -> CounterDay:
    plays, wins, prizes = 0, 0, dict[str, int]()
    for day in days:
        plays, wins = plays + day.plays, wins + day.wins
        prizes |= {name: prizes.get(name, 0) + count for name, count in day.prizes.items()}
    return CounterDay(plays, wins, prizes, [], {})


class CounterLog:
    def __init__(self, stored: ReadableStorage, shop_id: str) -> None:
        # No shop's id has a #, so these records are apart from every player's.
        self.records = Records(stored, f"{shop_id}#counter")

    def on(self, day: date) -> CounterDay:
        return _read_day(as_dict(self.records.read("days", as_dict).get(str(day))))

    def recent_days(self, today: date) -> dict[date, CounterDay]:
        """Returns the days with play among the last 90, the latest first."""
        days = sorted(read_days(list(self.records.read("days", as_dict))), reverse=True)
        return {day: self.on(day) for day in days if days_later(today, -DAYS_KEPT) < day <= today}

    def record_play(self, day: date) -> None:
        self._change(day, plays=self.on(day).plays + 1)

    def record_win(self, day: date, offers: list[Offer]) -> None:
        so_far = self.on(day)
        prizes = _with_one_more(so_far.prizes, (offer.teaser for offer in offers))
        given = _with_one_more(so_far.given, (offer.id for offer in offers))
        self._change(day, wins=so_far.wins + 1, prizes=prizes, given=given)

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
        plays, wins, prizes, ranked, given = self.on(day)._replace(**values)
        stored = self.records.read("days", as_dict)
        # Only totals outlast their day, since the names are customers'.
        days: dict[str, object] = {key: as_dict(each) | {"top": []} for key, each in stored.items()}
        days[str(day)] = {
            "plays": plays,
            "wins": wins,
            "prizes": prizes,
            "top": ranked,
            "given": given,
        }
        self.records.put("days", dict(list(days.items())[-DAYS_KEPT:]))
