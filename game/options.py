"""What a shop offers, and what a player has chosen from it."""

from collections.abc import Mapping, Sequence
from typing import Any

from .sizes import EASY, sizes_for

GAMES = ("pairs", "simon")
MODES = ("solo", "daily", "two", "computer")
VERSUS_MODES = ("two", "computer")
LEVELS = ("easy", "hard", "master")
PACES = ("normal", "longer", "manual")
SIMON_PACES = ("normal", "slow")
MAX_PLAYER_NAME = 20
MAX_DELAY = 60_000
LONGER_DELAY = 3000


class Offer:
    """The first mode and the first deck are the defaults."""

    def __init__(self, modes: Sequence[str], decks: Mapping[str, list[str]], pairs: int) -> None:
        self.modes, self.decks, self.pairs = modes, decks, pairs

    def sizes(self, deck: str) -> list[int]:
        return sizes_for(len(self.decks[deck]))


class Options:
    """A player's choices. Each one that is missing, damaged or not on offer falls back alone."""

    def __init__(self, chosen: Mapping[str, Any], offer: Offer) -> None:
        def one_of(key: str, allowed: Sequence[str]) -> str:
            return str(chosen[key]) if chosen.get(key) in allowed else allowed[0]

        self.mode = one_of("mode", offer.modes)
        self.level = one_of("level", LEVELS)
        self.deck = one_of("deck", list(offer.decks))
        self.pace = one_of("pace", PACES)
        self.simon_pace = one_of("simon_pace", SIMON_PACES)
        self.sound = chosen.get("sound") is True
        self.name_1, self.name_2 = (_name(chosen.get(key)) for key in ("name_1", "name_2"))
        sizes, wanted = offer.sizes(self.deck), chosen.get("pairs")
        if type(wanted) is not int:
            wanted = offer.pairs if offer.pairs in sizes else max(offer.pairs, EASY)
        self.pairs: int = max((size for size in sizes if size <= wanted), default=sizes[0])


def miss_shows_for(pace: str, delay: float) -> float | None:
    """Milliseconds, or None for until the player continues."""
    return {"normal": delay, "longer": max(LONGER_DELAY, 2 * delay)}.get(pace)


def _name(value: object) -> str:
    return value.strip()[:MAX_PLAYER_NAME] if isinstance(value, str) else ""
