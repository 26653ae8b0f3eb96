"""Choosing the cards for a deal."""

from random import Random

from .options import VERSUS_MODES, Offer, Options
from .pairs import MemoryGame
from .sizes import EASY
from .versus import leader

HOST_DECK = ""  # The cards came from the host page, not from one of the shop's decks.


class Deal:
    """A game in hand, and how it was set up. `day` is the date on which it was dealt."""

    def __init__(self, game: MemoryGame, mode: str, level: str, deck: str, day: str) -> None:
        self.game, self.mode, self.level, self.deck, self.day = game, mode, level, deck, day

    @property
    def is_versus(self) -> bool:
        return self.mode in VERSUS_MODES

    @property
    def is_a_win(self) -> bool:
        """Whether a finished game counts as won: not drawn, and not lost to the computer."""
        if not self.is_versus:
            return True
        winner = leader(self.game)
        return winner == 0 if self.mode == "computer" else winner is not None

    @property
    def category(self) -> str:
        """What a result is compared within, along with the size."""
        return f"computer_{self.level}" if self.mode == "computer" else self.mode


def deal(options: Options, offer: Offer, today: str, rng: Random) -> Deal:
    deck, pairs = options.deck, options.pairs
    if options.mode == "daily":
        defaults = Options({}, offer)
        deck, pairs, rng = defaults.deck, defaults.pairs, Random(today)

    # Of Random's methods, only random() is promised not to change between Python versions.
    def shuffle(cards: list[str]) -> list[str]:
        return sorted(cards, key=lambda _: rng.random())

    names = offer.decks[deck]
    is_default_game = (deck, pairs) == ("teas", EASY) and options.mode != "daily"
    cards = (names if is_default_game else shuffle(names))[:pairs]
    return Deal(MemoryGame(cards, shuffle), options.mode, options.level, deck, today)


def trail(game: MemoryGame) -> list[bool]:
    """Whether each move was a match. It gives away neither a name nor a position."""
    names = [game.layout[position] for position in game.flips]
    return [first == second for first, second in zip(names[::2], names[1::2], strict=False)]
