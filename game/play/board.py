"""Decides what the board and the lines around it show."""

from typing import NamedTuple

from ..pairs.table import CardState
from ..setup.choices import Mode
from ..setup.options import Names
from .session import Session


class CardContent(NamedTuple):
    state: CardState = CardState.FACE_DOWN
    taker: int | None = None  # the side that took it, in a game with an opponent


class BoardContent(NamedTuple):
    """A field that is None has not been drawn yet."""

    deal_id: str | None = None
    columns: int | None = None  # 0 until the first flip fixes them
    names: Names | None = None
    cards: tuple[CardContent, ...] = ()
    may_turn: tuple[bool, ...] = ()
    moves: int | None = None
    pairs_found: int | None = None
    is_won: bool | None = None
    shows_continue: bool | None = None
    shows_undo: bool | None = None
    shows_note: bool | None = None


def board_content(session: Session) -> BoardContent:
    table, deal, game = session.table, session.deal, session.deal.game
    cards = [CardContent()] * len(deal.cards)
    for position in game.showing:
        cards[position] = CardContent(CardState.FACE_UP)
    for position in game.taken:
        cards[position] = CardContent(CardState.MATCHED, table.taker(position))
    waits = session.waits_for_player
    return BoardContent(
        deal.id,
        deal.columns,
        deal.names,
        tuple(cards),
        tuple(table.may_turn()),
        game.moves,
        game.pairs_found,
        game.won,
        shows_continue=waits,
        shows_undo=session.can_undo,
        shows_note=not waits and (deal.mode is Mode.DAILY or not session.can_undo),
    )
