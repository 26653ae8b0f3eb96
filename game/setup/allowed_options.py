"""The games, modes, decks and sizes that a player may choose from."""

from datetime import date

from .campaigns import campaigns_of, running_on, with_door_days
from .choices import VERSUS_MODES, Game, Mode, find_choice
from .host_request import HostRequest
from .page_data import PageData, Tea
from .sizes import sizes_for
from .tea_dates import in_season


class AllowedOptions:
    """What a player may choose from. The first of each list is the default."""

    def __init__(self, shop: PageData, request: HostRequest, day: date) -> None:
        self.request, self.day = request, day
        self.games, self.modes = list(map(Game, shop["games"])), list(map(Mode, shop["modes"]))
        if request.fixes_the_deal:
            self.games = [Game.PAIRS]
            self.modes = [Mode.SOLO, *(mode for mode in self.modes if mode in VERSUS_MODES)]
        if request.mode and request.mode not in self.modes:
            self.modes.append(request.mode)
        self.set_page_data(shop)
        self.pairs = shop["pairs"]
        self._sizes, self.rotates = shop["sizes"], shop["rotate"]
        self.puzzle_seed = shop["puzzle_seed"]
        self.has_host_names = request.cards is not None
        self.delay = shop["delay"] if request.delay is None else request.delay

    def set_page_data(self, shop: PageData) -> None:
        """Takes what may change during a visit: the teas' language, and the campaigns."""
        self.campaigns, self.decks = campaigns_of(shop), dict(shop["decks"])
        if self.campaigns and "teas" in self.decks:
            self.decks["teas"] = with_door_days(self.decks["teas"], self.campaigns)

    def featured_ids(self, day: date) -> set[str]:
        """The teas that the day's campaigns put in every game."""
        return {id for campaign in running_on(self.campaigns, day) for id in campaign.featured}

    def in_season(self, deck: str) -> list[Tea]:
        return in_season(self.decks[deck], self.day)

    def sizes(self, deck: str) -> list[int]:
        return sizes_for(len(self.in_season(deck)), self._sizes)

    def first_game(self, linked: str | None = None) -> Game:
        wanted = linked
        if not linked and self.request.mode:  # Only pairs has modes.
            wanted = Game.PAIRS
        return find_choice(self.games, wanted) or self.games[0]
