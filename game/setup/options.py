"""The options that a player has chosen, each limited to what the shop allows."""

from collections.abc import Mapping, Sequence

from .allowed_options import AllowedOptions
from .choices import Choice, Level, Mode, Pace, SimonPace, find_choice
from .sizes import EASY

DEAL_OPTIONS = ("mode", "level", "deck", "pairs")
NAME_OPTIONS = ("name_1", "name_2")
MAX_PLAYER_NAME = 20
LONGER_DELAY = 3000

Names = tuple[str, str]  # the two players' names, as they typed them


class Options:
    """A player's choices. One that is missing, damaged or not allowed falls back to its default."""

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
    """Returns the milliseconds for which a miss shows, or None if it waits for the player."""
    if pace is Pace.MANUAL:
        return None
    return max(LONGER_DELAY, 2 * delay) if pace is Pace.LONGER else delay


def read_name(typed: object) -> str:
    return " ".join(typed.split())[:MAX_PLAYER_NAME] if isinstance(typed, str) else ""


def hidden_options(options: Options, allowed: AllowedOptions) -> set[str]:
    """Returns the options in which there is nothing to choose just now."""
    may_deal = not allowed.request.fixes_the_deal and options.mode is not Mode.DAILY
    needed = {
        "mode": len(allowed.modes) > 1,
        "level": options.mode is Mode.COMPUTER,
        "name_1": options.mode is Mode.TWO,
        "name_2": options.mode is Mode.TWO,
        "deck": may_deal and len(allowed.decks) > 1,
        "pairs": may_deal and len(allowed.sizes(options.deck)) > 1,
    }
    return {key for key in needed if not needed[key]}
