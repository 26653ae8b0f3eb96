"""Best play between two perfect memories, after Zwick and Paterson, "The memory game" (1993).

A position is `n` pairs on the table, with `k` cards known and no two of those alike. A turn
begins with a new card. If that matches nothing known, the second card is either new too, or
a known one, which shows the opponent nothing.
"""

from functools import cache


def _second_card_leads(n: int, k: int, row: list[float], fewer: list[float]) -> tuple[float, float]:
    """The leads from turning a new second card, and from turning a known one."""
    others = 2 * n - k - 1
    # One other card wins the pair, and k of them hand the opponent a pair.
    explore = ((1 - k) * (1 + fewer[k]) - (others - k - 1) * row[k + 2]) / others
    return explore, -row[k + 1] if k else float("-inf")


@cache
def leads(n: int, may_pass: bool = False) -> list[float]:
    """The expected lead in pairs of the side to play, for each k. The paper allows a pass."""
    row = [0.0] * (n + 2)
    if n:
        # From the bottom up, since deep recursion is costly in the browser.
        fewer = [leads(smaller, may_pass) for smaller in range(n)][-1]
        for k in range(n, -1, -1):
            hit = k / (2 * n - k)
            if k:
                row[k] += hit * (1 + fewer[k - 1])
            if k < n:
                row[k] += (1 - hit) * max(_second_card_leads(n, k, row, fewer))
            if may_pass and k >= 2:
                row[k] = max(row[k], 0)
    return row


def should_hold_back(n: int, k: int) -> bool:
    """After a new first card that matches none of the `k` known, is a known card best second?"""
    if not 0 < k < n:
        return False
    explore, hold_back = _second_card_leads(n, k, leads(n, False), leads(n - 1, False))
    return hold_back > explore + 1e-12
