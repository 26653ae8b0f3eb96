"""One mounted game: its frame, the switch to Simon, its dialog, and the page's visibility."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Protocol

import js

from game.play import transfer
from game.rewards.tickets import TicketState
from game.setup.choices import Game, Mode
from ui.browser.clock import now
from ui.browser.dom import Element, Event, button, call_async, has_focus, js_object, make
from ui.browser.history import History, screens_in_history
from ui.browser.listeners import Listeners
from ui.browser.taps import TapGuard
from ui.context import Context
from ui.dialog import Dialog
from ui.options.dialog import OptionsDialog
from ui.pairs.shelf import ShelfDialog
from ui.rewards.calendar import CalendarDialog
from ui.rewards.dialog import RewardsActions, RewardsDialog
from ui.rewards.tickets import about_ticket
from ui.rewards.transfer import news_of

# The screens that Back closes, besides the dialogs.
SWITCHED = "switched"  # the game that the page did not open with
PUZZLE = "puzzle"  # today's, opened by its button
DIALOGS = ("options", "rewards", "shelf", "calendar")  # each opened by the action of its name
RIGHT_BUTTON = 2


class View(Protocol):
    element: Element
    actions: Element

    def begin(self, tapped: int | None) -> None:
        """The view is now on the page. `tapped` is a card tapped while Python was starting."""

    def choose(self, key: str, value: object) -> None: ...

    def set_active(self, is_active: bool) -> None:
        """The game waits while the page is hidden or a dialog covers it."""

    def sync(self) -> None:
        """Another tab has stored something."""

    def close(self) -> None: ...


class GameShell:
    def __init__(self, context: Context, views: Mapping[Game, Callable[[Context], View]]) -> None:
        """Raises on bad input, before anything is drawn."""
        self.context, self._views = context, views
        self._games = context.player.allowed.games
        query = js.URLSearchParams.new(js.location.search if context.host.isPage else "")
        self._game = self._first_game = context.player.allowed.first_game(query.get("game"))
        self.view = views[self._game](context)
        self.listeners = Listeners()
        self._switch_button: Element = None
        self._history: History | None = None
        self._dialog: tuple[str, Dialog] | None = None
        self._came_to_the_puzzle = False
        self._unfinished_link: str | None = None
        self._root = make(
            "div", "tea-memory", context.not_kept, context.status, data_theme=context.host.theme
        )
        self._root.dataset.scheme = context.host.scheme
        context.ticket_clock.on_new_day = self._update_active

    def attach(self) -> None:
        listeners, host = self.listeners, self.context.host
        if self.context.saves_games:
            host.seat.taken = True
        if host.isPage and js.parent == js.window:
            self._history = History(listeners, self._show)
            self._came_to_the_puzzle = PUZZLE in screens_in_history()
            if SWITCHED in screens_in_history():
                self._first_game = self._other_game()
        TapGuard(self._root, listeners)
        listeners.on_action(
            self._root,
            **{name: partial(self._open, name) for name in DIALOGS},
            today=self._change_mode,
            switch=lambda: self._go(self._other_game()),
        )
        for kind in ("click", "auxclick"):
            listeners.listen(self._root, kind, self._tell_of_click)
        listeners.listen(js.window, "pageshow", lambda _: self._update_active())
        listeners.listen(js.document, "visibilitychange", lambda _: self._update_active())
        listeners.listen(js.window, "hashchange", lambda _: self._take_link_from_address())
        listeners.listen(js.window, "storage", self._sync)
        self._show_view()
        self.context.element.replaceChildren(self._root)

    def begin(self, tapped: int | None) -> None:
        self._go(self._game)
        if not self._take_link_from_address():
            self.view.begin(tapped)

    def take_new_offers(self) -> None:
        self.context.take_new_offers()
        if self._unfinished_link:  # The offer of one of its tickets may just have come.
            self._take_link(self._unfinished_link, is_quiet=True)
        self._update_active()

    def unmount(self) -> None:
        self.context.ticket_clock.on_new_day = lambda: None
        if self._dialog:
            self._dialog[1].close()
        self.view.close()
        self.listeners.close()
        self.context.timers.cancel()
        self.context.sound.close()
        self._root.remove()
        if self.context.saves_games:
            self.context.host.seat.taken = False

    # Links from another phone

    def _take_link_from_address(self) -> bool:
        context, address = self.context, js.location.href
        if transfer.MARK not in address or not context.saves_games:
            return False
        if context.host.isPage:
            js.history.replaceState(js.history.state, "", address.partition(transfer.MARK)[0])
        self._take_link(address, is_quiet=not context.host.isPage)  # A host's address keeps it.
        return True

    def _take_link(self, address: str, is_quiet: bool = False) -> None:
        """With `is_quiet`, a link that changes nothing and leaves nothing behind is passed over."""
        context = self.context
        arrival = transfer.unpack(context.player, address, now().day)
        context.save()
        was_retry = address == self._unfinished_link
        self._unfinished_link = (
            address if arrival and transfer.TransferNotice.UNLISTED in arrival.notices else None
        )
        if is_quiet and arrival and not arrival.added and (was_retry or not arrival.notices):
            return
        self._go(self._game, "rewards")
        if self._dialog and isinstance(dialog := self._dialog[1], RewardsDialog):
            dialog.tell(news_of(context.text, arrival))

    # Screens

    def _show(self, screens: list[str]) -> None:
        """The player has gone back or forward."""
        is_switched = self._game != self._first_game
        game = self._game if is_switched == (SWITCHED in screens) else self._other_game()
        if game != self._game:
            self._switch(game)
        if game is Game.PAIRS and self._is_at_the_puzzle() != (PUZZLE in screens):
            if self._is_at_the_puzzle() or self.context.session.other_mode is Mode.DAILY:
                self.view.choose("mode", self.context.session.other_mode)
            self._came_to_the_puzzle = PUZZLE in screens
        self._go(game, next((name for name in screens if name in DIALOGS), None))

    def _change_mode(self) -> None:
        mode = self.context.session.other_mode
        self._came_to_the_puzzle = mode is Mode.DAILY
        self.view.choose("mode", mode)
        if self._root.isConnected:
            self._go(self._game)

    def _is_at_the_puzzle(self) -> bool:
        return self._came_to_the_puzzle and self.context.player.options.mode is Mode.DAILY

    def _open(self, dialog: str) -> None:
        self._go(self._game, dialog)

    def _go(self, game: Game, dialog: str | None = None) -> None:
        if self._dialog and self._dialog[0] != dialog:
            (name, opened), self._dialog = self._dialog, None
            opened.close()
            for opener in self._root.querySelectorAll(f"[data-action={name}]"):
                opener.focus(js_object(preventScroll=True))  # Only the one in view takes it.
        if game != self._game:
            self._switch(game)
        if dialog and not self._dialog:
            opened = self._make_dialog(dialog)
            self._dialog = dialog, opened
            self._root.append(opened.element)
            opened.open(lambda: self._go(self._game))
        if self._history:
            player = self.context.player
            is_usual = game == player.allowed.first_game() and game == self._games[0]
            self._history.show(self._screens(), None if is_usual else game, player.options.mode)
        self._update_active()

    def _screens(self) -> list[str]:
        """In the order in which they were opened."""
        screens = []
        if self._game != self._first_game:
            screens.append(SWITCHED)
        if self._is_at_the_puzzle() and self._first_game is Game.PAIRS:
            screens.insert(0, PUZZLE)
        elif self._is_at_the_puzzle() and self._game is Game.PAIRS:
            screens.append(PUZZLE)
        if self._dialog:
            screens.append(self._dialog[0])
        return screens

    def _make_dialog(self, name: str) -> Dialog:
        context, player = self.context, self.context.player
        if name == "options":
            licences = f"{context.host.base}licences.txt"
            return OptionsDialog(
                player, context.text, self._game, licences, self._choose, self._clear_results
            )
        if name == "shelf":
            return ShelfDialog(player.shelf, context.text, context.host.pictures)
        if name == "calendar":
            return CalendarDialog(player, context.text, context.host.pictures)
        actions = RewardsActions(
            use=self._use,
            paste=self._take_link,
            moving_link=context.moving_link,
            own_page=context.own_page,
            drawn=context.ticket_clock.run,
        )
        return RewardsDialog(player.wallet, context.text, actions)

    def _use(self, id: str) -> bool:
        context, wallet = self.context, self.context.player.wallet
        valid = [t for t in wallet.tickets(now().day) if t.has(id) and t.state is TicketState.VALID]
        wallet.use(id, now())
        is_kept = context.save()
        for ticket in valid:
            context.tell_host("used", **about_ticket(ticket))
        return is_kept

    def _tell_of_click(self, event: Event) -> None:
        followed = event.target.closest("a[data-what]")
        if followed and getattr(event, "button", 0) != RIGHT_BUTTON:
            about = followed.dataset
            self.context.tell_host("click", what=about.what, name=about.name, link=followed.href)

    def _clear_results(self) -> None:
        self.context.player.results.clear()
        self.context.save()

    def _choose(self, key: str, value: object) -> None:
        if key == "language":
            call_async(self.context.host, "loadLanguage", value, then=self._change_language)
            return
        self.view.choose(key, value)
        if key == "sound":
            self.context.sound.play("match")

    def _change_language(self, refusal: str | None) -> None:
        name, dialog = self._dialog or (None, None)
        if not self._root.isConnected:
            return
        if refusal:
            if isinstance(dialog, OptionsDialog):
                dialog.draw()
                key = "fault_file" if refusal == "FileError" else "fault_download"
                dialog.fault.textContent = self.context.text(key)
            return
        if dialog:
            dialog.close()
        self._dialog = None
        self.context.change_language()
        self._switch(self._game)
        self._go(self._game, name)
        if control := self._root.querySelector("[name=language]"):
            control.focus()

    def _other_game(self) -> Game:
        return next((game for game in self._games if game != self._game), self._game)

    def _show_view(self) -> None:
        context, shop = self.context, self.context.player.shop
        self._root.lang, self._root.dir = shop["lang"], shop["direction"]
        self._switch_button = button(context.text(f"game_{self._other_game()}"), "switch")
        self.view.element.prepend(context.banner.element)
        self.view.actions.append(button(context.text("options"), "options"))
        if len(self._games) > 1:
            self.view.actions.append(self._switch_button)
        self._root.prepend(self.view.element)

    def _switch(self, game: Game) -> None:
        had_focus = has_focus(self._root)
        self.view.close()
        self.context.timers.cancel()
        self.view.element.remove()
        self._game, self.view = game, self._views[game](self.context)
        self._show_view()
        self.context.announce(self.context.text(f"game_{game}"))
        if had_focus:
            self._switch_button.focus(js_object(preventScroll=True))

    def _draw_rewards(self) -> None:
        self.context.banner.draw()
        if self._dialog and self._dialog[0] in ("rewards", "calendar"):
            self._dialog[1].draw()

    def _update_active(self) -> None:
        self._draw_rewards()
        self.view.set_active(not self._dialog and not js.document.hidden)

    def _sync(self, event: Event) -> None:
        if not event.key or event.key.startswith("tea-memory"):
            self.view.sync()
            self.context.banner.draw()
            if self._dialog:
                self._dialog[1].draw()
