"""Awards stars by comparing a result with that of a player with perfect memory."""

from functools import cache
from math import ceil

MOVES_ALLOWED = {3: 1.25, 2: 2}  # by stars, as multiples of the expected moves


@cache
def expected_moves(pairs: int) -> float:
    """The mean moves of a player who forgets nothing, from the exact recurrence.

    `row[k]` is the moves still to come with `n` pairs left and `k` unmatched cards known.
    """
    fewer = [0.0]
    for n in range(1, pairs + 1):
        row = [0.0] * (n + 2)
        for k in range(n, -1, -1):
            unseen = 2 * n - k
            if k:  # The first card matches a known one.
                row[k] += k / unseen * fewer[k - 1]
            if k < n:  # It is new. The second matches it, matches a known card, or is new too.
                second = fewer[k] + k * (1 + fewer[k]) + (unseen - k - 2) * row[k + 2]
                row[k] += (unseen - k) / unseen * second / (unseen - 1)
            row[k] += 1
        fewer = row
    return fewer[0]


def most_moves(stars: int, pairs: int) -> int | None:
    """The most moves that still earn this many stars. One star has no limit."""
    return ceil(MOVES_ALLOWED[stars] * expected_moves(pairs)) if stars > 1 else None


def stars(moves: int, pairs: int) -> int:
    for count in (3, 2):
        limit = most_moves(count, pairs)
        if limit is None or moves <= limit:
            return count
    return 1
