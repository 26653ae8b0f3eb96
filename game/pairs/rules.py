"""The rules of pairs.

A card is face down, showing (turned up in this move) or taken. At most two cards show.
Two that show are a miss, and lock the board until `flip_back`.
"""

import random
from collections import Counter
from collections.abc import Callable, Sequence

Shuffle = Callable[[list[str]], Sequence[str]]

DEFAULT_TEAS = ("Sencha", "Earl Grey", "Chai", "Matcha", "Jasmine", "Oolong")
MAX_NAMES = 200
MAX_NAME_LENGTH = 80


def random_shuffle(cards: list[str]) -> list[str]:
    return random.SystemRandom().sample(cards, len(cards))


def check_name(name: object, label: str) -> None:
    if not isinstance(name, str):
        raise TypeError(f"{label} must be text, not {type(name).__name__}")
    if not any(letter.isprintable() and not letter.isspace() for letter in name):
        raise ValueError(f"{label} is blank")
    if len(name) > MAX_NAME_LENGTH:
        raise ValueError(f"{label} is too long: {len(name)} characters, limit {MAX_NAME_LENGTH}")


def check_names(cards: object) -> None:
    if not isinstance(cards, list | tuple):
        kind = "a string" if isinstance(cards, str) else type(cards).__name__
        raise TypeError(f"cards must be a list of names, not {kind}")
    if not cards:
        raise ValueError("cards is empty: it needs at least one name")
    if len(cards) > MAX_NAMES:
        raise ValueError(f"cards has too many names: {len(cards)}, limit {MAX_NAMES}")
    for index, name in enumerate(cards):
        check_name(name, f"the name at cards[{index}]")


def _lay_out(names: Sequence[str], shuffle: Shuffle) -> tuple[str, ...]:
    if not callable(shuffle):
        raise TypeError(f"shuffle must be a function, not {type(shuffle).__name__}")
    try:
        layout = shuffle([*names, *names])
    except Exception as error:
        raise ValueError(f"shuffle failed: {error}") from error
    if not isinstance(layout, list | tuple):
        raise TypeError(f"shuffle must return a list, not {type(layout).__name__}")
    all_text = all(isinstance(name, str) for name in layout)
    if not all_text or Counter(layout) != Counter([*names, *names]):
        raise ValueError("shuffle must return the same cards that it was given, in any order")
    return tuple(layout)


class MemoryGame:
    """One deal and the flips made on it. Positions count from 0."""

    def __init__(self, cards: Sequence[str] | None = None, shuffle: Shuffle | None = None) -> None:
        names = DEFAULT_TEAS if cards is None else cards
        check_names(names)
        self.layout = _lay_out(names, random_shuffle if shuffle is None else shuffle)
        self.flips: list[int] = []
        self.showing: list[int] = []
        self.misses = 0
        # The number of misses before each card was taken tells whose turn that was.
        self.taken: dict[int, int] = {}

    @property
    def moves(self) -> int:
        return len(self.flips) // 2

    @property
    def pairs(self) -> int:
        return len(self.layout) // 2

    @property
    def pairs_found(self) -> int:
        return len(self.taken) // 2

    @property
    def locked(self) -> bool:
        return len(self.showing) == 2

    @property
    def won(self) -> bool:
        return self.pairs_found == self.pairs

    def is_face_up(self, position: int) -> bool:
        return position in self.taken or position in self.showing

    def flip(self, position: int) -> bool:
        """Turn a card up. Return False, and change nothing, if the rules ignore the flip."""
        if type(position) is not int:
            raise TypeError(f"a position must be a whole number, not {position!r}")
        if not 0 <= position < len(self.layout):
            raise IndexError(f"no card at {position}: positions are 0 to {len(self.layout) - 1}")
        if self.locked or self.is_face_up(position):
            return False
        self.flips.append(position)
        if self.showing and self.layout[self.showing[0]] == self.layout[position]:
            self.taken[self.showing.pop()] = self.taken[position] = self.misses
        else:
            self.showing.append(position)
        return True

    def flip_back(self) -> None:
        """Turn a miss face down again, if one is showing."""
        if self.locked:
            self.showing.clear()
            self.misses += 1
