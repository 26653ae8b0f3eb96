"""A player at the table: which game is in hand, and what becomes of it.

Each mode has its own saved game. Every input first catches up with that save, which another
tab may have changed, and then leaves its changes in the player's records, for the page to save.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Literal, NamedTuple

from ..days import Now
from ..player import Player
from ..progress.ledger import Earned
from ..setup.options import DEAL_OPTIONS, BadRequest
from ..setup.sizes import shape
from ..storage.stored import as_dict
from . import saves
from .deal import HOST_DECK, Deal, deal
from .table import Flip, Hidden, Table

STILL_PLAYING = 60  # minutes since a flip, within which a daily deal resumes past midnight


class Laid(NamedTuple):
    """A game is on the table that the player has not been looking at."""

    why: Literal["dealt", "undone", "opened"]


class Finished(NamedTuple):
    earned: Earned


class NotDealt(NamedTuple):
    """The host's shuffle failed, and the game in hand stays."""

    cause: BadRequest


Event = Flip | Laid | Finished | NotDealt


class Session:
    earned: Earned | None  # by the game on the table, if it was finished here
    _previous: Deal | None  # what Undo brings back

    def __init__(self, player: Player, rng: Random, now: Now) -> None:
        """Raises BadRequest if the host's cards cannot be dealt."""
        self._player, self._rng = player, rng
        self._attended = False
        self._open(now, level=player.request.level and player.options.level)

    @property
    def deal(self) -> Deal:
        return self.table.deal

    @property
    def can_undo(self) -> bool:
        return self._previous is not None and not self.deal.game.won

    @property
    def is_fresh(self) -> bool:
        """Whether a tap made before the game appeared can do no harm."""
        return not self.deal.game.flips and not self.can_undo

    @property
    def other_mode(self) -> str:
        """The daily deal, or from there, the shop's usual game."""
        usual = (mode for mode in self._player.menu.modes if mode != "daily")
        return next(usual, "daily") if self.deal.mode == "daily" else "daily"

    @property
    def is_practice(self) -> bool:
        return self._player.ledger.is_practice(self.deal)

    @property
    def waits_for_player(self) -> bool:
        return self.table.waits_for_player(self._player.options.pace)

    @property
    def pause(self) -> float | None:
        """Milliseconds until `go_on` is due, if it is."""
        player = self._player
        return self.table.pause(player.options.pace, player.menu.delay) if self._attended else None

    def milliseconds(self, now: Now) -> int:
        self.table.keep_time(now, self._attended)
        return self.deal.milliseconds

    @property
    def clock_runs(self) -> bool:
        return self._attended and self.deal.in_play

    def turn(self, position: int, now: Now, columns: Callable[[], int] = int) -> list[Event]:
        """`columns` tells how the board lies. A tap at a game that has moved on is dropped."""
        self._attended = True
        events = self.catch_up(now)
        if (events and not self.is_fresh) or position >= len(self.deal.cards):
            return events
        flips = self.table.turn(position, self._player.options.pace, now)
        if flips and not events and not self.deal.columns:
            self.deal.columns = columns()
        return events + self._enter(flips, now)

    def go_on(self, now: Now) -> list[Event]:
        return self.catch_up(now) or self._enter(self.table.go_on(now), now)

    def new_game(self, now: Now) -> list[Event]:
        self.catch_up(now)
        return self._deal_again(now)

    def undo(self, now: Now) -> list[Event]:
        events = self.catch_up(now)
        if not self._previous:
            return events
        self._lay(self._previous, self.deal, now)
        for key, value in _set_up(self.deal).items():
            self._player.preferences.choose(key, value)
        self._save()
        return [Laid("undone")]

    def choose(self, key: str, value: object, now: Now) -> list[Event]:
        events = self.catch_up(now)
        self.table.keep_time(now, self._attended)
        if key == "mode" and self.deal.in_play:
            self._save()
        self._player.preferences.choose(key, value)
        if key != "mode":
            return self._deal_again(now) if key in DEAL_OPTIONS else events
        self._player.preferences.follow()
        self._player.games.put("resume", None)
        try:
            self._open(now)
        except BadRequest as cause:
            return self._stay(cause)
        return [Laid("opened")]

    def attend(self, now: Now, attended: bool) -> list[Event]:
        """Time and the computer wait while the player is away, or in a dialog."""
        self._attended = attended
        self.table.keep_time(now, attended)
        if attended:
            return self.catch_up(now)
        if self.deal.in_play and _progress(self._slot()) == self._saved_progress:
            self._save()
        return []

    def catch_up(self, now: Now) -> list[Event]:
        """With another tab's play, and with the date."""
        events: list[Event] = []
        slot = self._slot()
        if _progress(slot) != self._saved_progress:
            saved, previous = self._load(slot)
            if saved and (saved.id == self.deal.id or not saved.game.won):
                self._lay(saved, previous, now)
            else:
                self._open(now)
            events = [Laid("opened")]
        elif (game := as_dict(slot.get("game"))).get("id") == self.deal.id:
            self.table.keep_time(now, self._attended)
            self.deal.milliseconds = max(self.deal.milliseconds, saves.time_of(game))
        day = self.earned.day if self.earned else self.deal.day
        if self.deal.mode == "daily" and day != now.day and not self.deal.in_play:
            self._open(now)
            events = [Laid("opened")]
        return events

    def first_result(self) -> Deal | None:
        """The finished first attempt at the daily deal that is on the table."""
        return self._daily_result(self.deal.day) if self.deal.mode == "daily" else None

    def _enter(self, flips: Sequence[Flip], now: Now) -> list[Event]:
        events: list[Event] = list(flips)
        if not flips:
            return events
        player, deal = self._player, self.deal
        if not isinstance(flips[0], Hidden):
            self._previous = None
            player.ledger.note_seen(deal)
            player.games.put("resume", deal.mode if deal.in_play else None)
        if deal.game.won:
            save = saves.dump(deal, player.menu)
            self.earned = player.ledger.enter(deal, save, player.options.names, now.day)
            events += [Finished(self.earned)] if self.earned else []
        self._save()
        return events

    def _open(self, now: Now, level: str | None = None) -> None:
        """The mode's saved game if it is in play, or else the day's result, or a new deal."""
        mode = self._player.options.mode
        saved, previous = self._load(self._slot(mode))
        if saved and saved.in_play:
            is_past = saved.day != now.day and abs(now.minute - saved.minute) > STILL_PLAYING
            other_level = level not in (None, saved.level)
            if not {"daily": is_past, "computer": other_level}.get(mode):
                return self._lay(saved, previous, now)
            previous = saved
        result = self._daily_result(now.day) if mode == "daily" else None
        return self._lay(result or self._deal(now), previous, now)

    def _deal(self, now: Now) -> Deal:
        player = self._player
        return deal(
            player.options, player.menu, player.request, now.day, self._rng, player.ledger.met
        )

    def _deal_again(self, now: Now) -> list[Event]:
        try:
            fresh = self._deal(now)
        except BadRequest as cause:
            return self._stay(cause)
        self.table.keep_time(now, running=False)
        self._lay(fresh, self.deal if self.deal.in_play else self._previous, now)
        self._save()
        return [Laid("dealt")]

    def _stay(self, cause: BadRequest) -> list[Event]:
        self._player.preferences.follow(**_set_up(self.deal))
        return [NotDealt(cause)]

    def _lay(self, deal: Deal, previous: Deal | None, now: Now) -> None:
        player = self._player
        self.table = Table(deal, self._rng)
        self.table.keep_time(now, self._attended)
        self.earned = None
        self._previous = previous if previous and previous.in_play else None
        self._saved_progress = _progress(self._slot())
        player.preferences.follow(**_set_up(deal))
        # Left for the loader, so that the next placeholder has the right size.
        is_default = deal.game.pairs == player.menu.pairs
        player.games.put("shape", None if is_default else shape(len(deal.cards)))

    def _slot(self, mode: str | None = None) -> dict[str, Any]:
        return as_dict(self._player.games.get(f"game:{mode or self.deal.mode}"))

    def _load(self, slot: dict[str, Any]) -> list[Deal | None]:
        return [saves.load(slot.get(key), self._player.menu) for key in ("game", "previous")]

    def _daily_result(self, day: str) -> Deal | None:
        return saves.load(self._player.ledger.daily_result(day), self._player.menu)

    def _save(self) -> None:
        games = {"game": self.deal, "previous": self._previous}
        slot = {key: saves.dump(deal, self._player.menu) for key, deal in games.items() if deal}
        self._player.games.put(f"game:{self.deal.mode}", slot)
        self._saved_progress = _progress(slot)


def _progress(slot: dict[str, Any]) -> list[object]:
    """What tells one state of a saved game from another, whatever its clock says."""
    return [as_dict(slot.get("game")).get(key) for key in ("id", "flips", "miss_showing")]


def _set_up(deal: Deal) -> dict[str, object]:
    """The options that a deal was made with, as far as the player chose them."""
    options: dict[str, object] = {"mode": deal.mode}
    if deal.mode == "computer":
        options["level"] = deal.level
    if deal.mode != "daily" and deal.deck != HOST_DECK:
        options |= {"deck": deal.deck, "pairs": deal.game.pairs}
    return options
