"""What the parts of one mounted game have in common."""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any, Protocol

import js

from game.player import Player
from game.setup.options import Request
from game.setup.shop import Shop
from ui.browser.clock import now
from ui.browser.dom import Element, js_object, make
from ui.browser.sound import Sound
from ui.browser.storage import Storage
from ui.browser.texts import texts_of
from ui.rewards.banner import Banner

# The games of one shop read the same one, and none changes it.
_parsed = lru_cache(maxsize=4)(json.loads)


class Timers(Protocol):
    def set(self, name: str, milliseconds: float | None, action: Callable[[], object]) -> None: ...

    def cancel(self, *names: str) -> None: ...


class Context:
    def __init__(self, element: Element, request: Request, host: Any, timers: Timers) -> None:
        """`host` comes from the loader; see `hostFor` in static/js/memory-game.js."""
        self.element, self.host, self.timers = element, host, timers
        self.shop: Shop = _parsed(host.shop())
        self.text = texts_of(self.shop)
        # Some hosts have no default page for a folder.
        page = "index.html" if js.location.pathname.endswith("/index.html") else ""
        self.address: str = self.shop["url"] or host.base + page
        self._storage = Storage()
        # Of a shop's games on one page, only the first resumes and saves.
        self.keeps_games = not (request.fixes_the_deal or host.seat.taken)
        if not request.mode and host.linkedMode in self.shop["modes"]:
            request = request._replace(mode=host.linkedMode)
        self.player = Player(
            self.shop, request, self._storage, host.folder, self.keeps_games, now().day
        )
        self.banner = Banner(self.player, self.text)
        self.sound = Sound(lambda: self.player.options.sound)
        self.status = make("div", "tm-unseen", role="status")
        self.not_kept = make("div", "tm-aside tm-not-kept", aria_live="polite")
        self._is_kept: bool | None = True

    def change_language(self) -> None:
        """To the one that the loader has just loaded."""
        self.shop = _parsed(self.host.shop())
        self.text = texts_of(self.shop)
        self.player.change_language(self.shop)
        self.banner = Banner(self.player, self.text)
        self._is_kept = None

    def take_new_offers(self) -> None:
        self.shop = self.player.ledger.wallet.shop = _parsed(self.host.shop())

    def save(self) -> None:
        records = self.player.records
        is_kept = self._storage.save(records.changes) and not records.held_back
        if is_kept != self._is_kept:
            self._is_kept = is_kept
            self.not_kept.textContent = "" if is_kept else self.text("not_kept")

    def announce(self, *sentences: str) -> None:
        """For screen readers. With no sentences, it takes back what was last said."""
        self.status.textContent = " ".join(filter(None, sentences))

    def tell_host(self, event: str, **detail: object) -> None:
        """Call it last, because a listener may unmount the game."""
        init = js_object(detail=detail, bubbles=True, composed=True)
        self.element.dispatchEvent(js.CustomEvent.new(f"tea-memory:{event}", init))
