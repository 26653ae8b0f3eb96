"""All that a player has earned. A finished game goes in once, and its changes come out."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..pairs import versus
from ..pairs.deal import Deal
from ..rewards.tickets import Ticket
from ..rewards.wallet import Wallet
from ..setup.options import LEVELS
from ..setup.shop import Offer, Shop
from ..storage.records import Records
from ..storage.stored import as_dict, as_list, is_count
from .results import TALLIES, Best, Mark, Tally, improvements, read_best, read_tally, swapped

CATEGORIES = ("solo", "daily", "two", *(f"computer_{level}" for level in LEVELS))
# How many of each are remembered.
COUNTED_GAMES, ATTEMPTS, DAILY_RESULTS, TEAS_MET = 30, 100, 3, 1000

Names = tuple[str, str]


class Earned(NamedTuple):
    day: str
    records: list[str]  # the measures in which the game set one
    prizes: list[Ticket]
    missed: Offer | None  # the nearest that it fell short of


class Ledger:
    def __init__(self, shop: Shop, records: Records) -> None:
        self._records = records
        self._teas = {tea["id"] for tea in shop["decks"].get("teas", [])}
        self.wallet = Wallet(shop, records)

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
        return Earned(today, beaten, *self.wallet.enter(deal, is_practice, today))

    @property
    def met(self) -> list[str]:
        return as_list(self._records.get("met"))

    @property
    def discovered(self) -> tuple[int, int]:
        """How many of the shop's teas the player has met, and how many there are."""
        met = self.met
        return sum(tea in met for tea in self._teas), len(self._teas)

    # The daily deal

    def note_seen(self, deal: Deal) -> None:
        """The first game to show a day's cards is its one attempt. Any other game spoils that."""
        tea = deal.cards[deal.game.flips[-1]].pair["id"]
        if tea in self._teas and tea not in (met := self.met):
            self._records.put("met", [*met, tea][-TEAS_MET:])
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

    def enter_best(self, category: str, pairs: int, result: Best) -> list[str]:
        """Returns the measures in which it sets a record."""
        best = self.best(category, pairs)
        beaten = improvements(best, result)
        self._records.put(f"best:{category}:{pairs}", best | beaten)
        return list(beaten)

    def enter_round(self, reached: int) -> None:
        self._records.put("best:simon", max(reached, self.best_round))

    def clear_results(self) -> None:
        for start in ("best:", "wins:", "rivals:"):
            for key in self._records.keys(start):
                self._records.put(key, None)

    def _count_best(self, deal: Deal, today: str) -> list[str]:
        values = {"moves": deal.game.moves, "seconds": deal.seconds}
        marks = {measure: Mark(value=value, day=today) for measure, value in values.items()}
        return self.enter_best(deal.category, deal.game.pairs, marks)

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


def _among(names: Names, known: dict[Names, Tally]) -> tuple[Names, bool]:
    """The key for two players, in any letter case, and whether it has them the other way round."""
    folded = {(first.casefold(), second.casefold()): (first, second) for first, second in known}
    first, second = (name.casefold() for name in names)
    if (first, second) not in folded and (second, first) in folded:
        return folded[second, first], True
    return folded.get((first, second), names), False
