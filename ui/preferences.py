"""The options in force for one mounted game."""

from typing import Any

from game.deals import Deal
from game.options import VERSUS_MODES, Offer, Options
from ui.request import Request
from ui.storage import Store

DEAL_OPTIONS = ("mode", "level", "deck", "pairs")


class Preferences:
    """What the player chose before, under what the host asked for, under what they choose now."""

    def __init__(self, shop: dict[str, Any], request: Request, store: Store) -> None:
        self._store = store
        self._forgotten = DEAL_OPTIONS if request.fixes_the_deal else ()
        modes = shop["modes"]
        if request.fixes_the_deal:
            modes = ["solo", *(mode for mode in modes if mode in VERSUS_MODES)]
        if request.mode and request.mode not in modes:
            modes = [*modes, request.mode]
        decks = {deck: [face["name"] for face in faces] for deck, faces in shop["decks"].items()}
        self.offer = Offer(modes, decks, shop["pairs"])
        asked = {"mode": request.mode, "level": request.level}
        self._chosen = {k: v for k, v in self._stored().items() if k not in self._forgotten}
        self._chosen |= {key: value for key, value in asked.items() if value}
        self.options = Options(self._chosen, self.offer)

    def choose(self, key: str, value: object) -> None:
        self._chosen[key] = value
        self.options = Options(self._chosen, self.offer)
        if key not in self._forgotten:
            self._store.write("options", self._stored() | {key: value})

    def follow(self, deal: Deal) -> None:
        """Agree with a resumed game, which another tab or page may have set up differently."""
        self._chosen |= {"mode": deal.mode, "level": deal.level}
        if deal.mode != "daily":
            self._chosen |= {"deck": deal.deck, "pairs": deal.game.pairs}
        self.options = Options(self._chosen, self.offer)

    def _stored(self) -> dict[str, Any]:
        stored = self._store.read("options")
        return stored if isinstance(stored, dict) else {}
