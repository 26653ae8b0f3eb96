"""A finished game goes in once, and what it earned comes out."""

from datetime import date
from typing import NamedTuple

from ..days import Now
from ..pairs import versus
from ..pairs.deal import Deal
from ..player import Player
from ..rewards.wallet import Win
from ..setup.choices import Mode
from ..storage.stored import as_texts
from . import calendar
from .results import Mark

COUNTED_GAMES = 30  # that are remembered


class Earned(NamedTuple):
    """Its tickets are in the deal's `prizes`, since those outlast a reload."""

    day: date
    records: list[str]  # the measures in which the game beat one
    missed: str | None  # the name of the nearest offer that it fell short of


def enter(player: Player, deal: Deal, now: Now) -> Earned | None:
    """None if it has been counted before."""
    counted = player.records.read("counted", as_texts)
    if deal.id in counted:
        return None
    player.records.put("counted", [*counted, deal.id][-COUNTED_GAMES:])
    game, board = deal.game, player.board(deal)
    if deal.is_versus:
        player.results.enter_winner(deal.category, game.pairs, deal.names, versus.leader(game))
    beaten, missed = [], None
    if not board.is_practice and (deal.is_a_win or deal.mode is not Mode.COMPUTER):
        marks = {"moves": Mark(game.moves, now.day), "seconds": Mark(deal.seconds, now.day)}
        had = player.results.best(deal.category, game.pairs)
        entered = player.results.enter_best(deal.category, game.pairs, marks)
        beaten = [measure for measure in entered if measure in had]
    if deal.is_a_win:
        win = Win(deal.id, board, game.moves, deal.milliseconds, deal.begun)
        deal.prizes, missed = player.wallet.enter(win, now)
        calendar.note_win(player, now.day)
    player.daily.enter(deal)
    return Earned(now.day, beaten, missed.key.name if missed else None)
