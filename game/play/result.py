"""Decides what the result of a finished game shows."""

from enum import StrEnum
from typing import NamedTuple

from ..days import Now
from ..pairs.deal import Deal
from ..progress.puzzle_stars import PuzzleWeek
from ..rewards import availability
from ..rewards.offers import Offer
from ..rewards.tickets import Ticket
from ..setup.choices import Mode
from ..setup.page_data import Signup
from ..setup.texts import Texts
from . import calendar
from .player import Player
from .session import Session
from .tomorrow import Reason, reason_to_return


class WinNotice(StrEnum):
    """Why a win brought no new ticket or stamp. Each value is the key of its text."""

    RENEWED = "ticket_renewed"
    CLOCK_SET_BACK = "clock_set_back"
    NO_STAMP = "clock_no_stamp"


class ResultContent(NamedTuple):
    """All of a result that depends on the day or the offers. A change is drawn again."""

    tickets: list[Ticket]
    near_miss: tuple[Offer, int] | None  # an offer, and the pairs of the board to try it on
    pairs_needed: int | None  # set if this board was too small to earn anything
    stamp_card: tuple[Offer, int] | None  # the card, and the stamps to draw on it
    needs_lasting_storage: bool
    has_rewards_button: bool
    signup: Signup | None
    notice: WinNotice | None
    reason: Reason | None
    door: calendar.Door | None  # the latest that is open, during a calendar
    week: PuzzleWeek | None
    has_new_puzzle: bool  # This was an earlier day's puzzle.
    offers_sound: bool


def result_content(player: Player, session: Session, now: Now, text: Texts) -> ResultContent:
    deal, wallet, promotion = session.deal, player.wallet, player.wallet.promotion
    is_new_win = session.earned is not None and deal.is_a_win
    prizes = sorted(session.prizes(now), key=lambda ticket: not ticket.is_card)
    has_full_card = any(ticket.is_card for ticket in prizes)  # Its ticket shows the stamps.
    is_puzzle = deal.mode is Mode.DAILY
    near_miss = pairs_needed = stamp_card = None
    door_day = calendar.latest_door_day(player, now.day)
    if (missed := session.missed) and missed.is_active_on(now.day):
        near_miss = missed, promotion.suggested_pairs(missed, deal.game.pairs)
    if is_new_win and promotion.offers_here and not promotion.earns(player.board(deal)):
        pairs_needed = promotion.earning_pairs
    elif is_new_win and not promotion.is_closed and promotion.card and not has_full_card:
        stamp_card = promotion.card, len(wallet.stamps(now.day))
    return ResultContent(
        prizes,
        near_miss,
        pairs_needed,
        stamp_card,
        needs_lasting_storage=is_new_win and bool(deal.prizes or promotion.card),
        has_rewards_button=not wallet.is_empty(now.day),
        signup=player.shop.get("signup") if deal.is_a_win else None,
        notice=_notice(player, prizes, now) if is_new_win and not pairs_needed else None,
        reason=reason_to_return(player, deal.day, now.day, text),
        door=calendar.door_of(player, door_day, now.day) if door_day else None,
        week=player.daily.week(deal.day) if is_puzzle else None,
        has_new_puzzle=is_puzzle and deal.day != now.day,
        offers_sound=bool(session.earned and session.earned.offers_sound)
        and not player.options.sound,
    )


def _notice(player: Player, prizes: list[Ticket], now: Now) -> WinNotice | None:
    wallet = player.wallet
    if not prizes and availability.is_prize_held_back(wallet, now.day):
        return WinNotice.CLOCK_SET_BACK
    if wallet.promotion.card and availability.is_clock_set_back(wallet, now.day):
        return WinNotice.NO_STAMP
    if any(ticket.is_renewed for ticket in prizes):
        return WinNotice.RENEWED
    return None


class SharedResult(NamedTuple):
    deal: Deal
    is_replay: bool
    week: PuzzleWeek


def result_to_share(player: Player, session: Session) -> SharedResult | None:
    """Only the daily puzzle is shared: its first attempt, or else a finished practice game."""
    if first := session.first_result():
        return SharedResult(first, False, player.daily.week(first.day))
    if session.deal.mode is Mode.DAILY and session.deal.game.won:
        return SharedResult(session.deal, True, player.daily.week(session.deal.day))
    return None
