"""Records each finished game once, and returns what it earned."""

from datetime import date
from typing import NamedTuple

from ..days import Now
from ..pairs import versus
from ..pairs.deal import Deal
from ..progress.results import BestValue
from ..rewards.offers import Offer
from ..rewards.wallet_changes import record_win
from ..setup.choices import Mode
from ..storage.parsers import as_texts
from . import calendar
from .player import Player

COUNTED_GAMES = 30  # how many ids of recorded games are remembered


class GameOutcome(NamedTuple):
    """What a finished game earned. Its tickets are in `Deal.prizes`, which outlasts a reload."""

    day: date
    records: list[str]  # the measures in which the game beat an earlier best
    missed: Offer | None  # the nearest offer that the game fell short of
    offers_sound: bool


def record_game(player: Player, deal: Deal, now: Now) -> GameOutcome | None:
    """Records a finished game's bests and rewards. Returns None if it was recorded before."""
    counted = player.records.read("counted", as_texts)
    if deal.id in counted:
        return None
    player.records.put("counted", [*counted, deal.id][-COUNTED_GAMES:])
    game = deal.game
    if deal.is_versus:
        player.results.record_winner(deal.category, game.pairs, deal.names, versus.leader(game))
    beaten, missed = [], None
    if not player.daily.is_practice(deal) and (deal.is_a_win or deal.mode is not Mode.COMPUTER):
        values = {
            "moves": BestValue(game.moves, now.day),
            "seconds": BestValue(deal.seconds, now.day),
        }
        earlier_best = player.results.best(deal.category, game.pairs)
        improved = player.results.record_best(deal.category, game.pairs, values)
        beaten = [measure for measure in improved if measure in earlier_best]
    if deal.is_a_win:
        deal.prizes, missed = record_win(player.wallet, deal.id, player.attempt(deal), now)
        calendar.record_win(player, deal, now.day)
    player.daily.record_result(deal)
    offers_sound = deal.is_a_win and not player.preferences.has_chosen("sound")
    if offers_sound:  # It is offered only once.
        player.preferences.choose("sound", False)
    return GameOutcome(now.day, beaten, missed, offers_sound)
