"""A save is the deal and the flips. Loading replays them, so an impossible game cannot load."""

from typing import Any

from .deals import Deal
from .options import LEVELS, Offer
from .pairs import MemoryGame
from .stored import is_count, is_day


def dump(deal: Deal, milliseconds: int) -> dict[str, Any]:
    return {
        "mode": deal.mode,
        "level": deal.level,
        "deck": deal.deck,
        "day": deal.day,
        "layout": list(deal.game.layout),
        "flips": deal.game.flips,
        "milliseconds": milliseconds,
    }


def load(saved: Any, offer: Offer) -> tuple[Deal, int] | None:
    """The deal and its time, or None if it is damaged, finished or no longer on offer."""
    try:
        layout = saved["layout"]
        if not isinstance(saved["flips"], list):
            return None
        game = MemoryGame(sorted(layout)[::2], lambda _: layout)
        for position in saved["flips"]:
            if not game.flip(position):
                return None
            game.flip_back()
        deal = Deal(game, saved["mode"], saved["level"], saved["deck"], saved["day"])
        offered = deal.mode in offer.modes and set(layout) <= set(offer.decks[deal.deck])
        whole = deal.level in LEVELS and is_day(deal.day) and is_count(saved["milliseconds"])
    except (LookupError, TypeError, ValueError):
        return None
    return (deal, saved["milliseconds"]) if offered and whole and not game.won else None
