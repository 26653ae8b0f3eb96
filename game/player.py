"""All that one mounted game knows of its player."""

from . import inheritance
from .progress.ledger import Ledger
from .setup.options import Menu, Options, Preferences, Request
from .setup.shop import Shop
from .storage import migrations
from .storage.records import Records, Stored


class Player:
    def __init__(
        self,
        shop: Shop,
        request: Request,
        stored: Stored,
        folder: str,
        keeps_games: bool,
        today: str,
    ) -> None:
        """Without `keeps_games`, games in hand last only while this one is mounted."""
        self.request = request
        self.records = Records(stored, shop["id"])
        if shop["id"]:
            inheritance.inherit(self.records, Records(stored), folder)
        else:
            inheritance.sign(self.records, folder)
        migrations.move_the_saved_game(self.records)
        self.games = self.records if keeps_games else Records({})
        self.ledger = Ledger(shop, self.records)
        self.ledger.wallet.adopt(today)
        self.menu = Menu(shop, request)
        self.preferences = Preferences(self.menu, request, self.records, self.games.get("resume"))

    def change_language(self, shop: Shop) -> None:
        self.ledger, self.menu.decks = Ledger(shop, self.records), shop["decks"]
        self.preferences.choose("language", shop["lang"])

    @property
    def options(self) -> Options:
        return self.preferences.options
