"""Seeded games between the computer's levels."""

from random import Random
from statistics import stdev

from game import MemoryGame
from game.pairs import versus
from game.pairs.computer import Computer
from game.setup.choices import Level


def play(levels: tuple[str, str], pairs: int, rng: Random) -> MemoryGame:
    game = MemoryGame([str(n) for n in range(pairs)], lambda cards: rng.sample(cards, len(cards)))
    players = [
        None if level == "random" else Computer(Level(level), 2 * pairs, rng) for level in levels
    ]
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
