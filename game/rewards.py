"""The shop's reward for a win, and its stamp card."""

from .deals import HOST_DECK, Deal
from .stored import is_day


def earns_reward(deal: Deal, within_moves: int | None, default_pairs: int, is_replay: bool) -> bool:
    if within_moves is None:
        return True
    # Neither a smaller board nor a known layout is a way round the limit.
    big_enough = deal.deck == HOST_DECK or deal.game.pairs >= default_pairs
    return big_enough and not is_replay and deal.game.moves <= within_moves


def read_stamps(stored: object) -> list[str]:
    return sorted({day for day in stored if is_day(day)}) if isinstance(stored, list) else []


def add_stamp(days: list[str], today: str, needed: int) -> list[str]:
    """One stamp a day. A full card stays until the next stamp, which begins a new one."""
    if today in days:
        return days
    return [today] if len(days) >= needed else sorted([*days, today])
