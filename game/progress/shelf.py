"""The shop's teas that a player has met, by turning one up."""

from datetime import date

from ..setup.options import Menu
from ..setup.seasons import stands
from ..setup.shop import Tea
from ..storage.records import Records
from ..storage.stored import as_texts

REMEMBERED = 1000


class Shelf:
    def __init__(self, records: Records, menu: Menu) -> None:
        self._records, self._menu = records, menu

    @property
    def teas(self) -> list[Tea]:
        return self._menu.decks.get("teas", [])

    @property
    def met(self) -> list[str]:
        return self._records.read("met", as_texts)

    def tins(self, today: date) -> list[Tea | None]:
        """The teas that the player has met, and then None for each that is there to be met."""
        met = set(self.met)
        unmet = [None for tea in self.teas if tea["id"] not in met and stands(tea, today)]
        return [*(tea for tea in self.teas if tea["id"] in met), *unmet]

    def discovered(self, today: date) -> tuple[int, int]:
        """How many the player has met, and how many there are."""
        tins = self.tins(today)
        return len(tins) - tins.count(None), len(tins)

    def lists(self, tea: Tea) -> bool:
        return any(each["id"] == tea["id"] for each in self.teas)

    def meet(self, tea: Tea) -> None:
        if self.lists(tea) and tea["id"] not in (met := self.met):
            self._records.put("met", [*met, tea["id"]][-REMEMBERED:])
