"""Finds the play that wins most often against a perfect memory that always tries for a pair.

The positions are those of Zwick and Paterson, "The memory game" (1993): `n` pairs on the table,
with `k` cards known and no two of those alike. A turn begins with a new card. If that matches
nothing known, the second card is either new too, or a known one, which shows the opponent nothing.

The paper plays for the lead in pairs. This plays to win, so the score is part of the position:
each list of chances has one for every number of pairs that the master may hold.
"""

from functools import lru_cache

Chances = list[float]
Row = list[Chances]  # by k


def _chances_after_new_card(
    n: int, k: int, taken: Chances, handed_over: Chances, passed: Chances
) -> Chances:
    """Returns the chances when the second card of a turn is a new one.

    Of the cards that it may be, one takes the pair and `k` hand a pair to the opponent.
    """
    others = 2 * n - k - 1
    unknown = others - k - 1
    outcomes = zip(taken, handed_over, passed, strict=False)
    return [(a + k * b + unknown * c) / others for a, b, c in outcomes]


def _by_first_card(n: int, k: int, known: Chances, new: Chances) -> Chances:
    hit = k / (2 * n - k)
    return [b + hit * (a - b) for a, b in zip(known, new, strict=False)]


@lru_cache(maxsize=2)
def chances(pairs: int) -> list[tuple[Row, Row]]:
    """Returns the master's chances as `[n][side to play][k][held]`. The master is side 0."""
    over = [[float(2 * held > pairs) for held in range(pairs + 1)]]
    table = [(over, over)]
    for n in range(1, pairs + 1):
        we_take, they_take = [each[1:] for each in table[-1][0]], table[-1][1]
        ours, theirs = [we_take[-1]] * (n + 2), [they_take[-1]] * (n + 2)
        for k in range(n - 1, -1, -1):
            best = _chances_after_new_card(n, k, we_take[k], they_take[k], theirs[k + 2])
            if k:
                best = [a if a > b else b for a, b in zip(best, theirs[k + 1], strict=False)]
            ours[k] = _by_first_card(n, k, we_take[k - 1], best)
            tried = _chances_after_new_card(n, k, they_take[k], we_take[k], ours[k + 2])
            theirs[k] = _by_first_card(n, k, they_take[k - 1], tried)
        table.append((ours, theirs))
    return table


def should_turn_known_card(pairs: int, n: int, k: int, held: int) -> bool:
    """After a new first card that matches none of the `k` known, is a known card best second?"""
    if not 0 < k < n:
        return False
    (we_take, they_take), (_, theirs) = chances(pairs)[n - 1 : n + 1]
    explore = _chances_after_new_card(n, k, we_take[k][1:], they_take[k], theirs[k + 2])
    return theirs[k + 1][held] > explore[held] + 1e-12
