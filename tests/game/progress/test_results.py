"""Tests of stars, records and tallies."""

import pytest

from game.progress.results import read_best, read_tally
from game.stars import expected_moves, stars
from tests.support.playing import Device


@pytest.mark.parametrize(("pairs", "moves"), [(1, 1), (2, 8 / 3), (6, 9.1625), (8, 12.3930)])
def test_expected_moves(pairs, moves):
    assert expected_moves(pairs) == pytest.approx(moves, abs=5e-5)


def test_stars_for_six_pairs():
    assert [stars(moves, 6) for moves in (6, 12, 13, 19, 20)] == [3, 3, 2, 2, 1]


def test_moves_and_time_are_separate_records_and_a_tie_is_none():
    device = Device()
    assert device.open().win(misses=2).records == []  # A first game beats nothing.
    device.day = "2026-03-02"
    assert device.open().win(misses=1).records == ["moves"]
    best = device.open().results.best("solo", 6)
    assert [str(best[measure].day) for measure in best] == ["2026-03-02", "2026-03-01"]


def test_one_damaged_entry_leaves_the_others():
    stored = {"moves": {"value": 7, "day": "2026-01-01"}, "seconds": {"value": -1, "day": 3}}
    assert list(read_best(stored)) == ["moves"]
    assert read_tally({"first": 2, "second": "x"}) == (2, 0, 0)


def test_the_two_player_tally_follows_the_names_into_either_side():
    device = Device()
    for names in (("Left", "Right"), ("right", "Left"), ("Left", "Right"), ("Left", "Other")):
        tab = device.open(mode="two")
        tab.do("choose", "name_1", names[0])
        tab.do("choose", "name_2", names[1])
        tab.win()
    assert tab.results.tally("two", 6, ("Right", "Left")) == (1, 2, 0)
    assert tab.results.tally("two", 6, ("Left", "Other")).first == 1
    assert not any(tab.results.tally("two", 6))
