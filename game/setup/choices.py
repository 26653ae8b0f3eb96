"""The closed sets that a shop, a host page and a player choose from."""

from collections.abc import Sequence
from enum import StrEnum
from typing import TypeVar


class Game(StrEnum):
    PAIRS = "pairs"
    SIMON = "simon"


class Mode(StrEnum):
    SOLO = "solo"
    DAILY = "daily"
    TWO = "two"
    COMPUTER = "computer"


class Level(StrEnum):
    EASY = "easy"
    HARD = "hard"
    MASTER = "master"


class Pace(StrEnum):
    NORMAL = "normal"
    LONGER = "longer"
    MANUAL = "manual"


class SimonPace(StrEnum):
    NORMAL = "normal"
    SLOW = "slow"


VERSUS_MODES = (Mode.TWO, Mode.COMPUTER)
Choice = TypeVar("Choice")


def find_choice(allowed: Sequence[Choice], value: object) -> Choice | None:
    return next((choice for choice in allowed if choice == value), None)
