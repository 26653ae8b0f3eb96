"""Decides what the banner above the board shows."""

from datetime import date
from typing import NamedTuple

from ..pairs.deal import Deal
from ..rewards import availability
from ..rewards.offers import Where
from ..rewards.promotion import BoardInfo
from ..setup.choices import Mode
from ..setup.texts import Texts
from . import calendar
from .player import Player


class BannerLine(NamedTuple):
    prize: str
    condition: str


def banner_line(player: Player, deal: Deal | None, today: date, text: Texts) -> BannerLine | None:
    """Names the best offer within reach, or else the tea of the day, or else the stamp card."""
    wallet, promotion = player.wallet, player.wallet.promotion
    if promotion.is_closed:
        return BannerLine(text("game_closed"), text("no_more_prizes"))
    usual_board = BoardInfo(max(promotion.usual_pairs, player.options.pairs))
    board = player.board(deal) if deal else usual_board
    tea = calendar.tea_of_the_day(player, today)
    is_on_the_board = deal and tea and deal.has(tea)
    is_from_an_earlier_day = deal and deal.deck == "teas" and deal.day != today
    if tea and is_from_an_earlier_day and not is_on_the_board:
        return BannerLine(tea["name"], text("todays_tea_next"))
    if not promotion.earns(board):
        offer = availability.best_offer(wallet, BoardInfo(promotion.earning_pairs), today)
        if not offer or player.where is Where.COUNTER:  # A guest cannot choose a board.
            return None
        return BannerLine(offer.teaser, text("too_small", size=text.size(promotion.earning_pairs)))
    offer = availability.best_offer(wallet, board, today, deal.milliseconds if deal else 0)
    if tea and is_on_the_board and (not offer or offer.stamps):
        return BannerLine(tea["name"], text("todays_tea"))
    return BannerLine(offer.teaser, offer.condition(board.pairs, text)) if offer else None


def puzzle_note(player: Player, deal: Deal | None, today: date, text: Texts) -> str | None:
    """Says where to win the best prize that today's puzzle cannot earn."""
    if not deal or deal.mode is not Mode.DAILY or player.allowed.modes == [Mode.DAILY]:
        return None
    usual_board = BoardInfo(player.wallet.promotion.usual_pairs)
    offer = availability.best_offer(player.wallet, usual_board, today)
    return text("not_in_puzzle", message=offer.teaser) if offer and offer.has_limit else None
