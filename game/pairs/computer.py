"""The computer player. It is told each card that is turned up, and is never given the deck."""

from random import Random

from ..setup.choices import Level
from .master_strategy import chances, should_turn_known_card

FORGET_CHANCE = 0.2


class Computer:
    def __init__(self, level: Level, cards: int, rng: Random) -> None:
        self._level, self._rng = level, rng
        self._remaining = set(range(cards))
        self._unseen = set(range(cards))
        self._memory: dict[int, str] = {}
        self._first: int | None = None
        self._pairs = cards // 2
        self._pairs_held = 0  # pairs taken by the side to play
        if level == Level.MASTER:
            chances(self._pairs)  # The table is cached now, so that no move waits for it.

    def see(self, position: int, name: str) -> None:
        """Note a card that either side has turned up."""
        self._unseen.discard(position)
        self._memory[position] = name
        if self._first is None:
            self._first = position
            return
        if self._memory[self._first] == name:
            for taken in (self._first, position):
                self._remaining.remove(taken)
                del self._memory[taken]
            self._pairs_held += 1
        else:
            self._pairs_held = self._pairs - len(self._remaining) // 2 - self._pairs_held
        self._first = None
        if self._level == Level.EASY:
            self._memory = {
                p: n for p, n in self._memory.items() if self._rng.random() >= FORGET_CHANCE
            }

    def choose(self) -> int:
        """Returns the next card to turn up. Every turn takes a pair or turns up an unknown card."""
        unknown = self._remaining - self._memory.keys()
        if self._first is None:
            pair = self._half_of_a_known_pair()
            return self._any_of(self._unseen or unknown) if pair is None else pair
        known = [position for position in self._memory if position != self._first]
        for position in known:
            if self._memory[position] == self._memory[self._first]:
                return position
        left = len(self._remaining) // 2
        if self._level == Level.MASTER and should_turn_known_card(
            self._pairs, left, len(known), self._pairs_held
        ):
            return self._rng.choice(known)
        return self._any_of(unknown)

    def _half_of_a_known_pair(self) -> int | None:
        names = set()
        for position, name in self._memory.items():
            if name in names:
                return position
            names.add(name)
        return None

    def _any_of(self, positions: set[int]) -> int:
        return self._rng.choice(sorted(positions))
