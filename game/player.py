"""All that one mounted game knows of its player."""

from datetime import date

from . import inheritance
from .pairs.deal import Deal
from .pairs.slots import Slots
from .progress.daily import Daily
from .progress.results import Results
from .progress.shelf import Shelf
from .rewards import released
from .rewards.promotion import Board, Promotion
from .rewards.wallet import Wallet
from .setup.options import Menu, Options, Request
from .setup.preferences import Preferences
from .setup.seasons import in_season
from .setup.shop import Shop
from .storage.records import Records, Stored


class Player:
    def __init__(
        self,
        shop: Shop,
        request: Request,
        stored: Stored,
        folder: str,
        keeps_games: bool,
        today: date,
    ) -> None:
        """Without `keeps_games`, games in hand last only while this one is mounted."""
        self.request = request.checked()
        self.records = records = Records(stored, shop["id"])
        if shop["id"]:
            inheritance.inherit(records, Records(stored), folder)
        else:
            inheritance.sign(records, folder)
        self.menu = Menu(shop, self.request, today)
        self.results = Results(records)
        self.daily = Daily(records, self.menu)
        self.shelf = Shelf(records, self.menu)
        if first_releases := Slots(records, self.menu).adopt_the_first_releases():
            self.daily.note_seen(first_releases)
        self.games = records if keeps_games else Records({})
        self.slots = Slots(self.games, self.menu)
        self.preferences = Preferences(self.menu, self.request, records, self.slots.unfinished)
        self.wallet = Wallet(Promotion(shop), records)
        self.take_shop(shop, today)

    def take_shop(self, shop: Shop, today: date) -> None:
        """The same shop in another language, or with newer offers."""
        self.shop, self.menu.decks = shop, shop["decks"]
        wallet = self.wallet
        wallet.promotion = Promotion(shop)
        wallet.add(released.from_records(self.records, wallet.promotion, wallet.journal, today))
        wallet.settle(today)

    @property
    def options(self) -> Options:
        return self.preferences.options

    def board(self, deal: Deal) -> Board:
        pairs, (usual_deck, teas) = deal.game.pairs, next(iter(self.menu.decks.items()))
        is_short = deal.deck == usual_deck and pairs < self.menu.pairs
        is_thin = is_short and pairs >= len(in_season(teas, deal.day))
        return Board(pairs, deal.deck is None, self.daily.is_practice(deal), is_thin)
