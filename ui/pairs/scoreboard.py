"""Draws the names and the scores of the two sides in a game with an opponent."""

from game.pairs import versus
from game.pairs.table import Table
from game.setup.choices import Mode
from game.setup.texts import Texts
from ui.browser.dom import make

COMPUTER_GAME_SIDES = ("you", "computer")


class Scoreboard:
    """The scoreboard stays hidden in a solo game, and its sentences are then empty."""

    def __init__(self, text: Texts) -> None:
        self._text = text
        self.element = make("div", "tm-sides", hidden="")
        self._is_shown = False

    def draw(self, table: Table) -> None:
        self._table, self._deal = table, table.deal
        if not (self._is_shown or self._deal.is_versus):
            return
        self._is_shown = self._deal.is_versus
        self.element.hidden = not self._is_shown
        if not self._is_shown:
            self.element.replaceChildren()
            return
        chips = [
            make(
                "span",
                "tm-side",
                make("bdi", "", self._label(side)),
                make("b", "", str(score)),
                data_side=side,
                aria_current=str(side == table.side_to_play).lower(),
            )
            for side, score in enumerate(versus.scores(table.game))
        ]
        self.element.replaceChildren(*chips, make("span", "tm-turn", self.turn()))

    def turn(self) -> str:
        side = self._table.side_to_play
        return "" if side is None else self.side_text("turn", side)

    def score(self) -> str:
        if not self._deal.is_versus:
            return ""
        scores = enumerate(versus.scores(self._deal.game))
        return " ".join(self._text("score", name=self._name(s), count=n) for s, n in scores)

    def win_line(self) -> str:
        if not self._deal.is_versus:
            return ""
        low, high = sorted(versus.scores(self._deal.game))
        winner = versus.leader(self._deal.game)
        if winner is None:
            return self._text("draw", count=high)
        return self.side_text("wins", winner, count=high, other=low)

    def side_text(self, key: str, side: int, **values: object) -> str:
        """Returns a sentence about a side. "You" and "the computer" have their own wordings."""
        if self._deal.mode is Mode.COMPUTER:
            return self._text(f"{key}_{COMPUTER_GAME_SIDES[side]}", **values)
        return self._text(key, name=self._name(side), **values)

    def _label(self, side: int) -> str:
        if self._deal.mode is Mode.COMPUTER and side:
            return self._text(f"computer_{self._deal.level}", name=self._name(side))
        return self._name(side)

    def _name(self, side: int) -> str:
        if self._deal.mode is Mode.COMPUTER:
            return self._text(COMPUTER_GAME_SIDES[side])
        return self._deal.names[side] or self._text("player", number=side + 1)
