from random import Random
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench.tournament import leads as played_leads
from bench.tournament import margin, play
from game import MemoryGame, versus
from game.computer import Computer
from game.options import LEVELS
from game.stars import expected_moves
from game.strategy import leads, should_hold_back


def test_the_recurrence_gives_the_published_leads_when_passing_is_allowed():
    found = [leads(pairs, True)[0] for pairs in (2, 3, 4, 5)]
    assert found == pytest.approx([-2 / 3, -1 / 5, -4 / 35, -1 / 35])


def test_a_match_keeps_the_turn_and_a_miss_passes_it():
    game = MemoryGame(list("ABC"), list)
    for position in (0, 3, 1, 2):
        game.flip(position)
    assert versus.side_to_play(game) == 0
    game.flip_back()
    for position in (1, 4, 2, 5):
        game.flip(position)
    assert (versus.scores(game), versus.leader(game), versus.taker(game, 3)) == ((1, 2), 1, 0)


@given(
    st.sampled_from(LEVELS),
    st.lists(st.sampled_from("ABCDEFG"), min_size=1, max_size=9),
    st.integers(),
)
def test_every_turn_shows_a_new_card_or_takes_a_pair(level, names, seed):
    rng = Random(seed)
    game = MemoryGame(names, lambda cards: rng.sample(cards, len(cards)))
    computer = Computer(level, len(game.layout), rng)
    while not game.won:
        seen, found = len(set(game.flips)), game.pairs_found
        for _ in range(2):
            position = computer.choose()
            assert game.flip(position)
            computer.see(position, game.layout[position])
        game.flip_back()
        only_forgotten_cards_left = level == "easy" and seen == len(game.layout)
        assert len(set(game.flips)) > seen or game.pairs_found > found or only_forgotten_cards_left


def test_the_master_holds_back_where_hard_explores():
    assert should_hold_back(4, 2)
    seconds = {}
    for level in ("master", "hard"):
        computer = Computer(level, 8, Random(0))
        for position, name in enumerate("ABC"):
            computer.see(position, name)
        seconds[level] = computer.choose()
    assert seconds["master"] in (0, 1)
    assert seconds["hard"] > 2


def test_easy_forgets_a_fifth_of_what_it_saw_each_turn():
    rng, recalled = Random(2), 0
    for _ in range(2000):
        computer = Computer("easy", 400, rng)
        for position, name in enumerate("ABA"):
            computer.see(position, name)
        recalled += computer.choose() == 0
    assert recalled / 2000 == pytest.approx(0.8, abs=0.03)


@pytest.mark.parametrize("pairing", [("master", "hard"), ("hard", "easy"), ("easy", "random")])
def test_the_levels_rank_in_order(pairing):
    lead = played_leads(*pairing, pairs=8, games=1500, rng=Random(3))
    assert fmean(lead) > margin(lead)


def test_two_masters_play_out_the_lead_of_the_recurrence():
    rng = Random(4)
    scores = (versus.scores(play(("master", "master"), 4, rng)) for _ in range(4000))
    lead = [first - second for first, second in scores]
    assert fmean(lead) == pytest.approx(leads(4)[0], abs=1.5 * margin(lead))


def test_perfect_memory_averages_the_expected_moves():
    rng = Random(5)
    moves = [play(("hard", "hard"), 6, rng).moves for _ in range(2000)]
    assert fmean(moves) == pytest.approx(expected_moves(6), abs=1.5 * margin(moves))
