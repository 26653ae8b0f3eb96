"""One mounted game: its frame, the switch to Simon, its dialog, and the page's visibility."""

from collections.abc import Callable, Mapping
from typing import Protocol

import js

from game.rewards import link as phone_link
from game.rewards import tickets
from ui.browser.clock import now
from ui.browser.dom import Element, Event, button, call_async, has_focus, js_object, make
from ui.browser.history import History, screens_in_history
from ui.browser.listeners import Listeners
from ui.browser.taps import TapGuard
from ui.context import Context
from ui.dialog import Dialog
from ui.options.dialog import OptionsDialog
from ui.rewards.dialog import RewardsDialog

SWITCHED = "switched"  # the screen of the game that the page did not open with


class View(Protocol):
    element: Element
    actions: Element

    def begin(self, tapped: int | None) -> None:
        """The view is now on the page. `tapped` is a card tapped while Python was starting."""

    def choose(self, key: str, value: object) -> None: ...

    def attend(self, attended: bool) -> None:
        """The game waits while the page is hidden or a dialog covers it."""

    def catch_up(self) -> None:
        """Another tab has stored something."""

    def close(self) -> None: ...


class Shell:
    def __init__(self, context: Context, views: Mapping[str, Callable[[Context], View]]) -> None:
        """Raises on bad input, before anything is drawn."""
        self.context, self._views = context, views
        self._games = context.player.menu.games
        query = js.URLSearchParams.new(js.location.search if context.host.isPage else "")
        self._game = self._first_game = context.player.menu.first_game(query.get("game"))
        self.view = views[self._game](context)
        self.listeners = Listeners()
        self._buttons: dict[str, Element] = {}
        self._switch_button: Element = None
        self._history: History | None = None
        self._dialog: tuple[str, Dialog] | None = None
        self._root = make(
            "div", "tea-memory", context.not_kept, context.status, data_theme=context.host.theme
        )

    def attach(self) -> None:
        listeners, host = self.listeners, self.context.host
        if self.context.keeps_games:
            host.seat.taken = True
        if host.isPage and js.parent == js.window:
            self._history = History(listeners, self._show)
            if SWITCHED in screens_in_history():
                self._first_game = self._other_game()
        TapGuard(self._root, listeners)
        listeners.on_action(
            self._root,
            options=lambda: self._go(self._game, "options"),
            rewards=lambda: self._go(self._game, "rewards"),
            today=lambda: self._go(self._game),
            switch=lambda: self._go(self._other_game()),
        )
        listeners.listen(js.window, "pageshow", lambda _: self._attend())
        listeners.listen(js.document, "visibilitychange", lambda _: self._attend())
        listeners.listen(js.window, "hashchange", lambda _: self._take_moving_link())
        listeners.listen(js.window, "storage", self._catch_up)
        self._show_view()
        self.context.element.replaceChildren(self._root)

    def begin(self, tapped: int | None) -> None:
        self._go(self._game)
        if not self._take_moving_link():
            self.view.begin(tapped)

    def _take_moving_link(self) -> bool:
        context, (page, found, packed) = self.context, js.location.href.partition("#tea-move=")
        if not (found and context.keeps_games and tickets.offers_of(context.shop)):
            return False
        outcome = phone_link.unpack(context.player, packed, now().day)
        context.save()
        if context.host.isPage:
            js.history.replaceState(js.history.state, "", page)
        self._go(self._game)
        if context.host.isPage or outcome != "nothing_new":  # A host's address keeps the link.
            self._go(self._game, "rewards", context.text(f"moved_{outcome}"))
        return True

    def take_new_offers(self) -> None:
        self.context.take_new_offers()
        self._draw_rewards()

    def unmount(self) -> None:
        if self._dialog:
            self._dialog[1].close()
        self.view.close()
        self.listeners.close()
        self.context.timers.cancel()
        self.context.sound.close()
        self._root.remove()
        if self.context.keeps_games:
            self.context.host.seat.taken = False

    def _show(self, screens: list[str]) -> None:
        is_switched = self._game != self._first_game
        game = self._game if is_switched == (SWITCHED in screens) else self._other_game()
        self._go(game, next((name for name in screens if name in self._buttons), None))

    def _go(self, game: str, dialog: str | None = None, news: str = "") -> None:
        if self._dialog and self._dialog[0] != dialog:
            (name, opened), self._dialog = self._dialog, None
            opened.close()
            self._buttons[name].focus(js_object(preventScroll=True))
        if game != self._game:
            self._switch(game)
        if dialog and not self._dialog:
            if dialog == "options":
                opened = OptionsDialog(self.context, game, self._choose)
            else:
                opened = RewardsDialog(self.context, news)
            self._dialog = dialog, opened
            self._root.append(opened.element)
            opened.open(lambda: self._go(self._game))
        if self._history:
            screens = [SWITCHED] * (game != self._first_game) + ([dialog] if dialog else [])
            player = self.context.player
            is_usual = game == player.menu.first_game(None) and game == self._games[0]
            self._history.show(screens, None if is_usual else game, player.options.mode)
        self._attend()

    def _choose(self, key: str, value: object) -> None:
        if key == "language":
            call_async(self.context.host, "loadLanguage", value, then=self._change_language)
        else:
            self.view.choose(key, value)

    def _change_language(self, refusal: str | None) -> None:
        name, dialog = self._dialog or (None, None)
        if not self._root.isConnected:
            return
        if refusal:
            if isinstance(dialog, OptionsDialog):
                dialog.draw()
                dialog.fault.textContent = self.context.text("fault_download")
            return
        if dialog:
            dialog.close()
        self._dialog = None
        self.context.change_language()
        self._switch(self._game)
        self._go(self._game, name)
        if control := self._root.querySelector("[name=language]"):
            control.focus()

    def _other_game(self) -> str:
        return next((game for game in self._games if game != self._game), self._game)

    def _show_view(self) -> None:
        context = self.context
        self._root.lang, self._root.dir = context.shop["lang"], context.shop["direction"]
        options = button(context.text("options"), "options")
        self._buttons = {"options": options, "rewards": context.banner.button}
        self._switch_button = button(context.text(f"game_{self._other_game()}"), "switch")
        self.view.element.prepend(context.banner.element)
        self.view.actions.append(self._buttons["options"])
        if len(self._games) > 1:
            self.view.actions.append(self._switch_button)
        self._root.prepend(self.view.element)

    def _switch(self, game: str) -> None:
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
        if self._dialog and self._dialog[0] == "rewards":
            self._dialog[1].draw()

    def _attend(self) -> None:
        self._draw_rewards()
        self.view.attend(not self._dialog and not js.document.hidden)

    def _catch_up(self, event: Event) -> None:
        if not event.key or event.key.startswith("tea-memory"):
            self.view.catch_up()
            self.context.banner.draw()
            if self._dialog:
                self._dialog[1].draw()
