import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import MemoryGame
from game.pairs.rules import DEFAULT_TEAS


def test_the_default_game_is_six_teas_twice():
    assert Counter(MemoryGame().layout) == dict.fromkeys(DEFAULT_TEAS, 2)
    assert len(DEFAULT_TEAS) == 6


def test_the_default_shuffle_is_unbiased(monkeypatch):
    seeded = random.Random(1)
    monkeypatch.setattr(random, "SystemRandom", lambda: seeded)
    counts = Counter(MemoryGame(["A", "B"]).layout for _ in range(6000))
    assert len(counts) == 6
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5  # chi-squared


def test_shuffle_is_called_once_with_the_list_twice_and_cannot_change_the_original():
    calls, cards = [], ["A", "B", "C"]

    def shuffle(deck):
        calls.append(list(deck))
        deck.reverse()
        return deck

    assert MemoryGame(cards, shuffle).layout == tuple("CBACBA")
    assert calls == [list("ABCABC")]
    assert cards == ["A", "B", "C"]


def test_a_miss_locks_the_board_until_it_is_flipped_back():
    game = MemoryGame(["A", "B"], list)
    assert [game.flip(n) for n in (0, 0, 1, 2)] == [True, False, True, False]
    assert (game.moves, game.locked) == (1, True)
    game.flip_back()
    assert not any(map(game.is_face_up, range(4)))


def test_flip_back_leaves_a_single_card_up():
    game = MemoryGame(["A", "B"], list)
    game.flip(0)
    game.flip_back()
    assert game.is_face_up(0)


def test_any_two_equal_names_pair():
    game = MemoryGame(["A", "A"], list)
    for position in (0, 1, 3, 2):
        game.flip(position)
    assert (game.won, game.moves) == (True, 2)


@pytest.mark.parametrize(
    ("cards", "shuffle", "error", "cause"),
    [
        ([], None, ValueError, "empty"),
        ("Assam", None, TypeError, "not a string"),
        ({"A"}, None, TypeError, "not set"),
        (["A", " \t"], None, ValueError, r"cards\[1\] is blank"),
        (["\u200b"], None, ValueError, "blank"),
        (["A", 7], None, TypeError, "must be text"),
        (["A"] * 201, None, ValueError, "limit 200"),
        (["A" * 81], None, ValueError, "limit 80"),
        (["A"], "no", TypeError, "shuffle must be a function"),
        (["A"], lambda _: 1 / 0, ValueError, "shuffle failed: division by zero"),
        (["A"], lambda _: None, TypeError, "shuffle must return a list"),
        (["A"], lambda _: "AA", TypeError, "shuffle must return a list"),
        (["A"], lambda _: [[], []], ValueError, "same cards"),
        (["A", "B"], lambda _: list("AAAB"), ValueError, "same cards"),
        (["A", "B"], lambda deck: deck.clear() or deck, ValueError, "same cards"),
    ],
)
def test_bad_input_names_its_cause(cards, shuffle, error, cause):
    with pytest.raises(error, match=cause):
        MemoryGame(cards, shuffle)


def test_the_limits_themselves_are_allowed():
    assert MemoryGame(["é" * 80] * 200).pairs == 200


@pytest.mark.parametrize(
    ("position", "error"), [(-1, IndexError), (2, IndexError), ("0", TypeError)]
)
def test_a_position_off_the_board_is_an_error(position, error):
    with pytest.raises(error, match="position"):
        MemoryGame(["A"]).flip(position)


@given(st.lists(st.sampled_from("ABCD"), min_size=1, max_size=6), st.randoms(), st.data())
def test_any_play_keeps_the_invariants_and_can_be_won(cards, rng, data):
    game = MemoryGame(cards, lambda deck: rng.sample(deck, len(deck)))
    positions = range(len(game.layout))
    accepted = 0
    for step in data.draw(st.lists(st.none() | st.sampled_from(positions), max_size=40)):
        taken = set(game.taken)
        accepted += bool(game.flip_back() if step is None else game.flip(step))
        assert game.moves == accepted // 2
        assert taken <= set(game.taken)
        assert len(game.showing) <= 2
        assert all(count % 2 == 0 for count in Counter(game.layout[n] for n in game.taken).values())
    while not game.won:
        game.flip_back()
        down = [n for n in positions if not game.is_face_up(n)]
        if game.showing:
            down = [n for n in down if game.layout[n] == game.layout[game.showing[0]]]
        assert game.flip(down[0])
    assert all(map(game.is_face_up, positions))
