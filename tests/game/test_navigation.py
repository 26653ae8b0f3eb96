"""The screens that the Back button closes."""

from game.play.navigation import Navigation
from game.setup.choices import Game
from tests.support.playing import Device


def test_screens_are_listed_in_the_order_of_opening() -> None:
    navigation = Navigation(Device().open(mode="daily").player, None)
    assert (navigation.screens(None), navigation.game_in_address) == ([], None)
    navigation.opened_puzzle, navigation.game = True, Game.SIMON
    assert navigation.screens("options") == ["puzzle", "switched", "options"]
    assert navigation.game_in_address is Game.SIMON
    assert navigation.game_for(["puzzle", "switched"]) is Game.SIMON
    assert navigation.game_for(["puzzle"]) is Game.PAIRS


def test_back_still_leads_to_the_first_game_after_a_reload() -> None:
    navigation = Navigation(Device().open().player, "simon")
    assert navigation.game_for([]) is Game.SIMON
    navigation.restore(["switched"])
    assert navigation.game_for([]) is Game.PAIRS
