"""Combines the options: the current game's override the host's, which override stored choices.

Each mode has its own board, which is a deck and a size. Every other choice is for all modes.
"""

from ..storage.parsers import as_dict
from ..storage.records import Records
from .allowed_options import AllowedOptions
from .choices import Mode, find_choice
from .host_request import HostRequest
from .options import DEAL_OPTIONS, Options

BOARD = ("deck", "pairs")


class Preferences:
    options: Options

    def __init__(
        self, allowed: AllowedOptions, request: HostRequest, records: Records, resume: str | None
    ) -> None:
        """`resume` is the mode of the game that was left unfinished, if any."""
        self.allowed, self._records = allowed, records
        self._not_stored = DEAL_OPTIONS if request.fixes_the_deal else ()
        self._chosen = {k: v for k, v in self._stored().items() if k not in self._not_stored}
        if self._chosen.get("mode", Mode.DAILY) != Mode.DAILY:  # A link may open the puzzle.
            self._chosen["free_mode"] = self._chosen["mode"]
        if mode := request.mode or find_choice(allowed.modes, resume):
            self._chosen["mode"] = mode
        if request.level:
            self._chosen["level"] = request.level
        self.match_game()

    def choose(self, key: str, value: object) -> None:
        if key in BOARD:  # A board is stored only once it has been dealt.
            self.match_game(**self._current_game | {key: value})
            return
        chosen = {key: value}
        if key == "mode" and self.options.mode is not Mode.DAILY:
            chosen["free_mode"] = self.options.mode
        self._chosen |= chosen
        if key not in self._not_stored:
            self._records.put("options", self._stored() | chosen)
        if key == "mode":
            self.match_game()
        else:
            self.match_game(**{k: v for k, v in self._current_game.items() if k != key})

    def has_chosen(self, key: str) -> bool:
        return key in self._stored()

    @property
    def free_mode(self) -> Mode:
        """The mode that was played before today's puzzle."""
        modes: list[Mode] = [mode for mode in self.allowed.modes if mode is not Mode.DAILY]
        return find_choice(modes, self._chosen.get("free_mode")) or next(iter(modes), Mode.DAILY)

    def match_game(self, **current_game: object) -> None:
        """Makes the options match the current game, which may have been dealt under others."""
        self._current_game = current_game
        self.options = self._options_with(current_game)

    def save_board(self) -> None:
        """Stores the deck and the size in view, so that a reload deals the same kind of board."""
        shown = self.options
        reloaded = self._options_with({"mode": shown.mode})
        if not self._not_stored and (reloaded.deck, reloaded.pairs) != (shown.deck, shown.pairs):
            board = {"deck": shown.deck, "pairs": shown.pairs}
            self._records.put("boards", self._boards() | {shown.mode.value: board})

    def _options_with(self, current_game: dict[str, object]) -> Options:
        mode = Options(self._chosen | current_game, self.allowed).mode
        board = as_dict(self._boards().get(mode))
        kept = {key: board[key] for key in BOARD if key in board}
        return Options(self._chosen | kept | current_game, self.allowed)

    def _boards(self) -> dict[str, object]:
        return {} if self._not_stored else self._records.read("boards", as_dict)

    def _stored(self) -> dict[str, object]:
        return self._records.read("options", as_dict)
