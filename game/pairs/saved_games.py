"""Stores each mode's saved game, with the one that Undo brings back."""

from typing import NamedTuple

from ..setup.allowed_options import AllowedOptions
from ..setup.choices import Mode
from ..setup.options import Names
from ..setup.sizes import shape
from ..storage.parsers import as_count, as_dict, as_text
from ..storage.records import Records
from . import saves
from .deal import Deal


class SaveSummary(NamedTuple):
    """The facts about a saved game that can be read without replaying it."""

    id: str | None
    play: tuple[object, ...]  # changes with each move, but not with the clock
    milliseconds: int


def _read_summary(stored: object) -> SaveSummary:
    game = as_dict(as_dict(stored).get("game"))
    play = tuple(game.get(key) for key in ("id", "flips", "miss_showing", "names"))
    return SaveSummary(as_text(game.get("id")), play, as_count(game.get("milliseconds")))


class SavedGames:
    def __init__(self, records: Records, allowed: AllowedOptions) -> None:
        self._records, self._allowed = records, allowed

    def summary(self, mode: Mode) -> SaveSummary:
        return self._records.read(f"game:{mode}", _read_summary)

    def load(self, mode: Mode, names: Names) -> tuple[Deal | None, Deal | None]:
        """Returns the mode's game and the one for Undo. `names` fills in for unsaved names."""
        stored = self._records.read(f"game:{mode}", as_dict)

        def loaded(saved: object) -> Deal | None:
            if mode is Mode.TWO:
                saved = {"names": list(names)} | as_dict(saved)
            return saves.load(saved, self._allowed)

        return loaded(stored.get("game")), loaded(stored.get("previous"))

    def save(self, deal: Deal, previous: Deal | None) -> None:
        games = {"game": deal, "previous": previous}
        stored = {key: saves.dump(each) for key, each in games.items() if each}
        self._records.put(f"game:{deal.mode}", stored)

    @property
    def unfinished(self) -> str | None:
        """The mode that a reload opens."""
        return self._records.read("resume", as_text)

    def set_unfinished(self, mode: Mode | None) -> None:
        self._records.put("resume", mode and mode.value)

    def save_shape(self, deal: Deal) -> None:
        """Stores the board's shape, so that the loader's next placeholder has the right size."""
        is_default = deal.game.pairs == self._allowed.pairs
        self._records.put("shape", None if is_default else shape(len(deal.cards)))
