"""Runs the counter for one guest after another. A guest's wallet is never stored."""

import gc
from collections.abc import Callable, Iterator

import js

from game.play.counter import IDLE_MS, WARNING_MS, record_guest_win, start_screen_refresh_ms
from game.progress.counter import CounterLog, TopTenEntry
from game.setup.choices import Mode
from game.setup.host_request import HostRequest
from ui.browser.clock import now
from ui.browser.dom import Element, Event, button, call_async, js_object, make
from ui.browser.host import Host
from ui.browser.listeners import Listeners
from ui.browser.storage import Storage
from ui.browser.taps import TapGuard
from ui.browser.timers import TimerScheduler
from ui.context import Context
from ui.counter import screens
from ui.view import View

LAST_PAIR_MS, STAFF_PRESS_MS = 900, 3000


class MemoryStorage(Storage):
    """A guest's storage, which lasts only in memory."""

    def __init__(self) -> None:
        self._texts: dict[str, str | None] = {}

    def get(self, key: str, /) -> str | None:
        return self._texts.get(key)

    def __iter__(self) -> Iterator[str]:
        return (key for key, text in self._texts.items() if text)

    def save(self, changes: dict[str, str | None]) -> bool:
        self._texts.update(changes)
        changes.clear()
        return True


class Counter:
    """The counter's shell. The loader calls the same methods as on a GameShell."""

    def __init__(
        self,
        element: Element,
        host: Host,
        new_timers: Callable[[], TimerScheduler],
        new_view: Callable[[Context], View],
    ) -> None:
        self._element, self._host = element, host
        self._new_timers, self._new_view = new_timers, new_view
        self._timers, self._listeners = new_timers(), Listeners()
        self._guest = self._new_guest()
        self._view: View | None = None
        self._entry: TopTenEntry | None = None  # set if the win in view makes the top ten
        self._is_at_start = True
        self._storage, shop = Storage(), self._guest.player.shop
        self._log = CounterLog(self._storage, shop["id"])
        self._screen_holder, self._warning = make("div", "tm-stage"), make("div", role="alert")
        self._root = make("div", "tea-memory tm-counter", self._screen_holder, self._warning)
        self._root.lang, self._root.dir = shop["lang"], shop["direction"]
        self._root.dataset.theme, self._root.dataset.scheme = host.theme, host.scheme

    def attach(self) -> None:
        listen, page = self._listeners.listen, js.document
        TapGuard(self._root, self._listeners)
        self._listeners.on_action(
            self._root, play=self._start_game, next=self._show_start, name=self._add_name
        )
        listen(self._root, "click", self._remove_name)
        listen(self._root, "keydown", self._on_key)
        for kind in ("click", "keydown", "input"):
            listen(page, kind, lambda _: self._reset_idle_timer())
        listen(page, "contextmenu", lambda event: event.preventDefault())
        listen(page, "visibilitychange", lambda _: self._update_active())
        listen(js.window, "pageshow", lambda _: self._update_active())
        listen(self._element, "tea-memory:start", lambda _: self._update_log(self._log.record_play))
        listen(self._element, "tea-memory:win", lambda _: self._on_win())
        # Staff open their screen by holding the shop's name down.
        masthead = page.querySelector("header")
        listen(
            masthead,
            "pointerdown",
            lambda _: self._timers.set("staff", STAFF_PRESS_MS, self._show_staff),
        )
        for kind in ("pointerup", "pointercancel", "pointerleave"):
            listen(masthead, kind, lambda _: self._timers.cancel("staff"))
        # With the manifest, an icon on the home screen would open the customers' page.
        for manifest in page.querySelectorAll("link[rel=manifest]"):
            manifest.remove()
        self._element.replaceChildren(self._root)

    def begin(self, tapped: int | None) -> None:
        self._show_start()
        if js.URLSearchParams.new(js.location.search).get("counter") == "staff":
            js.history.replaceState(None, "", js.location.href.replace("counter=staff", "counter"))
            self._show_staff()
        self._update_active()

    def take_new_offers(self) -> None:
        if self._is_at_start:
            self._show_start()

    def unmount(self) -> None:
        self._release_guest()
        self._timers.cancel()
        self._listeners.close()
        self._root.remove()

    # Screens

    def _show_start(self) -> None:
        self._add_name()
        self._release_guest()
        self._guest, self._is_at_start = self._new_guest(), True
        self._show(screens.start_screen(self._guest, self._log.on(now().day)), ".tm-primary")
        gc.collect()

    def _start_game(self) -> None:
        if not self._is_at_start:
            return
        if not getattr(js.document, "fullscreenElement", None):
            call_async(js.document.documentElement, "requestFullscreen")
        call_async(self._host, "refreshOffers")  # The counter's page is never reloaded.
        self._guest, self._is_at_start = self._new_guest(), False
        self._view = view = self._new_view(self._guest)
        view.element.prepend(self._guest.banner.element)
        view.actions.replaceChildren(button(self._guest.text("next_player"), "next"))
        self._show(make("div", "", view.element, self._guest.status), ".tm-cell")
        self._update_active()

    def _on_win(self) -> None:
        self._entry = record_guest_win(self._log, self._guest.session, now())
        self._storage.save(self._log.records.changes)
        self._timers.set("win", LAST_PAIR_MS, self._show_win)

    def _show_win(self) -> None:
        guest, text = self._guest, self._guest.text
        self._close_view()
        beside = make("div", "tm-beside", screens.top_ten(text, self._log.on(now().day)))
        if self._entry:
            beside.prepend(screens.name_box(text))
        beside.append(button(text("next_player"), "next", "tm-primary"))
        self._show(make("div", "tm-screen", screens.win_screen(guest), beside), "h2")
        guest.ticket_clock.run()

    def _show_staff(self) -> None:
        if self._is_at_start:
            self._is_at_start = False
            self._show(screens.staff_screen(self._guest.text, self._log.on(now().day)), "h2")

    def _show(self, screen: Element, focus: str) -> None:
        self._screen_holder.replaceChildren(screen)
        screen.querySelector(focus).focus(js_object(preventScroll=True, focusVisible=False))
        self._reset_idle_timer()

    # The top ten

    def _update_log(self, change: Callable[..., None], *arguments: object) -> None:
        change(now().day, *arguments)
        self._storage.save(self._log.records.changes)

    def _add_name(self) -> None:
        box = self._root.querySelector(".tm-naming input")
        if box and self._entry and box.value.strip():
            self._update_log(self._log.add_to_top_ten, self._entry._replace(name=box.value))
            listed = screens.top_ten(self._guest.text, self._log.on(now().day), self._entry.game)
            self._root.querySelector(".tm-top").replaceWith(listed)
            self._root.querySelector(".tm-naming").remove()
            self._root.querySelector("[data-action=next]").focus(js_object(preventScroll=True))

    def _on_key(self, event: Event) -> None:
        if event.key == "Enter" and event.target.matches("input") and not event.isComposing:
            event.preventDefault()
            self._add_name()

    def _remove_name(self, event: Event) -> None:
        if control := event.target.closest("[data-game]"):
            self._update_log(self._log.remove, control.dataset.game)
            self._is_at_start = True
            self._show_staff()

    # Time

    def _reset_idle_timer(self) -> None:
        self._warning.replaceChildren()
        if self._is_at_start:
            self._timers.set("idle", start_screen_refresh_ms(now()), self._show_start)
        else:
            self._timers.set("idle", IDLE_MS, self._warn)

    def _warn(self) -> None:
        text = self._guest.text
        question = make("p", "tm-outcome", text("idle_warning"))
        box = make("div", "", question, button(text("continue"), "stay", "tm-primary"))
        self._warning.replaceChildren(make("div", "tm-idle", box))
        self._timers.set("idle", WARNING_MS, self._show_start)

    def _update_active(self) -> None:
        if not js.document.hidden:  # A browser lets go of the lock whenever the page is hidden.
            call_async(getattr(js.navigator, "wakeLock", None), "request", "screen")
            if self._is_at_start:
                self._show_start()
        if self._view:
            self._view.set_active(not js.document.hidden)

    # Guests

    def _new_guest(self) -> Context:
        request = HostRequest(mode=Mode.SOLO)
        return Context(self._element, request, self._host, self._new_timers(), MemoryStorage())

    def _close_view(self) -> None:
        if self._view:
            self._view.close()
        self._view = None

    def _release_guest(self) -> None:
        self._close_view()
        self._guest.timers.cancel()
        self._timers.cancel("win")
        self._entry = None
