"""Stars, records, rewards and stamps."""

import pytest

from game import MemoryGame
from game.deals import Deal
from game.records import add_result, add_win
from game.rewards import add_stamp, earns_reward, read_stamps
from game.stars import expected_moves, stars


@pytest.mark.parametrize(("pairs", "moves"), [(1, 1), (2, 8 / 3), (6, 9.1625), (8, 12.3930)])
def test_expected_moves(pairs, moves):
    assert expected_moves(pairs) == pytest.approx(moves, abs=5e-5)


def test_stars_for_six_pairs():
    assert [stars(moves, 6) for moves in (6, 12, 13, 19, 20)] == [3, 3, 2, 2, 1]


def test_moves_and_time_are_separate_records_and_a_tie_is_none():
    best, beaten = add_result(None, "2026-01-01", moves=9, seconds=30)
    assert beaten == ["moves", "seconds"]
    best, beaten = add_result(best, "2026-01-02", moves=9, seconds=20)
    assert (beaten, best["moves"]["day"], best["seconds"]["day"]) == (
        ["seconds"],
        "2026-01-01",
        "2026-01-02",
    )


def test_one_damaged_entry_leaves_the_others():
    stored = {"moves": {"value": 7, "day": "2026-01-01"}, "seconds": {"value": -1, "day": 3}}
    assert add_result(stored, "2026-01-02", moves=9, seconds=50)[1] == ["seconds"]
    assert add_win({"first": 2, "second": "x"}, None) == {"first": 2, "second": 0, "draws": 1}


@pytest.mark.parametrize(
    ("deck", "limit", "default_pairs", "earned"),
    [
        ("teas", None, 6, True),
        ("teas", 2, 2, True),
        ("teas", 1, 2, False),
        ("teas", 9, 6, False),
        ("", 9, 6, True),
    ],
)
def test_a_move_limit_holds_and_a_small_board_does_not_dodge_it(deck, limit, default_pairs, earned):
    game = MemoryGame(["A", "B"], list)
    for position in (0, 2, 1, 3):
        game.flip(position)
    assert (
        earns_reward(Deal(game, "solo", "easy", deck, "2026-01-01"), limit, default_pairs, False)
        is earned
    )


def test_one_stamp_a_day_and_a_new_card_after_a_full_one():
    days, counts = read_stamps(["2026-01-01", "2026-01-01", 5, "soon"]), []
    for date in (1, 2, 2, 3):
        days = add_stamp(days, f"2026-01-0{date}", needed=2)
        counts.append(len(days))
    assert counts == [1, 2, 2, 1]
