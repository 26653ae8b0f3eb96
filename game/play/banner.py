"""Decides what the banner above the board shows."""

from datetime import date
from typing import NamedTuple

from ..rewards.promotion import BoardInfo
from ..setup.texts import Texts
from . import calendar
from .player import Player


class BannerLine(NamedTuple):
    prize: str
    condition: str


def banner_line(
    player: Player, board: BoardInfo, milliseconds: int, today: date, text: Texts
) -> BannerLine | None:
    """Names the best offer within reach, or else the tea of the day, or else the stamp card."""
    wallet = player.wallet
    if not wallet.promotion.earns(board):
        pairs = wallet.promotion.earning_pairs
        offer = wallet.best_offer(BoardInfo(pairs), today)
        return BannerLine(offer.teaser, text("too_small", size=text.size(pairs))) if offer else None
    offer = wallet.best_offer(board, today, milliseconds)
    tea = calendar.tea_of_the_day(player, today)
    if tea and (not offer or offer.stamps):
        return BannerLine(tea["name"], text("todays_tea"))
    return BannerLine(offer.teaser, offer.condition(board.pairs, text)) if offer else None
