"""Runs the current game: whose turn it is, the computer, the next pause, and the time.

An input goes in, and events come out. An input that the rules ignore gives none.
"""

from enum import StrEnum
from random import Random
from typing import NamedTuple

from ..days import Now
from ..setup.choices import Mode, Pace
from ..setup.options import miss_delay
from . import versus
from .computer import Computer
from .deal import Deal

COMPUTER_PAUSE = 800  # milliseconds before each of the computer's flips, at the normal pace


class CardState(StrEnum):
    """Each value is the key of its text."""

    FACE_DOWN = "face_down"
    FACE_UP = "face_up"
    MATCHED = "matched"


class Shown(NamedTuple):
    """The first card of a move was turned up."""

    position: int
    starts_the_game: bool


class Missed(NamedTuple):
    position: int


class Matched(NamedTuple):
    position: int


class Hidden(NamedTuple):
    positions: list[int]


Flip = Shown | Missed | Matched | Hidden


class Table:
    def __init__(self, deal: Deal, rng: Random) -> None:
        self.deal, self.game = deal, deal.game
        self._since: float | None = None
        self._computer = None
        if deal.mode is Mode.COMPUTER:
            self._computer = Computer(deal.level, len(deal.cards), rng)
            for position in self.game.flips:
                self._computer.see(position, self.game.layout[position])

    @property
    def side_to_play(self) -> int | None:
        """The side whose turn it is, or None in a solo game and once the game is over."""
        in_turns = self.deal.is_versus and not self.game.won
        return versus.side_to_play(self.game) if in_turns else None

    @property
    def computer_to_play(self) -> bool:
        return self._computer is not None and self.side_to_play == 1

    def taker(self, position: int) -> int | None:
        return versus.taker(self.game, position) if self.deal.is_versus else None

    def may_turn(self) -> list[bool]:
        """Whether the player may turn each card."""
        is_open = not (self.game.locked or self.computer_to_play)
        return [is_open and not self.game.is_face_up(n) for n in range(len(self.deal.cards))]

    def waits_for_player(self, pace: Pace) -> bool:
        return self.game.locked and pace is Pace.MANUAL

    def pause(self, pace: Pace, delay: float) -> float | None:
        """Returns the milliseconds until `advance` is due, or None if it is not."""
        if self.game.locked:
            return miss_delay(pace, delay)
        if not self.computer_to_play:
            return None
        return COMPUTER_PAUSE if pace is Pace.NORMAL else 2 * COMPUTER_PAUSE

    def turn(self, position: int, pace: Pace, now: Now) -> list[Flip]:
        if self.waits_for_player(pace):
            return self.advance(now)
        return [] if self.computer_to_play else self._flip(position, now)

    def advance(self, now: Now) -> list[Flip]:
        if self.game.locked:
            hidden = Hidden(list(self.game.showing))
            self.game.flip_back()
            return [hidden]
        if self._computer and self.computer_to_play:
            return self._flip(self._computer.choose(), now)
        return []

    def update_time(self, now: Now, running: bool) -> None:
        """Updates the deal's time, which runs only between the first flip and the last."""
        if self._since is not None:
            self.deal.milliseconds += round(now.ticks) - round(self._since)
        self._since = now.ticks if running and self.deal.in_play else None

    def _flip(self, position: int, now: Now) -> list[Flip]:
        game = self.game
        if not game.flip(position):
            return []
        if self._computer:
            self._computer.see(position, game.layout[position])
        self.deal.minute = now.minute
        self.deal.begun = self.deal.begun or now.day
        self.update_time(now, running=True)
        if position in game.taken:
            return [Matched(position)]
        return [Missed(position) if game.locked else Shown(position, len(game.flips) == 1)]
