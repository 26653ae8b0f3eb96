"""Tracks which of the shop's teas a player has met, by turning one up."""

from datetime import date

from ..setup.allowed_options import AllowedOptions
from ..setup.page_data import Tea
from ..setup.sizes import EASY
from ..setup.tea_dates import is_in_season
from ..storage.parsers import as_texts
from ..storage.records import Records

MAX_MET = 1000


class Shelf:
    def __init__(self, records: Records, allowed: AllowedOptions) -> None:
        self._records, self._allowed = records, allowed

    @property
    def teas(self) -> list[Tea]:
        return self._allowed.decks.get("teas", [])

    @property
    def met(self) -> list[str]:
        return self._records.read("met", as_texts)

    @property
    def is_counted(self) -> bool:
        """Whether playing again finds other teas. Without `rotate`, Easy always has the same."""
        return self._allowed.rotates or self._allowed.pairs != EASY

    def entries(self, today: date) -> list[Tea | None]:
        """Returns the teas that the player has met, and then None for each that is left to find."""
        met = set(self.met)
        findable = [tea for tea in self.teas if self.is_counted and is_in_season(tea, today)]
        unmet = [None for tea in findable if tea["id"] not in met]
        return [*(tea for tea in self.teas if tea["id"] in met), *unmet]

    def discovered(self, today: date) -> tuple[int, int]:
        """Returns how many teas the player has met, and how many there are."""
        entries = self.entries(today)
        return len(entries) - entries.count(None), len(entries)

    def includes(self, tea: Tea) -> bool:
        return any(each["id"] == tea["id"] for each in self.teas)

    def record_met(self, tea: Tea) -> None:
        if self.includes(tea) and tea["id"] not in (met := self.met):
            self._records.put("met", [*met, tea["id"]][-MAX_MET:])
