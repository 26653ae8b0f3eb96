"""The options that a host page passes to `MemoryGame`, and their checks."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from .choices import VERSUS_MODES, Choice, Level, Mode, find_choice

MAX_DELAY = 60_000


class InvalidHostRequest(Exception):
    """A mistake in the host page's options, as opposed to a bug in the game."""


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


def _checked_choice(name: str, value: object, allowed: Sequence[Choice]) -> Choice | None:
    choice = find_choice(allowed, value)
    if choice is None and value is not None:
        raise InvalidHostRequest(
            f"{name} must be one of {', '.join(map(str, allowed))}, not {value!r}"
        )
    return choice
