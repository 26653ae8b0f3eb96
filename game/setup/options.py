"""What a host page asks for, what the shop has on its menu, and the options that result."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple, TypeVar

from .choices import VERSUS_MODES, Game, Level, Mode, Pace, SimonPace
from .page_data import PageData, Tea
from .sizes import EASY, sizes_for
from .tea_dates import in_season

DEAL_OPTIONS = ("mode", "level", "deck", "pairs")
NAME_OPTIONS = ("name_1", "name_2")
MAX_PLAYER_NAME = 20
MAX_DELAY = 60_000
LONGER_DELAY = 3000

Choice = TypeVar("Choice")
Names = tuple[str, str]  # of two players, as they typed them


class InvalidHostRequest(Exception):
    """The host page's mistake, as against a fault of ours."""


class HostRequest(NamedTuple):
    """The options of `MemoryGame(element, options)`. The rules check `cards` and `shuffle`."""

    cards: Any = None
    shuffle: Any = None
    mode: Mode | None = None
    level: Level | None = None
    delay: float | None = None

    @property
    def fixes_the_deal(self) -> bool:
        return self.cards is not None or self.shuffle is not None

    def checked(self) -> "HostRequest":
        modes = [Mode.SOLO, *VERSUS_MODES]
        if not self.fixes_the_deal:
            modes.append(Mode.DAILY)
        mode = _checked_choice("mode", self.mode, modes)
        level = _checked_choice("level", self.level, list(Level))
        delay = self.delay
        if delay is not None and not (type(delay) in (int, float) and 0 <= delay <= MAX_DELAY):
            raise InvalidHostRequest(
                f"delay must be from 0 to {MAX_DELAY} milliseconds, not {delay!r}"
            )
        return self._replace(mode=mode, level=level)


def find_choice(allowed: Sequence[Choice], value: object) -> Choice | None:
    return next((choice for choice in allowed if choice == value), None)


def _checked_choice(name: str, value: object, allowed: Sequence[Choice]) -> Choice | None:
    choice = find_choice(allowed, value)
    if choice is None and value is not None:
        raise InvalidHostRequest(
            f"{name} must be one of {', '.join(map(str, allowed))}, not {value!r}"
        )
    return choice


class AllowedOptions:
    """What a player may choose from. The first of each list is the default."""

    def __init__(self, shop: PageData, request: HostRequest, day: date) -> None:
        self._request, self.day = request, day
        self.games, self.modes = list(map(Game, shop["games"])), list(map(Mode, shop["modes"]))
        if request.fixes_the_deal:
            self.games = [Game.PAIRS]
            self.modes = [Mode.SOLO, *(mode for mode in self.modes if mode in VERSUS_MODES)]
        if request.mode and request.mode not in self.modes:
            self.modes.append(request.mode)
        self.decks, self.pairs = shop["decks"], shop["pairs"]
        self._sizes, self.rotates = shop["sizes"], shop["rotate"]
        self.has_host_names = request.cards is not None
        self.delay = shop["delay"] if request.delay is None else request.delay

    def in_season(self, deck: str) -> list[Tea]:
        return in_season(self.decks[deck], self.day)

    def sizes(self, deck: str) -> list[int]:
        return sizes_for(len(self.in_season(deck)), self._sizes)

    def first_game(self, linked: str | None = None) -> Game:
        wanted = linked or (Game.PAIRS if self._request.mode else None)
        return find_choice(self.games, wanted) or self.games[0]

    def hidden_options(self, options: "Options") -> set[str]:
        """The options in which there is nothing to choose just now."""
        may_deal = not self._request.fixes_the_deal and options.mode is not Mode.DAILY
        needed = {
            "mode": len(self.modes) > 1,
            "level": options.mode is Mode.COMPUTER,
            "name_1": options.mode is Mode.TWO,
            "name_2": options.mode is Mode.TWO,
            "deck": may_deal and len(self.decks) > 1,
            "pairs": may_deal and len(self.sizes(options.deck)) > 1,
        }
        return {key for key in needed if not needed[key]}


class Options:
    """A player's choices. Each one that is missing, damaged or off the menu falls back alone."""

    def __init__(self, chosen: Mapping[str, object], allowed: AllowedOptions) -> None:
        def one_of(key: str, allowed: Sequence[Choice]) -> Choice:
            return find_choice(allowed, chosen.get(key)) or allowed[0]

        self.mode = one_of("mode", allowed.modes)
        self.level = one_of("level", list(Level))
        self.deck = one_of("deck", list(allowed.decks))
        self.pace = one_of("pace", list(Pace))
        self.simon_pace = one_of("simon_pace", list(SimonPace))
        self.sound = chosen.get("sound") is True
        self.name_1, self.name_2 = read_name(chosen.get("name_1")), read_name(chosen.get("name_2"))
        self.names: Names = self.name_1, self.name_2
        sizes, wanted = allowed.sizes(self.deck), chosen.get("pairs")
        if type(wanted) is not int:
            wanted = allowed.pairs if allowed.pairs in sizes else max(allowed.pairs, EASY)
        self.pairs: int = max((size for size in sizes if size <= wanted), default=sizes[0])


def miss_delay(pace: Pace, delay: float) -> float | None:
    """Milliseconds, or None for until the player continues."""
    if pace is Pace.MANUAL:
        return None
    return max(LONGER_DELAY, 2 * delay) if pace is Pace.LONGER else delay


def read_name(typed: object) -> str:
    return " ".join(typed.split())[:MAX_PLAYER_NAME] if isinstance(typed, str) else ""
