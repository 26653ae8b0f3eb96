"""The shop's teas that a player has met, by turning one up."""

from ..setup.options import Menu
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

    @property
    def discovered(self) -> tuple[int, int]:
        """How many the player has met, and how many there are."""
        met = set(self.met)
        return sum(tea["id"] in met for tea in self.teas), len(self.teas)

    def lists(self, tea: Tea) -> bool:
        return any(each["id"] == tea["id"] for each in self.teas)

    def meet(self, tea: Tea) -> None:
        if self.lists(tea) and tea["id"] not in (met := self.met):
            self._records.put("met", [*met, tea["id"]][-REMEMBERED:])
