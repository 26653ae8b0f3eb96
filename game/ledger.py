"""All that a player has earned. A finished game goes in once, and its changes come out."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from .days import is_day, never_earlier
from .options import LEVELS
from .pairs import versus
from .pairs.deal import HOST_DECK, Deal
from .records import Records
from .results import TALLIES, Best, Mark, Tally, improvements, read_best, read_tally, swapped
from .shop import Prize, Shop
from .stored import as_dict, as_list, is_count

CATEGORIES = ("solo", "daily", "two", *(f"computer_{level}" for level in LEVELS))
# How many of each are remembered.
COUNTED_GAMES, ATTEMPTS, DAILY_RESULTS, STAMPED_DAYS = 30, 100, 3, 120

Names = tuple[str, str]


class Earned(NamedTuple):
    day: str
    records: list[str]  # the measures in which the game set one
    prizes: list[tuple[str, Prize]]  # each with its kind: "win" or "stamps"
    missed: int | None  # the move limit of a reward that it did not earn


class Ledger:
    def __init__(self, shop: Shop, records: Records) -> None:
        self._shop, self._records = shop, records

    def enter(self, deal: Deal, save: object, names: Names, today: str) -> Earned | None:
        """Count a finished game, or return None if it has been counted."""
        records, counted = self._records, as_list(self._records.get("counted"))
        if deal.id in counted:
            return None
        records.put("counted", [*counted, deal.id][-COUNTED_GAMES:])
        is_practice = self.is_practice(deal)
        if deal.mode == "daily":
            records.put("daily", deal.day)
            if not is_practice:
                self._remember("dailies", deal.day, save, DAILY_RESULTS)
        if deal.is_versus:
            self._count_win(deal, names)
        is_ranked = not is_practice and (deal.is_a_win or deal.mode != "computer")
        beaten = self._count_best(deal, today) if is_ranked else []
        if not deal.is_a_win:
            return Earned(today, beaten, [], None)
        prizes, missed = self._reward(deal, is_practice, today)
        return Earned(today, beaten, prizes + self._stamp(today), missed)

    # The daily deal

    def note_seen(self, deal: Deal) -> None:
        """The first game to show a day's cards is its one attempt. Any other game spoils that."""
        if deal.mode == "daily" and not self.daily_result(deal.day):
            self._remember(
                "attempts", deal.day, "" if self.is_practice(deal) else deal.id, ATTEMPTS
            )

    def is_practice(self, deal: Deal) -> bool:
        if deal.mode != "daily":
            return False
        if result := self.daily_result(deal.day):
            return result.get("id") != deal.id
        attempt = as_dict(self._records.get("attempts")).get(deal.day, deal.id)
        return bool(attempt != deal.id or self._records.get("daily") == deal.day)

    def daily_result(self, day: str) -> dict[str, Any]:
        return as_dict(as_dict(self._records.get("dailies")).get(day))

    def _remember(self, key: str, day: str, value: object, limit: int) -> None:
        days = as_dict(self._records.get(key)) | {day: value}
        self._records.put(key, dict(list(days.items())[-limit:]))

    # Bests and tallies

    def best(self, category: str, pairs: int) -> Best:
        return read_best(self._records.get(f"best:{category}:{pairs}"))

    def tally(self, category: str, pairs: int, names: Names = ("", "")) -> Tally:
        """With the first of `names` as "first", whichever seat they had at the time."""
        if category != "two" or not any(names):
            return read_tally(self._records.get(f"wins:{category}:{pairs}"))
        rivals = dict(self.rivals(pairs))
        key, is_swapped = _among(names, rivals)
        tally = read_tally(rivals.get(key))
        return swapped(tally) if is_swapped else tally

    def rivals(self, pairs: int) -> Iterator[tuple[Names, Tally]]:
        for key, tally in as_dict(self._records.get(f"rivals:{pairs}")).items():
            first, _, second = key.partition("\n")
            yield (first, second), read_tally(tally)

    def sizes_played(self, category: str) -> list[int]:
        keys = self._records.keys(f"best:{category}:") | self._records.keys(f"wins:{category}:")
        sizes = (key.rpartition(":")[2] for key in keys)
        return sorted({int(size) for size in sizes if size.isdecimal() and len(size) < 4})

    @property
    def best_round(self) -> int:
        stored = self._records.get("best:simon")
        return stored if is_count(stored) else 0

    def enter_round(self, reached: int) -> None:
        self._records.put("best:simon", max(reached, self.best_round))

    def clear_results(self) -> None:
        for start in ("best:", "wins:", "rivals:"):
            for key in self._records.keys(start):
                self._records.put(key, None)

    def _count_best(self, deal: Deal, today: str) -> list[str]:
        values = {"moves": deal.game.moves, "seconds": deal.seconds}
        best = self.best(deal.category, deal.game.pairs)
        beaten = improvements(best, {k: Mark(value=v, day=today) for k, v in values.items()})
        self._records.put(f"best:{deal.category}:{deal.game.pairs}", best | beaten)
        return list(beaten)

    def _count_win(self, deal: Deal, names: Names) -> None:
        pairs, winner = deal.game.pairs, versus.leader(deal.game)
        tally = self.tally(deal.category, pairs, names)
        tally["draws" if winner is None else TALLIES[winner]] += 1
        if deal.mode != "two" or not any(names):
            self._records.put(f"wins:{deal.category}:{pairs}", tally)
            return
        rivals = dict(self.rivals(pairs))
        key, is_swapped = _among(names, rivals)
        rivals[key] = swapped(tally) if is_swapped else tally
        self._records.put(f"rivals:{pairs}", {"\n".join(k): v for k, v in rivals.items()})

    # Rewards and stamps

    @property
    def reward_held(self) -> Prize | None:
        reward, won = self._shop["reward"], as_dict(self._records.get("reward"))
        return reward if reward and won.get("code") == reward["code"] else None

    @property
    def stamps(self) -> list[str]:
        return self._days("stamps")

    def _days(self, key: str) -> list[str]:
        return list(dict.fromkeys(filter(is_day, as_list(self._records.get(key)))))

    def _reward(
        self, deal: Deal, is_practice: bool, today: str
    ) -> tuple[list[tuple[str, Prize]], int | None]:
        reward = self._shop["reward"]
        if not reward:
            return [], None
        if limit := reward["within_moves"]:
            # Neither a smaller board nor a known layout is a way round the limit.
            big_enough = deal.deck == HOST_DECK or deal.game.pairs >= self._shop["pairs"]
            if is_practice or not big_enough or deal.game.moves > limit:
                return [], None if is_practice else limit
        self._records.put("reward", {"day": today, "code": reward["code"]})
        return [("win", reward)], None

    def _stamp(self, today: str) -> list[tuple[str, Prize]]:
        stamps, card = self._shop["stamps"], self.stamps
        stamped = list(dict.fromkeys(self._days("stamped") + card))
        if not stamps or never_earlier(today, stamped) in stamped:
            return []
        card = [today] if len(card) >= stamps["days"] else [*card, today]
        self._records.put("stamps", card)
        self._records.put("stamped", [*stamped, today][-STAMPED_DAYS:])
        return [("stamps", stamps)] if len(card) == stamps["days"] else []


def _among(names: Names, known: dict[Names, Tally]) -> tuple[Names, bool]:
    """The key for two players, in any letter case, and whether it has them the other way round."""
    folded = {(first.casefold(), second.casefold()): (first, second) for first, second in known}
    first, second = (name.casefold() for name in names)
    if (first, second) not in folded and (second, first) in folded:
        return folded[second, first], True
    return folded.get((first, second), names), False
