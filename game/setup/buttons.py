"""The buttons under the board, as text keys. The placeholder and the game both follow this."""

from collections.abc import Sequence

from .choices import Game, Mode


def new_game_button(mode: str, is_todays_deal: bool = True) -> str:
    """Today's puzzle deals the same board again, and only the first attempt counts."""
    if mode != Mode.DAILY:
        return "new_game"
    return "restart_puzzle" if is_todays_deal else "new_puzzle"


def mode_button(modes: Sequence[str], mode: str) -> str | None:
    """Returns the button that leads to today's puzzle or back, if both can be played."""
    if Mode.DAILY not in modes or len(modes) == 1:
        return None
    return "free_play" if mode == Mode.DAILY else "todays_puzzle"


def switch_button(games: Sequence[str], game: str) -> str | None:
    """Returns the button that leads to the other game, if there is one."""
    return next((f"game_{other}" for other in games if other != game), None)


def first_visit_buttons(games: Sequence[str], modes: Sequence[str]) -> list[str]:
    """Returns the whole row, as a new player sees it."""
    of_pairs = [new_game_button(modes[0]), mode_button(modes, modes[0])]
    own = ["start"] if games[0] == Game.SIMON else of_pairs
    return [key for key in (*own, "options", switch_button(games, games[0])) if key]
