"""A session takes a player's inputs, and decides which game of pairs is the current one.

Each mode has its own saved game. Every input first catches up with that save, which another
tab may have changed, and then leaves its changes in the player's records, for the page to save.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import Literal, NamedTuple

from ..days import Now
from ..pairs import saves
from ..pairs.deal import Deal, deal
from ..pairs.table import Flip, Hidden, Table
from ..rewards.offers import Offer
from ..rewards.prize_in_play import prize_in_play
from ..rewards.tickets import Ticket
from ..setup.choices import Level, Mode
from ..setup.host_request import InvalidHostRequest
from ..setup.options import DEAL_OPTIONS, NAME_OPTIONS
from . import ledger
from .ledger import GameOutcome
from .player import Player

PUZZLE_GRACE_MINUTES = 60  # A daily puzzle goes on past midnight if its last flip was this recent.


class GameShown(NamedTuple):
    """The current game is now one that the player has not been looking at."""

    why: Literal["dealt", "undone", "opened"]


class Finished(NamedTuple):
    earned: GameOutcome


class DealFailed(NamedTuple):
    """The host's shuffle failed, so the current game stays."""

    cause: InvalidHostRequest


Event = Flip | GameShown | Finished | DealFailed


class Session:
    earned: GameOutcome | None  # what the current game earned, if it was finished in this tab
    _previous: Deal | None  # what Undo brings back

    def __init__(self, player: Player, rng: Random, now: Now) -> None:
        """Raises InvalidHostRequest if the host's cards cannot be dealt."""
        self._player, self._rng = player, rng
        self._is_active = False
        # The id and the outcome of a won game that was left for a look at another mode
        self._left_win: tuple[str, GameOutcome | None] | None = None
        self._open(now, player.request.level)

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
    def other_mode(self) -> Mode:
        """The mode to switch to: today's puzzle, or from there, the mode played before it."""
        return self._player.preferences.free_mode if self.deal.mode is Mode.DAILY else Mode.DAILY

    @property
    def is_practice(self) -> bool:
        return self._player.daily.is_practice(self.deal)

    @property
    def missed(self) -> Offer | None:
        """The nearest offer that the finished game fell short of."""
        missed = self.earned.missed if self.earned else None
        return self._player.wallet.promotion.offer_of(missed) if missed else None

    def offer_in_play(self, now: Now) -> Offer | None:
        """Returns the offer that the current game is playing for, until it is won."""
        player = self._player
        if self.deal.game.won or not player.wallet.promotion.rewards_here:
            return None
        self.table.update_time(now, self._is_active)
        prize = prize_in_play(player.wallet, player.attempt(self.deal), now)
        return prize.offer if prize else None

    def prizes(self, now: Now) -> list[Ticket]:
        """Returns this game's tickets as they are now, since one may be used or expired."""
        held = self._player.wallet.tickets(now.day) if self.deal.prizes else []
        return [ticket for id in self.deal.prizes for ticket in held if ticket.has(id)]

    @property
    def waits_for_player(self) -> bool:
        return self.table.waits_for_player(self._player.options.pace)

    @property
    def pause(self) -> float | None:
        """The milliseconds until `advance` is due, or None if it is not."""
        if not self._is_active:
            return None
        return self.table.pause(self._player.options.pace, self._player.allowed.delay)

    def milliseconds(self, now: Now) -> int:
        self.table.update_time(now, self._is_active)
        return self.deal.milliseconds

    @property
    def is_clock_running(self) -> bool:
        return self._is_active and self.deal.in_play

    def turn(
        self, position: int, now: Now, columns: Callable[[], int] | None = None
    ) -> list[Event]:
        """Turns a card, unless another tab has changed the game. `columns` measures the board."""
        self._is_active = True
        events = self.sync(now)
        if (events and not self.is_fresh) or position >= len(self.deal.cards):
            return events
        flips = self.table.turn(position, self._player.options.pace, now)
        if columns and flips and not events and not self.deal.columns:
            self.deal.columns = columns()
        return events + self._record_flips(flips, now)

    def advance(self, now: Now) -> list[Event]:
        return self.sync(now) or self._record_flips(self.table.advance(now), now)

    def new_game(self, now: Now) -> list[Event]:
        self.sync(now)
        return self._deal_again(now)

    def undo(self, now: Now) -> list[Event]:
        events = self.sync(now)
        if not self._previous:
            return events
        self._set_current_game(self._previous, self.deal, now)
        self.deal.minute = now.minute
        if self.deal.mode is Mode.COMPUTER:
            self._player.preferences.choose("level", self.deal.level)
        self._save()
        return [GameShown("undone")]

    def choose(self, key: str, value: object, now: Now) -> list[Event]:
        events = self.sync(now)
        self.table.update_time(now, self._is_active)
        if key == "mode" and self.deal.in_play:
            self._save()
        self._player.preferences.choose(key, value)
        if key in NAME_OPTIONS and self.deal.mode is Mode.TWO and not self.deal.game.won:
            self.deal.names = self._player.options.names
            self._save()
        if key != "mode":
            return self._deal_again(now) if key in DEAL_OPTIONS else events
        self._player.saved_games.set_unfinished(None)
        if self.deal.game.won and self.deal.mode is not Mode.DAILY:
            self._left_win = self.deal.id, self.earned
        try:
            self._open(now)
        except InvalidHostRequest as cause:
            return self._keep_current_game(cause)
        return [GameShown("opened")]

    def set_active(self, now: Now, is_active: bool) -> list[Event]:
        """Time and the computer wait while the player is away, or in a dialog."""
        self._is_active = is_active
        self.table.update_time(now, is_active)
        if is_active:
            return self.sync(now)
        if (
            self.deal.in_play
            and self._player.saved_games.summary(self.deal.mode).play == self._saved_play
        ):
            self._save()
        return []

    def sync(self, now: Now) -> list[Event]:
        """Catches up with another tab's play, and with the date."""
        player = self._player
        events: list[Event] = []
        summary = player.saved_games.summary(self.deal.mode)
        if summary.play != self._saved_play:
            saved, previous = player.saved_games.load(self.deal.mode, player.options.names)
            if saved and (saved.id == self.deal.id or not saved.game.won):
                self._set_current_game(saved, previous, now)
            else:
                self._open(now)
            events = [GameShown("opened")]
        elif summary.id == self.deal.id:
            self.table.update_time(now, self._is_active)
            self.deal.milliseconds = max(self.deal.milliseconds, summary.milliseconds)
        was_finished_today = self.earned is not None and self.earned.day == now.day
        if _is_expired_puzzle(self.deal, now) and not was_finished_today:
            self._open(now)
            events = [GameShown("opened")]
        elif self.deal.day != now.day and self.deal.deck and not self.deal.game.flips:
            # This is not saved, or it would replace the result that another tab is showing.
            self._set_current_game(self._deal(now), self._previous, now)
            events = [GameShown("opened")]
        return events

    def reload_language(self, now: Now) -> None:
        """Puts the cards in the shop's new language, and keeps the games and the result."""
        allowed = self._player.allowed

        def translated(deal: Deal) -> Deal:
            return saves.load(saves.dump(deal), allowed) or deal

        self.sync(now)
        earned = self.earned
        self._set_current_game(
            translated(self.deal), self._previous and translated(self._previous), now
        )
        self.earned = earned

    def first_result(self) -> Deal | None:
        """Returns the finished first attempt at the current daily puzzle, if there is one."""
        return self._player.daily.result(self.deal.day) if self.deal.mode is Mode.DAILY else None

    def _record_flips(self, flips: Sequence[Flip], now: Now) -> list[Event]:
        events: list[Event] = list(flips)
        if not flips:
            return events
        player, deal = self._player, self.deal
        if not isinstance(flips[0], Hidden):
            self._previous = self._left_win = None
            player.shelf.record_met(deal.cards[deal.game.flips[-1]].pair)
            player.daily.record_seen(deal)
            player.saved_games.set_unfinished(deal.mode if deal.in_play else None)
        if deal.game.won:
            self.earned = ledger.record_game(player, deal, now)
            if self.earned:
                events.append(Finished(self.earned))
        self._save()
        return events

    def _open(self, now: Now, level: Level | None = None) -> None:
        """Opens the mode's unfinished game, or else the day's result, or else a new deal."""
        player, mode = self._player, self._player.options.mode
        saved, previous = player.saved_games.load(mode, player.options.names)
        if saved and self._left_win and saved.id == self._left_win[0]:
            self._set_current_game(saved, None, now)
            self.earned, self._left_win = self._left_win[1], None
            return None
        if saved and saved.in_play:
            is_other_level = mode is Mode.COMPUTER and level not in (None, saved.level)
            if not (_is_expired_puzzle(saved, now) or is_other_level):
                return self._set_current_game(saved, previous, now)
            previous = saved
        result = player.daily.result(now.day) if mode is Mode.DAILY else None
        return self._set_current_game(result or self._deal(now), previous, now)

    def _deal(self, now: Now) -> Deal:
        player = self._player
        player.allowed.day = now.day
        return deal(
            player.options, player.allowed, player.request, now.day, self._rng, player.shelf.met
        )

    def _deal_again(self, now: Now) -> list[Event]:
        try:
            fresh = self._deal(now)
        except InvalidHostRequest as cause:
            return self._keep_current_game(cause)
        self.table.update_time(now, running=False)
        self._set_current_game(fresh, self.deal if self.deal.in_play else self._previous, now)
        self._save()
        return [GameShown("dealt")]

    def _keep_current_game(self, cause: InvalidHostRequest) -> list[Event]:
        self._player.preferences.match_game(**_options_of(self.deal))
        return [DealFailed(cause)]

    def _set_current_game(self, deal: Deal, previous: Deal | None, now: Now) -> None:
        player = self._player
        self.table = Table(deal, self._rng)
        self.table.update_time(now, self._is_active)
        self.earned = None
        self._previous = previous if previous and previous.in_play else None
        self._saved_play = player.saved_games.summary(deal.mode).play
        player.preferences.match_game(**_options_of(deal))
        player.saved_games.save_shape(deal)
        if deal.mode is not Mode.DAILY:
            player.preferences.save_board()

    def _save(self) -> None:
        self._player.saved_games.save(self.deal, self._previous)
        self._saved_play = self._player.saved_games.summary(self.deal.mode).play


def _is_expired_puzzle(deal: Deal, now: Now) -> bool:
    """Whether the deal is another day's puzzle, and the player is not in the middle of it."""
    is_being_played = deal.in_play and abs(now.minute - deal.minute) <= PUZZLE_GRACE_MINUTES
    return deal.mode is Mode.DAILY and deal.day != now.day and not is_being_played


def _options_of(deal: Deal) -> dict[str, object]:
    """Returns the options that a deal was made with, as far as the player chose them."""
    options: dict[str, object] = {"mode": deal.mode}
    if deal.mode is Mode.COMPUTER:
        options["level"] = deal.level
    if deal.mode is Mode.TWO and not deal.game.won:
        options |= dict(zip(NAME_OPTIONS, deal.names, strict=True))
    if deal.mode is not Mode.DAILY and deal.deck:
        options |= {"deck": deal.deck, "pairs": deal.game.pairs}
    return options
