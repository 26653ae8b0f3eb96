"""Defines a deal, and chooses the cards for one."""

from collections.abc import Collection, Sequence
from datetime import date
from random import Random

from ..setup.allowed_options import AllowedOptions
from ..setup.choices import VERSUS_MODES, Level, Mode
from ..setup.host_request import HostRequest, InvalidHostRequest
from ..setup.options import Names, Options
from ..setup.page_data import Tea
from ..setup.sizes import EASY
from ..setup.tea_dates import featured_days, in_season
from .cards import Card, unshuffled_cards
from .rules import MemoryGame
from .versus import leader

MORE_PUZZLE_PAIRS = (0, 1, 2, 2, 3, 3, 4)  # from Monday to Sunday


class Deal:
    """One game's shuffled cards, the options that it was dealt with, and the play so far."""

    def __init__(
        self, id: str, cards: Sequence[Card], mode: Mode, level: Level, deck: str | None, day: date
    ) -> None:
        """`deck` is None for cards that came from the host page."""
        self.id, self.cards = id, cards
        self.mode, self.level, self.deck, self.day = mode, level, deck, day
        layout = [card.pair["id"] for card in cards]
        self.game = MemoryGame(sorted(layout)[::2], lambda _: layout)
        self.names: Names = ("", "")
        self.milliseconds = 0
        self.minute = 0  # when the last card was flipped
        self.begun: date | None = None  # the day of the first flip
        self.columns = 0  # the board's columns, as the player first saw them
        self.prizes: list[str] = []  # the ids of the tickets that this game won

    @property
    def in_play(self) -> bool:
        return bool(self.game.flips) and not self.game.won

    @property
    def seconds(self) -> int:
        return self.milliseconds // 1000

    @property
    def is_versus(self) -> bool:
        return self.mode in VERSUS_MODES

    @property
    def is_a_win(self) -> bool:
        """Whether a finished game counts as won: not drawn, and not lost to the computer."""
        if not self.is_versus:
            return True
        winner = leader(self.game)
        return winner == 0 if self.mode is Mode.COMPUTER else winner is not None

    @property
    def category(self) -> str:
        """The group, such as "solo", within which results of one size are compared."""
        return f"computer_{self.level}" if self.mode is Mode.COMPUTER else self.mode

    def has(self, tea: Tea) -> bool:
        return tea["id"] in self.game.layout

    @property
    def stacks(self) -> list[tuple[int, int]]:
        """The positions of each pair that has been taken, with the tea's own card first."""
        taken = list(self.game.taken)
        pairs = zip(taken[::2], taken[1::2], strict=True)
        return [(a, b) if self.cards[a].id < self.cards[b].id else (b, a) for a, b in pairs]

    @property
    def match_history(self) -> list[bool]:
        """Whether each move was a match. The list gives away no name and no position."""
        pairs = [self.game.layout[position] for position in self.game.flips]
        return [first == second for first, second in zip(pairs[::2], pairs[1::2], strict=False)]

    @property
    def pairs_in_a_row(self) -> int:
        """How many of the latest moves were matches."""
        game = self.game
        return sum(misses == game.misses for misses in game.taken.values()) // 2


def deal(
    options: Options,
    allowed: AllowedOptions,
    request: HostRequest,
    today: date,
    rng: Random,
    met: Collection[str] = (),
) -> Deal:
    """Deals a new game. `met` has the ids of the teas that the player has seen."""
    defaults = Options({}, allowed)
    if request.fixes_the_deal:
        deck = None
        cards = _cards_from_host(request, allowed, defaults, rng)
    elif options.mode is Mode.DAILY:
        deck = defaults.deck
        cards = _daily_cards(allowed, deck, _puzzle_pairs(allowed, defaults, today), today)
    else:
        deck, teas = options.deck, in_season(allowed.decks[options.deck], today)
        if allowed.rotates or (deck, options.pairs) != ("teas", EASY):
            teas = rng.sample(teas, len(teas))
        if allowed.rotates:
            teas.sort(key=lambda tea: tea["id"] in met)
        cards = unshuffled_cards(_teas_to_deal(allowed, teas, options.pairs, today))
        rng.shuffle(cards)
    dealt = Deal(f"{rng.getrandbits(48):x}", cards, options.mode, options.level, deck, today)
    if dealt.mode is Mode.TWO:
        dealt.names = options.names
    return dealt


def _teas_to_deal(allowed: AllowedOptions, teas: Sequence[Tea], pairs: int, day: date) -> list[Tea]:
    """Picks the tea of the day, then a campaign's teas, then featured teas, then the others."""
    of_campaigns = allowed.featured_ids(day)

    def rank(tea: Tea) -> tuple[bool, ...]:
        is_todays = str(day) in featured_days(tea)
        return not is_todays, tea["id"] not in of_campaigns, not tea.get("featured")

    return sorted(teas, key=rank)[:pairs]


def _puzzle_pairs(allowed: AllowedOptions, defaults: Options, day: date) -> int:
    """The puzzle grows through the week, by the boards that the shop offers and its teas fill."""
    most = defaults.pairs + MORE_PUZZLE_PAIRS[day.weekday()]
    return max([defaults.pairs, *(size for size in allowed.sizes(defaults.deck) if size <= most)])


def _daily_cards(allowed: AllowedOptions, deck: str, pairs: int, day: date) -> list[Card]:
    """Deals the daily puzzle. Each tea is ranked alone, so a new tea displaces at most one."""
    seed = allowed.puzzle_seed

    def random_rank(tea: Tea) -> float:
        # Of Random's methods, only random() is promised not to change between Python versions.
        return Random(f"{seed} {day} {tea['id']}").random()

    teas = sorted(in_season(allowed.decks[deck], day), key=random_rank)
    cards = unshuffled_cards(_teas_to_deal(allowed, teas, pairs, day))
    rng = Random(f"{seed} {day}")
    return sorted(cards, key=lambda _: rng.random())


def _cards_from_host(
    request: HostRequest, allowed: AllowedOptions, defaults: Options, rng: Random
) -> list[Card]:
    names, shuffle = request.cards, request.shuffle
    if names is None:
        teas = _teas_to_deal(allowed, allowed.in_season(defaults.deck), defaults.pairs, allowed.day)
        names = [tea["name"] for tea in teas]
    if shuffle is None:
        shuffle = lambda cards: rng.sample(cards, len(cards))  # noqa: E731
    try:
        layout = MemoryGame(names, shuffle).layout
    except (TypeError, ValueError) as error:
        raise InvalidHostRequest(str(error)) from error
    unplaced: dict[str, list[Card]] = {name: [] for name in names}
    for card in unshuffled_cards([tea_for_host_card(name, allowed) for name in names]):
        unplaced[card.pair["name"]].append(card)
    return [unplaced[name].pop(0) for name in layout]


def tea_for_host_card(name: str, allowed: AllowedOptions) -> Tea:
    """Returns the tea for a host page's card, with a picture if the shop has that tea."""
    listed = (tea for tea in allowed.decks.get("teas", []) if tea["name"] == name)
    tea = next(listed, Tea(id=name, name=name)).copy()
    if allowed.has_host_names:  # The host's names are shown as given, on both cards.
        tea.pop("short", None)
        tea.pop("partner", None)
    return tea
