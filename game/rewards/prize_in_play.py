"""Decides which prize a game is playing for.

The banner, the countdown, the win and the builder's warnings all ask here, so they cannot disagree.
"""

from datetime import date
from itertools import takewhile
from typing import NamedTuple

from ..days import Now, days_later
from .availability import available_offers, can_still_be_won, is_clock_set_back
from .offers import Offer
from .promotion import BoardInfo
from .wallet import Wallet

# This long after midnight, a game begun the day before still earns that day's offer.
GRACE_MINUTES = 60
NO_LIMIT = 1_000_000  # moves or seconds


class Attempt(NamedTuple):
    """The best result that a game can still have. For a won game, that is its result."""

    board: BoardInfo
    moves: int
    milliseconds: int = 0
    begun: date | None = None

    @classmethod
    def not_begun(cls, board: BoardInfo) -> "Attempt":
        return cls(board, moves=board.pairs)


class Prize(NamedTuple):
    offer: Offer
    day: date  # the day that the win counts for


def prize_in_play(wallet: Wallet, attempt: Attempt, now: Now) -> Prize | None:
    """Returns the first prize that the game can still earn."""
    for prize in _prizes_on_offer(wallet, attempt.begun, now):
        if wallet.promotion.is_earned(
            prize.offer, attempt.board, attempt.moves, attempt.milliseconds
        ):
            return prize
    return None


def nearest_missed(wallet: Wallet, attempt: Attempt, now: Now) -> Offer | None:
    """Returns the last of the offers that the game fell short of, on its way to its prize."""
    won, on_offer = (
        prize_in_play(wallet, attempt, now),
        _prizes_on_offer(wallet, attempt.begun, now),
    )
    missed = list(takewhile(lambda prize: prize != won, on_offer))
    return missed[-1].offer if missed and not attempt.board.is_puzzle else None


def prize_instead_of(wallet: Wallet, offer: Offer, day: date) -> Offer | None:
    """Returns the prize that hides `offer`: even a game that only just earns it gets that one."""
    board = BoardInfo(max(wallet.promotion.usual_pairs, wallet.promotion.earning_pairs))
    moves = offer.move_limit(board.pairs) or NO_LIMIT
    milliseconds = 1000 * (offer.within_seconds or NO_LIMIT)
    prize = prize_in_play(wallet, Attempt(board, moves, milliseconds), Now(day, 0, 0, 0))
    return prize.offer if prize and prize.offer.id != offer.id else None


def _prizes_on_offer(wallet: Wallet, begun: date | None, now: Now) -> list[Prize]:
    todays, yesterday = available_offers(wallet, now.day), days_later(now.day, -1)
    if begun != yesterday or now.time >= GRACE_MINUTES or is_clock_set_back(wallet, now.day):
        return [Prize(offer, now.day) for offer in todays]
    prizes = []
    for offer in wallet.promotion.rewards_here:
        has_just_ended = offer.is_active_on(yesterday) and not offer.is_active_on(now.day)
        if offer in todays:
            prizes.append(Prize(offer, now.day))
        elif has_just_ended and can_still_be_won(wallet, offer, yesterday):
            prizes.append(Prize(offer, yesterday))
    return prizes
