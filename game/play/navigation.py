"""Which game is showing, and which screens the Back button closes."""

from collections.abc import Sequence

from ..setup.choices import Game, Mode
from .player import Player

# These names are stored in the browser's history, as is the name of an open dialog.
SWITCHED = "switched"  # the game that the page did not open with
PUZZLE = "puzzle"  # today's puzzle, opened by its button


class Navigation:
    def __init__(self, player: Player, linked_game: str | None) -> None:
        self._player, self._games = player, player.allowed.games
        self.game = self._first_game = player.allowed.first_game(linked_game)
        self.opened_puzzle = False  # by its button, or by Forward

    @property
    def other_game(self) -> Game:
        return next((game for game in self._games if game != self.game), self.game)

    @property
    def is_at_puzzle(self) -> bool:
        return self.opened_puzzle and self._player.options.mode is Mode.DAILY

    @property
    def game_in_address(self) -> Game | None:
        """The game that the address must name, or None if the page opens with it anyway."""
        is_default = self.game == self._player.allowed.first_game() == self._games[0]
        return None if is_default else self.game

    def restore(self, screens: Sequence[str]) -> None:
        """Takes over the screens that were in the history before a reload."""
        self.opened_puzzle = PUZZLE in screens
        if SWITCHED in screens:
            self._first_game = self.other_game

    def game_for(self, screens: Sequence[str]) -> Game:
        """Returns the game to show after Back or Forward has led to `screens`."""
        is_switched = self.game != self._first_game
        return self.game if is_switched == (SWITCHED in screens) else self.other_game

    def screens(self, dialog: str | None) -> list[str]:
        """Returns the open screens, in the order in which they were opened."""
        screens = []
        if self.game != self._first_game:
            screens.append(SWITCHED)
        if self.is_at_puzzle and self._first_game is Game.PAIRS:
            screens.insert(0, PUZZLE)
        elif self.is_at_puzzle and self.game is Game.PAIRS:
            screens.append(PUZZLE)
        if dialog:
            screens.append(dialog)
        return screens
