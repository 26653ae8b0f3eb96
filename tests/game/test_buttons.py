"""The buttons under the board, which the placeholder and the game share."""

import pytest

from game.setup.buttons import first_visit_buttons


@pytest.mark.parametrize(
    ("games", "modes", "buttons"),
    [
        ("pairs", "solo two", "new_game options"),
        ("pairs", "daily", "restart_puzzle options"),
        ("pairs", "daily solo", "restart_puzzle free_play options"),
        ("pairs simon", "solo daily", "new_game todays_puzzle options game_simon"),
        ("simon pairs", "solo daily", "start options game_pairs"),
        ("simon", "solo", "start options"),
    ],
)
def test_the_row_follows_the_shops_games_and_modes(games: str, modes: str, buttons: str) -> None:
    assert first_visit_buttons(games.split(), modes.split()) == buttons.split()
