from random import Random

from hypothesis import given
from hypothesis import strategies as st

from game.simon import PADS, SimonGame


@given(st.integers(), st.integers(1, 8))
def test_each_round_adds_one_pad_until_a_wrong_one_ends_it(seed, rounds):
    game = SimonGame(Random(seed))
    for length in range(1, rounds):
        before = list(game.sequence)
        assert [game.press(pad) for pad in before] == ["right"] * (length - 1) + ["round done"]
        assert game.sequence[:-1] == before
    assert game.press(next(pad for pad in PADS if pad != game.sequence[0])) == "wrong"
    assert (game.press(game.sequence[0]), game.round) == ("wrong", rounds)


def test_every_pad_comes_up():
    assert {SimonGame(Random(seed)).sequence[0] for seed in range(40)} == set(PADS)
