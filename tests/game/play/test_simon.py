from game.play.simon import PADS
from tests.support.playing import Device


def repeat(tab, rounds):
    for _ in range(rounds):
        while tab.simon.pause:
            tab.simon.step()
        for pad in tab.simon.sequence:
            assert tab.simon.press(pad)
    tab.save()


def started(device, rounds):
    tab = device.open()
    tab.simon.start()
    repeat(tab, rounds)
    return tab


def test_each_round_adds_one_pad_until_a_wrong_one_ends_it():
    tab = started(Device(), 29)
    simon, before = tab.simon, tab.simon.sequence
    repeat(tab, 1)
    assert (simon.sequence[:-1], set(before), tab.results.best_round) == (before, set(PADS), 31)
    while simon.pause:
        simon.step()
    simon.press(next(pad for pad in PADS if pad != before[0]))
    assert (simon.state, simon.press(before[0]), simon.round) == ("over", False, 31)


def test_pressing_start_is_no_record():
    assert started(Device(), 0).results.best_round == 0


def test_a_press_counts_from_when_the_last_light_comes_on():
    simon = started(Device(), 1).simon
    taken = []
    for _ in range(4):
        taken.append(simon.takes_presses)
        simon.step()
    assert taken == [False, False, False, True]


def test_the_game_outlasts_a_reload_and_undo_brings_it_back_after_a_restart():
    device = Device()
    sequence = started(device, 3).simon.sequence
    simon = device.open().simon
    assert (simon.state, simon.sequence) == ("paused", sequence)
    simon.start()
    simon.undo()
    assert (simon.sequence, simon.can_undo) == (sequence, False)


def test_a_tab_catches_up_with_the_other():
    device = Device()
    first, second = started(device, 1), device.open()
    repeat(first, 2)
    assert (second.simon.press("red"), second.simon.round) == (False, 4)


def test_the_round_that_was_reached_is_the_best_even_if_it_is_the_first():
    tab = started(Device(), 0)
    tab.simon.step()
    tab.simon.press(next(pad for pad in PADS if pad != tab.simon.sequence[0]))
    assert (tab.simon.state, tab.results.best_round) == ("over", 1)


def test_a_round_is_played_again_for_a_player_who_was_away_in_mid_turn():
    simon = started(Device(), 2).simon
    while simon.pause:
        simon.step()
    simon.press(simon.sequence[0])
    simon.resume()
    assert (simon.state, simon.round) == ("watching", 3)
