"""A mounted game's shell shows a view or a dialog, and follows the history and the visibility."""

from collections.abc import Callable, Mapping
from functools import partial

import js

from game.play.calendar import calendar_days
from game.play.navigation import PUZZLE, Navigation
from game.play.transfer import TransferResult
from game.setup.buttons import switch_button
from game.setup.choices import Game, Mode
from ui.browser.clock import now, until_next_minute
from ui.browser.dom import Element, Event, button, call_async, has_focus, js_object, make
from ui.browser.history import History, screens_in_history
from ui.browser.listeners import Listeners
from ui.browser.taps import TapGuard
from ui.context import Context
from ui.dialog_manager import DIALOGS, DialogManager
from ui.incoming_links import IncomingLinks
from ui.options.dialog import OptionsDialog
from ui.rewards.dialog import RewardsDialog
from ui.rewards.transfer import TransferDialog, transfer_messages
from ui.view import View

RIGHT_BUTTON = 2


class GameShell:
    def __init__(self, context: Context, views: Mapping[Game, Callable[[Context], View]]) -> None:
        """Raises on bad input, before anything is drawn."""
        self.context, self._views = context, views
        query = js.URLSearchParams.new(js.location.search if context.host.isPage else "")
        self._navigation = Navigation(context.player, query.get("game"))
        self.view = views[self._navigation.game](context)
        self.listeners = Listeners()
        self._switch_button: Element = None
        self._history: History | None = None
        self._move_button = make("div")
        self._stage = make(
            "div", "tm-stage", self._move_button, context.storage_warning, context.status
        )
        self._root = make("div", "tea-memory", self._stage, data_theme=context.host.theme)
        self._links = IncomingLinks(context, self._show_link_result)
        self._dialogs = DialogManager(context, self._root, self._choose, self._links.open)
        self._drawn_day = now().day

    def attach(self) -> None:
        listeners, host = self.listeners, self.context.host
        if self.context.saves_games:
            host.saveOwner.taken = True
        if host.isPage and js.parent == js.window:
            self._history = History(listeners, self._follow_history)
            self._navigation.restore(screens_in_history())
        TapGuard(self._root, listeners)
        listeners.on_action(
            self._root,
            **{name: partial(self._show_dialog, name) for name in DIALOGS},
            today=self._change_mode,
            switch=lambda: self._show(self._navigation.other_game, None),
        )
        for kind in ("click", "auxclick"):
            listeners.listen(self._root, kind, self._report_click)
        listeners.listen(js.window, "pageshow", lambda _: self._refresh())
        listeners.listen(js.document, "visibilitychange", lambda _: self._refresh())
        listeners.listen(js.window, "hashchange", lambda _: self._links.open_from_address(True))
        listeners.listen(js.window, "storage", self._sync)
        self._show_view()
        self.context.draw_look(self._root)
        self.context.element.replaceChildren(self._root)

    def begin(self, tapped: int | None) -> None:
        self._show_dialog(None)
        if not self._links.open_from_address():
            self.view.begin(tapped)

    def take_new_offers(self) -> None:
        self.context.take_new_offers()
        self._links.retry_unfinished()  # The offer of one of its tickets may just have come.
        self._refresh()

    def unmount(self) -> None:
        self._dialogs.close()
        self.view.close()
        self.listeners.close()
        self.context.timers.cancel()
        self.context.sound.close()
        self._root.remove()
        if self.context.saves_games:
            self.context.host.saveOwner.taken = False

    # Screens

    def _show(self, game: Game, dialog: str | None) -> None:
        navigation, dialogs = self._navigation, self._dialogs
        if dialogs.name not in (None, dialog):
            dialogs.close_and_return_focus()
        if game != navigation.game:
            self._switch_view(game)
        if dialog and not dialogs.current:
            dialogs.open(dialog, game, dismiss=lambda: self._show_dialog(None))
        if self._history:
            mode = self.context.player.options.mode
            self._history.show(navigation.screens(dialogs.name), navigation.game_in_address, mode)
        self._refresh()

    def _show_dialog(self, name: str | None) -> None:
        """Shows the current game under this dialog, or under none."""
        self._show(self._navigation.game, name)

    def _show_link_result(self, result: TransferResult | None) -> None:
        lines = transfer_messages(self.context.text, result)
        if result is None and isinstance(pasting := self._dialogs.current, TransferDialog):
            pasting.show_refusal(lines[0])
            return
        self._show_dialog("rewards")
        if isinstance(dialog := self._dialogs.current, RewardsDialog):
            dialog.show_messages(lines)

    def _follow_history(self, screens: list[str]) -> None:
        """Shows the screens that Back or Forward has led to."""
        navigation = self._navigation
        game = navigation.game_for(screens)
        if game != navigation.game:
            self._switch_view(game)
        if game is Game.PAIRS and navigation.is_at_puzzle != (PUZZLE in screens):
            if navigation.is_at_puzzle or self.context.session.other_mode is Mode.DAILY:
                self.view.choose("mode", self.context.session.other_mode)
            navigation.opened_puzzle = PUZZLE in screens
        self._show(game, next((name for name in screens if name in DIALOGS), None))

    def _show_view(self) -> None:
        context, shop = self.context, self.context.player.shop
        self._root.lang, self._root.dir = shop["lang"], shop["direction"]
        self.view.element.prepend(context.banner.element)
        self.view.actions.append(button(context.text("options"), "options"))
        if label := switch_button(context.player.allowed.games, self._navigation.game):
            self._switch_button = button(context.text(label), "switch")
            self.view.actions.append(self._switch_button)
        self._stage.prepend(self.view.element)

    def _switch_view(self, game: Game) -> None:
        had_focus = has_focus(self._root)
        self.view.close()
        self.context.timers.cancel()
        self.view.element.remove()
        self._navigation.game, self.view = game, self._views[game](self.context)
        self._show_view()
        self.context.announce(self.context.text(f"game_{game}"))
        if had_focus and self._switch_button:
            self._switch_button.focus(js_object(preventScroll=True))

    # The player's choices

    def _change_mode(self) -> None:
        mode = self.context.session.other_mode
        self._navigation.opened_puzzle = mode is Mode.DAILY
        self.view.choose("mode", mode)
        if self._root.isConnected:
            self._show_dialog(None)

    def _choose(self, key: str, value: object) -> None:
        if key == "language":
            call_async(self.context.host, "loadLanguage", value, then=self._change_language)
            return
        self.view.choose(key, value)
        if key == "sound":
            self.context.sound.play("match")

    def _change_language(self, error_name: str | None) -> None:
        name, dialog = self._dialogs.name, self._dialogs.current
        if not self._root.isConnected:
            return
        if error_name:
            if isinstance(dialog, OptionsDialog):
                dialog.draw()
                key = "fault_file" if error_name == "FileError" else "language_offline"
                dialog.language_error.textContent = self.context.text(key)
            return
        self._dialogs.close()
        self.context.change_language()
        self._switch_view(self._navigation.game)
        self._show_dialog(name)
        if control := self._root.querySelector("[name=language]"):
            control.focus()

    # The page's events

    def _report_click(self, event: Event) -> None:
        followed = event.target.closest("a[data-what]")
        if followed and getattr(event, "button", 0) != RIGHT_BUTTON:
            about = followed.dataset
            followed.href = self.context.links.tagged(followed.href, about.what)
            self.context.emit("click", what=about.what, name=about.name, link=followed.href)

    def _refresh(self) -> None:
        """Draws all that depends on the day or the offers, and pauses the game if it is covered."""
        self._drawn_day = today = now().day
        if self._dialogs.name == "calendar" and not calendar_days(self.context.player, today):
            self._show_dialog(None)
            return
        self._watch_the_day()
        self.context.draw_look(self._root)
        self._draw_rewards()
        if self._dialogs.name in ("rewards", "calendar", "shelf"):
            self._dialogs.draw()
        self.view.set_active(not self._dialogs.current and not js.document.hidden)

    def _draw_rewards(self) -> None:
        self.context.banner.draw()
        move = self.context.links.move_button(self.context.text)
        self._move_button.replaceChildren(*filter(None, [move]))

    def _watch_the_day(self) -> None:
        """Looks at the date each minute, since one long timer would stand still during sleep."""
        is_needed = self.context.player.depends_on_the_day and not js.document.hidden
        delay = until_next_minute() if is_needed else None
        self.context.timers.set("day", delay, self._on_minute)

    def _on_minute(self) -> None:
        if now().day == self._drawn_day:
            self._watch_the_day()
        else:
            call_async(self.context.host, "refreshOffers")
            self._refresh()

    def _sync(self, event: Event) -> None:
        if not event.key or event.key.startswith("tea-memory"):
            self.context.merge_other_tabs()
            self.view.sync()
            self._draw_rewards()
            self._dialogs.draw()
