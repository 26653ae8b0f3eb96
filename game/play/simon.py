"""Simon Says: its rules, its playback and its saved game.

The state is "idle" before Start, "paused" for a game that waits to be continued, "watching"
during playback, "repeating" for the player's turn, and "over".
"""

from random import Random
from typing import Literal, NamedTuple

from ..setup.choices import SimonPace
from ..storage.parsers import as_dict, as_list
from .player import Player

PADS = ("green", "red", "yellow", "blue")
# Milliseconds at the normal pace. The slow pace doubles them.
LEAD_IN_MS, LIT_MS, GAP_MS = 700, 420, 200


class SimonSave(NamedTuple):
    sequence: list[str]
    previous: list[str]  # for Undo


def _read_saved(stored: object) -> SimonSave:
    def pads(key: str) -> list[str]:
        listed = as_list(as_dict(stored).get(key))
        return listed if all(pad in PADS for pad in listed) else []

    return SimonSave(pads("sequence"), pads("previous"))


class Simon:
    state: Literal["idle", "paused", "watching", "repeating", "over"]
    sequence: list[str]

    def __init__(self, player: Player, rng: Random) -> None:
        self._player, self._rng = player, rng
        self._load()

    @property
    def round(self) -> int:
        return len(self.sequence)

    @property
    def lit(self) -> str | None:
        """The pad that the playback is showing. Each pad takes two steps: dark, then lit."""
        is_lit = self.state == "watching" and self._step % 2
        return self.sequence[self._step // 2] if is_lit else None

    @property
    def is_first_light(self) -> bool:
        return self.state == "watching" and self._step == 1

    @property
    def takes_presses(self) -> bool:
        """Whether a press counts. A quick player begins while the last light is still on."""
        on_the_last = self.state == "watching" and self._step == 2 * self.round - 1
        return self.state == "repeating" or on_the_last

    @property
    def can_undo(self) -> bool:
        return bool(self._previous)

    @property
    def pause(self) -> int | None:
        """The milliseconds until `step` is due, or None if it is not."""
        if self.state != "watching":
            return None
        slowness = 2 if self._player.options.simon_pace is SimonPace.SLOW else 1
        if self.lit:
            return slowness * LIT_MS
        return slowness * (GAP_MS if self._step else LEAD_IN_MS)

    def start(self) -> None:
        self.sync()
        if self.state != "over" and self.round > 1:
            self._previous = self.sequence
        self.sequence = [self._rng.choice(PADS)]
        self.watch()
        self._save()

    def undo(self) -> None:
        if not self.sync() and self._previous:
            self.sequence, self._previous = self._previous, []
            self.watch()
            self._save()

    def watch(self) -> None:
        """Play the round back from its start."""
        self.state, self._step, self._repeated = "watching", 0, 0

    def resume(self) -> None:
        """Plays the round back again, since the player may have missed a light or lost count."""
        if not self.sync() and self.state in ("watching", "repeating"):
            self.watch()

    def step(self) -> None:
        self._step += 1
        if self._step == 2 * self.round:
            self.state = "repeating"

    def press(self, pad: str) -> bool:
        """Presses a pad. Returns False if the press is ignored."""
        if self.sync() or not self.takes_presses:
            return False
        self._previous = []
        self.state = "repeating" if pad == self.sequence[self._repeated] else "over"
        self._repeated += 1
        if self.state == "repeating" and self._repeated == self.round:
            self.sequence = [*self.sequence, self._rng.choice(PADS)]
            self.watch()
        self._player.results.record_round(self.round)
        self._save()
        return True

    def sync(self) -> bool:
        """Catches up with another tab's play. Returns whether there was any."""
        is_behind = self._player.games.read("simon", _read_saved) != self._saved
        if is_behind:
            self._load()
        return is_behind

    def _load(self) -> None:
        self._saved = self._player.games.read("simon", _read_saved)
        self.sequence, self._previous = self._saved
        self.state = "paused" if self.sequence else "idle"

    def _save(self) -> None:
        is_over = self.state == "over"
        self._saved = SimonSave([], []) if is_over else SimonSave(self.sequence, self._previous)
        self._player.games.put("simon", None if is_over else self._saved._asdict())
