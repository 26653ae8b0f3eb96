"""Simon Says: its rules, its playback and its saved game.

The state is "idle" before Start, "paused" for a game that waits to be continued, "watching"
during playback, "repeating" for the player's turn, and "over".
"""

from random import Random
from typing import Literal

from .player import Player
from .storage.stored import as_dict, as_list

PADS = ("green", "red", "yellow", "blue")
# Milliseconds at the normal pace. The slow pace doubles them.
LEAD_IN, LIT, GAP = 700, 420, 200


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
        """The pad that the playback is showing. It has two steps for each: dark, then lit."""
        is_lit = self.state == "watching" and self._step % 2
        return self.sequence[self._step // 2] if is_lit else None

    @property
    def shows_the_first(self) -> bool:
        return self.state == "watching" and self._step == 1

    @property
    def takes_presses(self) -> bool:
        """A quick player begins while the last light is still on."""
        on_the_last = self.state == "watching" and self._step == 2 * self.round - 1
        return self.state == "repeating" or on_the_last

    @property
    def can_undo(self) -> bool:
        return bool(self._previous)

    @property
    def pause(self) -> int | None:
        """Milliseconds until `step` is due, if it is."""
        if self.state != "watching":
            return None
        slowness = 2 if self._player.options.simon_pace == "slow" else 1
        return slowness * (LIT if self.lit else GAP if self._step else LEAD_IN)

    def start(self) -> None:
        self.catch_up()
        if self.state != "over" and self.round > 1:
            self._previous = self.sequence
        self.sequence = [self._rng.choice(PADS)]
        self.watch()
        self._save()

    def undo(self) -> None:
        if not self.catch_up() and self._previous:
            self.sequence, self._previous = self._previous, []
            self.watch()
            self._save()

    def watch(self) -> None:
        """Play the round back from its start."""
        self.state, self._step, self._repeated = "watching", 0, 0

    def attend(self) -> None:
        """The player has left or come back, and so may have missed a light."""
        if not self.catch_up() and self.state == "watching":
            self.watch()

    def step(self) -> None:
        self._step += 1
        if self._step == 2 * self.round:
            self.state = "repeating"

    def press(self, pad: str) -> bool:
        """False if the press is ignored."""
        if self.catch_up() or not self.takes_presses:
            return False
        self._previous = []
        self.state = "repeating" if pad == self.sequence[self._repeated] else "over"
        self._repeated += 1
        if self.state == "repeating" and self._repeated == self.round:
            self.sequence = [*self.sequence, self._rng.choice(PADS)]
            self._player.ledger.enter_round(self.round)
            self.watch()
        self._save()
        return True

    def catch_up(self) -> bool:
        """With another tab's play. True if there was any."""
        is_behind: bool = self._player.games.get("simon") != self._saved
        if is_behind:
            self._load()
        return is_behind

    def _load(self) -> None:
        self._saved = self._player.games.get("simon")
        stored = (as_list(as_dict(self._saved).get(key)) for key in ("sequence", "previous"))
        self.sequence, self._previous = (
            pads if all(pad in PADS for pad in pads) else [] for pads in stored
        )
        self.state = "paused" if self.sequence else "idle"

    def _save(self) -> None:
        in_hand = {"sequence": self.sequence, "previous": self._previous}
        self._saved = None if self.state == "over" else in_hand
        self._player.games.put("simon", self._saved)
