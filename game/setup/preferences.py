"""What the player chose before, under what the host asked for, under the game in hand.

Each mode has its own board, which is a deck and a size. Every other choice is for all modes.
"""

from ..storage.records import Records
from ..storage.stored import as_dict
from .options import DEAL_OPTIONS, Menu, Options, Request, among

BOARD = ("deck", "pairs")


class Preferences:
    options: Options

    def __init__(self, menu: Menu, request: Request, records: Records, resume: str | None) -> None:
        """`resume` is the mode of the game that was left unfinished, if any."""
        self.menu, self._records = menu, records
        self._unkept = DEAL_OPTIONS if request.fixes_the_deal else ()
        self._chosen = {k: v for k, v in self._stored().items() if k not in self._unkept}
        if mode := request.mode or among(menu.modes, resume):
            self._chosen["mode"] = mode
        if request.level:
            self._chosen["level"] = request.level
        self.follow()

    def choose(self, key: str, value: object) -> None:
        if key in BOARD:  # It is kept once it has been dealt.
            self.follow(**self._in_hand | {key: value})
            return
        self._chosen[key] = value
        if key not in self._unkept:
            self._records.put("options", self._stored() | {key: value})
        if key != "mode":
            self.follow(**{k: v for k, v in self._in_hand.items() if k != key})
        elif str(value) in self._boards():
            self.follow()
        else:  # A mode that has no board yet takes the one in view.
            self.follow(**{k: v for k, v in self._in_hand.items() if k in BOARD})

    def follow(self, **in_hand: object) -> None:
        """Agree with the game in hand, which may have been dealt under other choices."""
        self._in_hand = in_hand
        self.options = self._options_with(in_hand)

    def keep_board(self) -> None:
        """So that a reload deals the board that is in view."""
        shown = self.options
        reloaded = self._options_with({"mode": shown.mode})
        if not self._unkept and (reloaded.deck, reloaded.pairs) != (shown.deck, shown.pairs):
            board = {"deck": shown.deck, "pairs": shown.pairs}
            self._records.put("boards", self._boards() | {shown.mode.value: board})

    def _options_with(self, in_hand: dict[str, object]) -> Options:
        mode = Options(self._chosen | in_hand, self.menu).mode
        board = as_dict(self._boards().get(mode))
        kept = {key: board[key] for key in BOARD if key in board}
        return Options(self._chosen | kept | in_hand, self.menu)

    def _boards(self) -> dict[str, object]:
        return {} if self._unkept else self._records.read("boards", as_dict)

    def _stored(self) -> dict[str, object]:
        return self._records.read("options", as_dict)
