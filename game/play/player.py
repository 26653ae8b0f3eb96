"""Holds all that one mounted game knows of its player."""

from datetime import date

from ..pairs.deal import Deal
from ..pairs.saved_games import SavedGames
from ..progress.daily import DailyPuzzle
from ..progress.results import Results
from ..progress.shelf import Shelf
from ..rewards.offers import Where
from ..rewards.prize_in_play import Attempt
from ..rewards.promotion import BoardInfo, Promotion
from ..rewards.wallet import Wallet
from ..rewards.wallet_changes import bring_up_to_date
from ..setup.allowed_options import AllowedOptions
from ..setup.choices import Mode
from ..setup.host_request import HostRequest
from ..setup.options import Options
from ..setup.page_data import PageData
from ..setup.preferences import Preferences
from ..setup.tea_dates import in_season
from ..storage.parsers import as_texts
from ..storage.records import ReadableStorage, Records
from .merging import merge_records


class Player:
    def __init__(
        self,
        shop: PageData,
        request: HostRequest,
        records: Records,
        saves_games: bool,
        today: date,
        where: Where = Where.ONLINE,
        address: str = "",
    ) -> None:
        """Without `saves_games`, unfinished games last only while this game is mounted.

        `address` is that of the folder from which the game was loaded.
        """
        self.address = address
        self.request, self.where, self.records = request.checked(), where, records
        self.allowed = AllowedOptions(shop, self.request, today)
        self.results = Results(records)
        self.daily = DailyPuzzle(records, self.allowed)
        self.shelf = Shelf(records, self.allowed)
        self.games = records if saves_games else Records({})
        self.saved_games = SavedGames(self.games, self.allowed)
        self.preferences = Preferences(
            self.allowed, self.request, records, self.saved_games.unfinished
        )
        self.wallet = Wallet(Promotion.from_page_data(shop, where), records)
        self.set_page_data(shop, today)

    def set_page_data(self, shop: PageData, today: date) -> None:
        """Switches to the same shop in another language, or with newer offers."""
        self.shop = shop
        self.allowed.set_page_data(shop)
        self.wallet.promotion = Promotion.from_page_data(shop, self.where)
        bring_up_to_date(self.wallet, today)

    def merge(self, overwritten: ReadableStorage) -> None:
        """Takes back what another tab stored at the same moment as this one."""
        merge_records(self.records, self.records.in_storage(overwritten))

    @property
    def options(self) -> Options:
        return self.preferences.options

    @property
    def depends_on_the_day(self) -> bool:
        """Whether midnight can change anything that this player sees."""
        has_dates = any(tea.keys() & {"start", "until", "featured_on"} for tea in self.shelf.teas)
        has_rewards = bool(self.wallet.promotion.offers or self.wallet.journal.won)
        has_campaigns = bool(self.allowed.campaigns)
        return has_dates or has_rewards or has_campaigns or self.options.mode is Mode.DAILY

    def is_invited_to_the_puzzle(self, today: date) -> bool:
        """Whether a player who has finished a game before has yet to play today's puzzle."""
        if Mode.DAILY not in self.allowed.modes or self.options.mode is Mode.DAILY:
            return False
        has_played = bool(self.records.read("counted", as_texts))
        return has_played and self.where is Where.ONLINE and self.daily.is_unplayed(today)

    def board(self, deal: Deal) -> BoardInfo:
        pairs, (usual_deck, teas) = deal.game.pairs, next(iter(self.allowed.decks.items()))
        is_short = deal.deck == usual_deck and pairs < self.allowed.pairs
        is_short_of_teas = is_short and pairs >= len(in_season(teas, deal.day))
        return BoardInfo(pairs, deal.deck is None, deal.mode is Mode.DAILY, is_short_of_teas)

    def attempt(self, deal: Deal) -> Attempt:
        game = deal.game
        fewest_moves = game.moves + game.pairs - game.pairs_found
        return Attempt(self.board(deal), fewest_moves, deal.milliseconds, deal.begun)
