"""The rules for two sides, 0 and 1. A match earns another turn, and a miss passes it."""

from .rules import MemoryGame


def side_to_play(game: MemoryGame) -> int:
    return game.misses % 2


def taker(game: MemoryGame, position: int) -> int:
    return game.taken[position] % 2


def scores(game: MemoryGame) -> tuple[int, int]:
    second = sum(taker(game, position) for position in game.taken) // 2
    return game.pairs_found - second, second


def leader(game: MemoryGame) -> int | None:
    first, second = scores(game)
    if first == second:
        return None
    return 0 if first > second else 1
