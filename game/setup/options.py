"""What a host page asks for, what the shop has on its menu, and what the player chooses."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..storage.records import Records
from ..storage.stored import as_dict
from .shop import Shop
from .sizes import EASY, sizes_for

GAMES = ("pairs", "simon")
MODES = ("solo", "daily", "two", "computer")
VERSUS_MODES = ("two", "computer")
LEVELS = ("easy", "hard", "master")
PACES = ("normal", "longer", "manual")
SIMON_PACES = ("normal", "slow")
DEAL_OPTIONS = ("mode", "level", "deck", "pairs")
MAX_PLAYER_NAME = 20
MAX_DELAY = 60_000
LONGER_DELAY = 3000


class BadRequest(Exception):
    """The host page's mistake, as against a fault of ours."""


class Request(NamedTuple):
    """The options of `MemoryGame(element, options)`. The rules check `cards` and `shuffle`."""

    cards: Any = None
    shuffle: Any = None
    mode: str | None = None
    level: str | None = None
    delay: float | None = None

    @property
    def fixes_the_deal(self) -> bool:
        return self.cards is not None or self.shuffle is not None

    def check(self) -> None:
        modes = ("solo", *VERSUS_MODES, *["daily"] * (not self.fixes_the_deal))
        for name, value, allowed in (("mode", self.mode, modes), ("level", self.level, LEVELS)):
            if value is not None and value not in allowed:
                raise BadRequest(f"{name} must be one of {', '.join(allowed)}, not {value!r}")
        delay = self.delay
        if delay is not None and not (type(delay) in (int, float) and 0 <= delay <= MAX_DELAY):
            raise BadRequest(f"delay must be from 0 to {MAX_DELAY} milliseconds, not {delay!r}")


class Menu:
    """What a player may choose from. The first of each list is the default."""

    def __init__(self, shop: Shop, request: Request) -> None:
        self._request = request
        self.games, self.modes = shop["games"], shop["modes"]
        if request.fixes_the_deal:
            self.games = ["pairs"]
            self.modes = ["solo", *(mode for mode in self.modes if mode in VERSUS_MODES)]
        if request.mode and request.mode not in self.modes:
            self.modes = [*self.modes, request.mode]
        self.decks, self.pairs = shop["decks"], shop["pairs"]
        self._sizes, self.rotates = shop["sizes"], shop["rotate"]
        self.has_hosts_names = request.cards is not None
        self.delay = shop["delay"] if request.delay is None else request.delay

    def sizes(self, deck: str) -> list[int]:
        return sizes_for(len(self.decks[deck]), self._sizes)

    def first_game(self, linked: str | None) -> str:
        wanted = linked or ("pairs" if self._request.mode else None)
        return wanted if wanted and wanted in self.games else self.games[0]

    def needless(self, options: "Options") -> set[str]:
        """The options in which there is nothing to choose just now."""
        may_deal = not self._request.fixes_the_deal and options.mode != "daily"
        needed = {
            "mode": len(self.modes) > 1,
            "level": options.mode == "computer",
            "name_1": options.mode == "two",
            "name_2": options.mode == "two",
            "deck": may_deal and len(self.decks) > 1,
            "pairs": may_deal and len(self.sizes(options.deck)) > 1,
        }
        return {key for key in needed if not needed[key]}


class Options:
    """A player's choices. Each one that is missing, damaged or off the menu falls back alone."""

    def __init__(self, chosen: Mapping[str, Any], menu: Menu) -> None:
        def one_of(key: str, allowed: Sequence[str]) -> str:
            return str(chosen[key]) if chosen.get(key) in allowed else allowed[0]

        self.mode = one_of("mode", menu.modes)
        self.level = one_of("level", LEVELS)
        self.deck = one_of("deck", list(menu.decks))
        self.pace = one_of("pace", PACES)
        self.simon_pace = one_of("simon_pace", SIMON_PACES)
        self.sound = chosen.get("sound") is True
        self.names = self.name_1, self.name_2 = _name(chosen, "name_1"), _name(chosen, "name_2")
        sizes, wanted = menu.sizes(self.deck), chosen.get("pairs")
        if type(wanted) is not int:
            wanted = menu.pairs if menu.pairs in sizes else max(menu.pairs, EASY)
        self.pairs: int = max((size for size in sizes if size <= wanted), default=sizes[0])


class Preferences:
    """What the player chose before, under what the host asked for, under what they choose now."""

    def __init__(self, menu: Menu, request: Request, records: Records, resume: object) -> None:
        """`resume` is the mode of the game that was left unfinished, if any."""
        self.menu, self._records = menu, records
        self._unkept = DEAL_OPTIONS if request.fixes_the_deal else ()
        self._chosen = {k: v for k, v in self._stored().items() if k not in self._unkept}
        asked = {"mode": request.mode or (resume in menu.modes and resume), "level": request.level}
        self._chosen |= {key: value for key, value in asked.items() if value}
        self.follow()

    def choose(self, key: str, value: object) -> None:
        self._chosen[key] = value
        self.follow(**{k: v for k, v in self._followed.items() if k != key})
        if key not in self._unkept:
            self._records.put("options", self._stored() | {key: value})

    def follow(self, **in_hand: object) -> None:
        """Agree with the game in hand, which may have been dealt under other choices."""
        self._followed = in_hand
        self.options = Options(self._chosen | in_hand, self.menu)

    def _stored(self) -> dict[str, Any]:
        return as_dict(self._records.get("options"))


def miss_shows_for(pace: str, delay: float) -> float | None:
    """Milliseconds, or None for until the player continues."""
    return {"normal": delay, "longer": max(LONGER_DELAY, 2 * delay)}.get(pace)


def _name(chosen: Mapping[str, Any], key: str) -> str:
    name = chosen.get(key)
    return " ".join(name.split())[:MAX_PLAYER_NAME] if isinstance(name, str) else ""
