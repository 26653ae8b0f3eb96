"""The two sides of a game with an opponent: their names, their scores, and the computer's mind."""

from random import Random

from game import versus
from game.computer import Computer
from game.deals import Deal
from ui.context import Context
from ui.dom import make


class Sides:
    """In a solo game it stays hidden and has nothing to say."""

    def __init__(self, context: Context) -> None:
        self._context, self._text = context, context.text
        self.element = make("div", "tm-sides")

    def begin(self, deal: Deal) -> None:
        self._deal, self._game = deal, deal.game
        self.element.hidden = not deal.is_versus
        self.element.replaceChildren()
        self._computer = None
        if deal.mode == "computer":
            self._computer = Computer(deal.level, len(deal.game.layout), Random())
            for position in deal.game.flips:
                self.see(position)

    def see(self, position: int) -> None:
        if self._computer:
            self._computer.see(position, self._game.layout[position])

    @property
    def computer_to_play(self) -> Computer | None:
        its_turn = versus.side_to_play(self._game) == 1 and not self._game.won
        return self._computer if its_turn else None

    def turn(self) -> str:
        if not self._deal.is_versus or self._game.won:
            return ""
        return self._about("turn", versus.side_to_play(self._game))

    def taken_by(self, position: int) -> str:
        if not self._deal.is_versus:
            return ""
        return self._about("taken", versus.taker(self._game, position))

    def score(self) -> str:
        if not self._deal.is_versus:
            return ""
        scores = enumerate(versus.scores(self._game))
        return " ".join(self._text("score", name=self._name(s), count=n) for s, n in scores)

    def win_line(self) -> str:
        low, high = sorted(versus.scores(self._game))
        winner = versus.leader(self._game)
        if winner is None:
            return self._text("draw", count=high)
        return self._about("wins", winner, count=high, other=low)

    def draw(self) -> None:
        if not self._deal.is_versus:
            return
        playing = None if self._game.won else versus.side_to_play(self._game)
        chips = [
            make(
                "span",
                "tm-side",
                make("bdi", "", self._name(side)),
                make("b", "", str(score)),
                data_side=side,
                aria_current=str(side == playing).lower(),
            )
            for side, score in enumerate(versus.scores(self._game))
        ]
        self.element.replaceChildren(*chips, make("span", "tm-turn", self.turn()))

    def _name(self, side: int) -> str:
        if self._computer:
            return self._text(("you", "computer")[side])
        given = (self._context.options.name_1, self._context.options.name_2)[side]
        return given or self._text("player", number=side + 1)

    def _about(self, key: str, side: int, **values: object) -> str:
        """A sentence about a side. "You" and "the computer" have wordings of their own."""
        if self._computer:
            return self._text(f"{key}_{('you', 'computer')[side]}", **values)
        return self._text(key, name=self._name(side), **values)
