"""Decides what the banner above the board shows."""

from datetime import date
from typing import NamedTuple

from ..days import Now
from ..pairs.deal import Deal
from ..rewards.offers import Offer, Where
from ..rewards.prize_in_play import Attempt, prize_in_play
from ..rewards.promotion import BoardInfo
from ..setup.campaigns import running_on
from ..setup.choices import Mode
from ..setup.texts import Texts
from . import calendar
from .player import Player

DAYS_OF_NOTICE = 7  # for a campaign


class BannerLine(NamedTuple):
    prize: str
    condition: str


def banner_line(player: Player, deal: Deal | None, now: Now, text: Texts) -> BannerLine | None:
    """Names the prize in play, or else the tea of the day, the stamp card or the campaign."""
    promotion, today = player.wallet.promotion, now.day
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
        offer = _next_games_offer(player, BoardInfo(promotion.earning_pairs), now) or promotion.card
        if not offer or player.where is Where.COUNTER:  # A guest cannot choose a board.
            return None
        return BannerLine(offer.teaser, text("too_small", size=text.size(promotion.earning_pairs)))
    attempt = player.attempt(deal) if deal and deal.in_play else Attempt.not_begun(board)
    if prize := prize_in_play(player.wallet, attempt, now):
        return _offer_line(player, prize.offer, board, text)
    if tea and is_on_the_board:
        return BannerLine(tea["name"], text("todays_tea"))
    if promotion.card:
        return _offer_line(player, promotion.card, board, text)
    if offer := _next_games_offer(player, board, now):
        return BannerLine(offer.teaser, text("offer_next_game"))
    return _campaign_line(player, today, text)


def _next_games_offer(player: Player, board: BoardInfo, now: Now) -> Offer | None:
    prize = prize_in_play(player.wallet, Attempt.not_begun(board), now)
    return prize.offer if prize else None


def _offer_line(player: Player, offer: Offer, board: BoardInfo, text: Texts) -> BannerLine:
    titles = [each.title for each in player.allowed.campaigns if each.id == offer.campaign]
    parts = [*filter(None, titles), offer.condition(board.pairs, text)]
    return BannerLine(offer.teaser, " · ".join(parts))


def _campaign_line(player: Player, today: date, text: Texts) -> BannerLine | None:
    for campaign in running_on(player.allowed.campaigns, today):
        if campaign.title:
            return BannerLine(campaign.title, text("ticket_valid", date=text.day(campaign.until)))
    return None


def banner_stamps(player: Player, line: BannerLine | None, today: date) -> tuple[int, int] | None:
    """Returns the stamps so far and those on a full card, once it is begun or is the prize."""
    promotion = player.wallet.promotion
    card, count = promotion.card, len(player.wallet.stamps(today))
    if not (card and card.stamps) or promotion.is_closed or player.where is Where.COUNTER:
        return None
    return (count, card.stamps) if count or (line and line.prize == card.teaser) else None


def coming_campaign(player: Player, today: date, text: Texts) -> str | None:
    for campaign in sorted(player.allowed.campaigns, key=lambda each: each.start):
        title = campaign.title or (text("calendar") if campaign.doors else "")
        if title and 0 < (campaign.start - today).days <= DAYS_OF_NOTICE:
            return text("campaign_coming", date=text.day(campaign.start), message=title)
    return None


def puzzle_note(player: Player, deal: Deal | None, now: Now, text: Texts) -> str | None:
    """Says where to win the best prize that today's puzzle cannot earn."""
    if not deal or deal.mode is not Mode.DAILY or player.allowed.modes == [Mode.DAILY]:
        return None
    offer = _next_games_offer(player, BoardInfo(player.wallet.promotion.usual_pairs), now)
    return text("not_in_puzzle", message=offer.teaser) if offer and offer.has_limit else None
