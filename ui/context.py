"""Holds one mounted game's player, page and storage, for the shell's parts and the views."""

from functools import lru_cache
from random import Random

import js

from game.entry import take_in_records
from game.play.player import Player
from game.play.session import Session
from game.rewards.offers import Where
from game.setup.campaigns import look_on
from game.setup.choices import Mode
from game.setup.host_request import HostRequest
from game.setup.page_data import PageData
from game.setup.page_file import read_page_file
from game.storage.records import Records
from ui.browser.clock import now
from ui.browser.dom import Element, js_object, make
from ui.browser.host import Host
from ui.browser.sound import Sound
from ui.browser.storage import Storage
from ui.browser.texts import PageTexts
from ui.browser.timers import TimerScheduler
from ui.rewards.banner import Banner
from ui.rewards.outgoing_links import OutgoingLinks

# All the games of one shop share its parsed page data, and none changes it.
_parsed = lru_cache(maxsize=4)(read_page_file)


class Context:
    def __init__(
        self,
        element: Element,
        request: HostRequest,
        host: Host,
        timers: TimerScheduler,
        storage: Storage,
    ) -> None:
        self.element, self.host, self.timers = element, host, timers
        shop = _parsed(host.shop(), host.prizes())
        self.text = PageTexts(shop)
        self.storage = storage
        # Of a shop's games on one page, only the first resumes and saves.
        self.saves_games = not (request.fixes_the_deal or host.saveOwner.taken)
        if host.linkedMode and self.saves_games and not host.isCounter:
            request = request._replace(mode=Mode(host.linkedMode))
        where = Where.COUNTER if host.isCounter else Where.ONLINE
        records = Records(storage, shop["id"] or host.base)
        self._take_in(records, shop)
        self.player = Player(shop, request, records, self.saves_games, now().day, where, host.base)
        self.links = OutgoingLinks(self.player, host, lambda: self._is_saved is not False)
        self.banner = Banner(self.player, self.text)
        self.sound = Sound(lambda: self.player.options.sound)
        self.status = make("div", "tm-unseen", role="status")
        self.storage_warning = make("div", "tm-aside tm-not-kept", aria_live="polite")
        self._is_saved: bool | None = True
        self._session: Session | None = None

    @property
    def session(self) -> Session:
        """The session outlasts its view, so that a result survives a visit to Simon Says."""
        self._session = self._session or Session(self.player, Random(), now())
        return self._session

    def change_language(self) -> None:
        """Switches to the language that the loader has just loaded."""
        self.take_new_offers()
        self.player.preferences.choose("language", self.player.shop["lang"])
        self.text = PageTexts(self.player.shop)
        self.banner = Banner(self.player, self.text)
        self._is_saved = None
        if self._session:
            self._session.reload_language(now())

    def take_new_offers(self) -> None:
        self.player.set_page_data(_parsed(self.host.shop(), self.host.prizes()), now().day)

    def save(self) -> bool:
        records = self.player.records
        is_saved = self.storage.save(records.changes)
        if is_saved != self._is_saved:
            self._is_saved = is_saved
            self.storage_warning.textContent = "" if is_saved else self.text("not_kept")
        return is_saved

    def merge_other_tabs(self) -> None:
        for texts in self.storage.take_overwritten():
            self.player.merge(texts)
        self._take_in(self.player.records, self.player.shop)

    def _take_in(self, records: Records, shop: PageData) -> None:
        storage = self.storage
        take_in_records(records, storage, shop, self.host.base, now().day, storage.in_frame())

    def draw_look(self, root: Element) -> None:
        if look := look_on(self.player.allowed.campaigns, now().day):
            root.dataset.look = look
        else:
            root.removeAttribute("data-look")

    def announce(self, *sentences: str) -> None:
        """Gives sentences to screen readers. With none, it clears the last announcement."""
        self.status.textContent = " ".join(filter(None, sentences))

    def emit(self, event: str, **detail: object) -> None:
        """Sends an event to the host page. Call it last, since a listener may unmount the game."""
        init = js_object(detail=detail, bubbles=True, composed=True)
        self.element.dispatchEvent(js.CustomEvent.new(f"tea-memory:{event}", init))
