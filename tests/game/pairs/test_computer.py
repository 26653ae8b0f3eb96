from functools import cache
from random import Random
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import MemoryGame
from game.pairs import versus
from game.pairs.computer import Computer
from game.pairs.master_strategy import chances, should_turn_known_card
from game.setup.choices import Level
from game.stars import expected_moves
from tests.support.playing import Device, teas
from tests.support.tournament import leads as played_leads
from tests.support.tournament import margin, play


def starters_chance(pairs, against_master):
    """The exact chance for a starter who has a perfect memory and always tries for a pair."""

    @cache
    def chance(n, k, side, held):
        if n == 0:
            return 2 * held > pairs
        hit = k / (2 * n - k)
        known = hit and hit * chance(n - 1, k - 1, side, held + 1 - side)
        if k == n:
            return known
        if side and against_master and should_turn_known_card(pairs, n, k, pairs - n - held):
            return known + (1 - hit) * chance(n, k + 1, 0, held)
        rest = 2 * (n - k - 1)
        seconds = chance(n - 1, k, side, held + 1 - side) + k * chance(
            n - 1, k, 1 - side, held + side
        )
        seconds += rest and rest * chance(n, k + 2, 1 - side, held)
        return known + (1 - hit) * seconds / (2 * n - k - 1)

    return chance(pairs, 0, 0, 0)


def test_master_is_harder_to_beat_than_hard():
    assert starters_chance(6, False) == pytest.approx(0.3682, abs=5e-5)
    assert starters_chance(6, True) == pytest.approx(0.3385, abs=5e-5)
    for pairs in (8, 10, 18):
        assert starters_chance(pairs, True) < starters_chance(pairs, False)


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
    st.sampled_from([level.value for level in Level]),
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
    leads = played_leads(*pairing, pairs=6, games=2000, rng=Random(3))
    results = [(lead > 0) - (lead < 0) for lead in leads]
    assert fmean(results) > margin(results)


def test_the_master_wins_as_often_as_its_table_says():
    rng = Random(4)
    wins = [int(versus.leader(play(("hard", "master"), 6, rng)) == 1) for _ in range(4000)]
    assert fmean(wins) == pytest.approx(chances(6)[6][1][0][0], abs=1.5 * margin(wins))


def test_perfect_memory_averages_the_expected_moves():
    rng = Random(5)
    moves = [play(("hard", "hard"), 6, rng).moves for _ in range(2000)]
    assert fmean(moves) == pytest.approx(expected_moves(6), abs=1.5 * margin(moves))


@pytest.mark.parametrize("level", list(Level))
def test_the_computer_ends_the_largest_game_against_a_player_with_no_memory(level):
    device = Device(pairs=72, sizes=[72], decks={"teas": teas(map(str, range(72)))})
    tab = device.open(mode="computer", level=level)
    for _ in range(50_000):
        if tab.game.won:
            break
        if tab.game.locked or tab.session.table.computer_to_play:
            tab.do("advance")
        else:
            tab.turn(tab.session.table.may_turn().index(True))
    assert tab.game.pairs_found == 72
