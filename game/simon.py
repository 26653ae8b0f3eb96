"""The rules of Simon Says."""

from random import Random
from typing import Literal

PADS = ("green", "red", "yellow", "blue")


class SimonGame:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self.sequence = [rng.choice(PADS)]
        self.repeated = 0
        self.over = False

    @property
    def round(self) -> int:
        return len(self.sequence)

    def press(self, pad: str) -> Literal["right", "round done", "wrong"]:
        if self.over or pad != self.sequence[self.repeated]:
            self.over = True
            return "wrong"
        self.repeated += 1
        if self.repeated < self.round:
            return "right"
        self.sequence.append(self._rng.choice(PADS))
        self.restart_round()
        return "round done"

    def restart_round(self) -> None:
        self.repeated = 0
