"""Runs the counter for one guest after another. A guest's wallet is never stored."""

import gc
from collections.abc import Callable

import js

from game.play.counter import (
    IDLE_AFTER_A_WIN_MS,
    IDLE_MS,
    UPDATE_MS,
    prepare_guest,
    record_guest_win,
)
from game.progress.counter import CounterLog, TopTenEntry
from game.setup.choices import Mode
from game.setup.host_request import HostRequest
from game.upgrade.counter import upgrade_counter_day
from ui.browser.clock import now
from ui.browser.dom import Element, Event, button, call_async, js_object, make
from ui.browser.host import Host
from ui.browser.listeners import Listeners
from ui.browser.memory_storage import MemoryStorage
from ui.browser.storage import Storage
from ui.browser.taps import TapGuard
from ui.browser.timers import TimerScheduler
from ui.context import Context
from ui.counter import screens
from ui.counter.idle import IdleTimer
from ui.view import View

LAST_PAIR_MS, STAFF_PRESS_MS = 900, 3000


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
        self._guest = self._new_context()
        self._view: View | None = None
        self._entry: TopTenEntry | None = None  # set if the win in view makes the top ten
        self._listed_day = now().day  # whose top ten is in view, which midnight does not change
        self._removed: list[TopTenEntry] = []  # for Undo, while the staff's screen is open
        self._is_at_start, self._drawn_day = True, now().day
        self._storage, shop = Storage(host.records), self._guest.player.shop
        self._log = CounterLog(self._storage, shop["id"] or host.base)
        upgrade_counter_day(self._log.records, shop["id"], self._guest.player.wallet.promotion)
        self._screen_holder = make("div")
        self._idle = IdleTimer(self._guest.text, self._timers, self._show_start)
        stage = make("div", "tm-stage", self._screen_holder)
        self._root = make("div", "tea-memory tm-counter", stage, self._idle.element)
        self._root.lang, self._root.dir = shop["lang"], shop["direction"]
        self._root.dataset.theme = host.theme

    def attach(self) -> None:
        listen, page = self._listeners.listen, js.document
        TapGuard(self._root, self._listeners)
        self._listeners.on_action(
            self._root,
            play=self._start_game,
            next=self._next_player,
            name=self._add_name,
            restore=self._restore_name,
        )
        listen(self._root, "click", self._remove_name)
        listen(self._root, "keydown", self._on_key)
        self._idle.listen(self._listeners)
        listen(page, "contextmenu", lambda event: event.preventDefault())
        listen(page, "visibilitychange", lambda _: self._update_active())
        listen(js.window, "pageshow", self._on_page_show)
        listen(js.window, "hashchange", lambda _: self._follow_address())
        listen(js.window, "pagehide", lambda _: self._pause())
        listen(self._element, "tea-memory:start", lambda _: self._record_play())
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
        self._element.replaceChildren(self._root)

    def begin(self, tapped: int | None) -> None:
        self._show_start()
        self._follow_address()
        self._resume()

    def take_new_offers(self) -> None:
        if self._is_at_start:
            self._show_start()
        elif self._view:
            self._guest.take_new_offers()
            self._guest.banner.draw()
            self._view.sync()

    def unmount(self) -> None:
        self._release_guest()
        self._timers.cancel()
        self._listeners.close()
        self._root.remove()

    # Screens

    def _show_start(self) -> None:
        self._add_name()
        self._release_guest()
        self._guest, self._is_at_start, self._removed = self._new_guest(), True, []
        self._show(screens.start_screen(self._guest, self._log.on(now().day)), ".tm-primary", None)
        gc.collect()
        self._take_new_release()

    def _next_player(self) -> None:
        if self._view and self._guest.session.deal.game.won:  # The guest has not seen the ticket.
            self._show_win()
        else:
            self._show_start()

    def _start_game(self) -> None:
        if not self._is_at_start:
            return
        # In full screen, an iPad takes quick taps for typing, and interrupts with a warning.
        if (
            self._host.isPage
            and "Apple" not in js.navigator.vendor
            and not getattr(js.document, "fullscreenElement", None)
        ):
            call_async(js.document.documentElement, "requestFullscreen")
        call_async(self._host, "refreshOffers")
        self._guest, self._is_at_start = self._new_guest(), False
        self._view = view = self._new_view(self._guest)
        view.element.prepend(self._guest.banner.element)
        view.actions.replaceChildren(button(self._guest.text("next_player"), "next"))
        self._show(make("div", "", view.element, self._guest.status), ".tm-cell", IDLE_MS)
        self._update_active()

    def _on_win(self) -> None:
        self._listed_day = now().day
        self._entry = record_guest_win(self._log, self._guest.session, now())
        self._storage.save(self._log.records.changes)
        self._timers.set("win", LAST_PAIR_MS, self._show_win)

    def _show_win(self) -> None:
        guest, text = self._guest, self._guest.text
        self._timers.cancel("win")
        self._close_view()
        beside = make("div", "tm-beside", screens.top_ten(text, self._log.on(self._listed_day)))
        if self._entry:
            beside.prepend(screens.name_box(text))
        beside.append(button(text("next_player"), "next", "tm-primary"))
        screen = make("div", "tm-screen", screens.win_screen(guest), beside)
        self._show(screen, "h2", IDLE_AFTER_A_WIN_MS)

    def _follow_address(self) -> None:
        if js.location.hash == "#staff":
            js.history.replaceState(None, "", js.location.href.removesuffix("#staff"))
            self._show_staff()

    def _show_staff(self) -> None:
        if self._is_at_start:
            self._is_at_start, self._listed_day = False, now().day
            self._draw_staff()

    def _draw_staff(self) -> None:
        last_removed = self._removed[-1] if self._removed else None
        screen = screens.staff_screen(self._guest, self._log, self._listed_day, last_removed)
        self._show(screen, "[data-action=restore]" if last_removed else "h2", IDLE_MS)

    def _show(self, screen: Element, focus: str, idle_ms: int | None) -> None:
        self._screen_holder.replaceChildren(screen)
        screen.querySelector(focus).focus(js_object(preventScroll=True, focusVisible=False))
        self._idle.start(idle_ms)

    # The top ten

    def _record_play(self) -> None:
        self._listed_day = now().day
        self._update_log(self._log.record_play)

    def _update_log(self, change: Callable[..., None], *arguments: object) -> None:
        change(self._listed_day, *arguments)
        self._storage.save(self._log.records.changes)

    def _add_name(self) -> None:
        box = self._root.querySelector(".tm-naming input")
        if box and self._entry and box.value.strip():
            self._update_log(self._log.add_to_top_ten, self._entry._replace(name=box.value))
            listed = screens.top_ten(
                self._guest.text, self._log.on(self._listed_day), self._entry.game
            )
            self._root.querySelector(".tm-top").replaceWith(listed)
            self._root.querySelector(".tm-naming").remove()
            self._root.querySelector("[data-action=next]").focus(js_object(preventScroll=True))

    def _on_key(self, event: Event) -> None:
        if event.key == "Enter" and event.target.matches("input") and not event.isComposing:
            event.preventDefault()
            self._add_name()

    def _remove_name(self, event: Event) -> None:
        if control := event.target.closest("[data-game]"):
            game = control.dataset.game
            self._removed += [
                each for each in self._log.on(self._listed_day).top if each.game == game
            ]
            self._update_log(self._log.remove, game)
            self._draw_staff()

    def _restore_name(self) -> None:
        self._update_log(self._log.add_to_top_ten, self._removed.pop())
        self._draw_staff()

    # Keeping up to date, since nobody reloads a counter

    def _resume(self) -> None:
        self._update_active()
        if self._host.isPage:
            self._timers.set("update", UPDATE_MS, self._look_for_updates)

    def _pause(self) -> None:
        self._add_name()
        self._release_guest()
        self._timers.cancel()

    def _on_page_show(self, event: Event) -> None:
        if event.persisted:
            self._show_start()
            self._resume()

    def _look_for_updates(self) -> None:
        self._timers.set("update", UPDATE_MS, self._look_for_updates)
        call_async(self._host, "refreshOffers")
        call_async(self._host, "lookForRelease", then=lambda _: self._take_new_release())
        if now().day != self._drawn_day:
            self._drawn_day = now().day
            self.take_new_offers()

    def _take_new_release(self) -> None:
        if self._is_at_start and self._host.hasNewRelease:
            js.location.reload()

    def _update_active(self) -> None:
        if not js.document.hidden:  # A browser lets go of the lock whenever the page is hidden.
            call_async(getattr(js.navigator, "wakeLock", None), "request", "screen")
            if self._is_at_start:
                self._show_start()
        if self._view:
            self._view.set_active(not js.document.hidden)

    # Guests

    def _new_guest(self) -> Context:
        guest = self._new_context()
        prepare_guest(guest.player, self._log, now().day)
        guest.draw_look(self._root)
        return guest

    def _new_context(self) -> Context:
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
