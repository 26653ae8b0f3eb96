"""Seeded games between the computer's levels, and of perfect memory alone."""

from itertools import combinations
from random import Random
from statistics import fmean, stdev

from game import MemoryGame
from game.pairs import versus
from game.pairs.computer import Computer
from game.pairs.stars import expected_moves

LEVELS = ("master", "hard", "easy", "random")
GAMES = 10_000


def play(levels: tuple[str, str], pairs: int, rng: Random) -> MemoryGame:
    game = MemoryGame([str(n) for n in range(pairs)], lambda cards: rng.sample(cards, len(cards)))
    players = [None if level == "random" else Computer(level, 2 * pairs, rng) for level in levels]
    while not game.won:
        player = players[versus.side_to_play(game)]
        position = player.choose() if player else rng.randrange(2 * pairs)
        if game.flip(position):
            for watcher in filter(None, players):
                watcher.see(position, game.layout[position])
            game.flip_back()
        elif player:
            raise AssertionError("The computer chose a card that is already up")
    return game


def leads(one: str, other: str, pairs: int, games: int, rng: Random) -> list[int]:
    """The lead of `one` in each game. They take turns to start."""
    results = []
    for number in range(games):
        side = number % 2
        scores = versus.scores(play((other, one) if side else (one, other), pairs, rng))
        results.append(scores[side] - scores[1 - side])
    return results


def margin(samples: list[int]) -> float:
    """Half of the mean's 95% confidence interval."""
    return float(1.96 * stdev(samples) / len(samples) ** 0.5)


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
