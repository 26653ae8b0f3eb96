"""Plays seeded games between the computer's levels, and solo games with perfect memory."""

from itertools import combinations
from random import Random
from statistics import fmean

from game.stars import expected_moves
from tests.support.tournament import leads, margin, play

LEVELS = ("master", "hard", "easy", "random")
GAMES = 10_000


def report() -> None:
    rng = Random(1993)
    for pairs in (6, 18):
        for one, other in combinations(LEVELS, 2):
            lead = leads(one, other, pairs, GAMES, rng)
            won, lost = (fmean(sign * each > 0 for each in lead) for sign in (1, -1))
            print(f"{pairs} pairs, {one} against {other}: won {won:.1%}, lost {lost:.1%}")
    for pairs in (6, 8):
        # Two perfect memories that see the same cards play as one does alone.
        moves = [play(("hard", "hard"), pairs, rng).moves for _ in range(2 * GAMES)]
        mean = f"{fmean(moves):.3f} ± {margin(moves):.3f}"
        print(f"{pairs} pairs, perfect memory: {mean} moves, exactly {expected_moves(pairs):.4f}")
