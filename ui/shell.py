"""One mounted game: its frame, the switch to Simon, and the page's comings and goings."""

from collections.abc import Callable, Mapping
from typing import Protocol

import js

from ui.context import Context
from ui.dom import Element, button, has_focus, js_object, make
from ui.options import OptionsDialog
from ui.owner import Owner


class View(Protocol):
    element: Element
    actions: Element

    def begin(self, tapped: int | None) -> None:
        """The view is now on the page. `tapped` is a card tapped while Python was starting."""

    def option_changed(self, key: str) -> None: ...

    def visibility_changed(self, hidden: bool) -> None: ...

    def suspend(self) -> None:
        """The page is being left, or the options cover the game. No timer may stay."""

    def resume(self) -> None: ...

    def close(self) -> None: ...


class Shell:
    def __init__(self, context: Context, views: Mapping[str, Callable[[Context], View]]) -> None:
        """Raises on bad input, before anything is drawn."""
        self._context, self._views = context, views
        self._games = ["pairs"] if context.request.fixes_the_deal else context.shop["games"]
        asked = (
            js.URLSearchParams.new(js.location.search).get("game") if context.host.isPage else None
        )
        asked = "pairs" if context.request.mode else asked
        self._game: str = asked if asked and asked in self._games else self._games[0]
        self._view = views[self._game](context)
        self._owner = Owner()
        self._dialog: OptionsDialog | None = None
        self._options_button = button(context.text("options"), "options")
        self._switch_button = button("", "switch", "tm-quiet")
        self._root = make(
            "div", "tea-memory", lang=context.shop["lang"], dir=context.shop["direction"]
        )

    def attach(self) -> None:
        owner = self._owner
        owner.on_action(self._root, options=self._open_options, switch=self._switch)
        owner.listen(js.window, "pagehide", lambda _: self._view.suspend())
        owner.listen(js.window, "pageshow", lambda _: self._page_shown())
        owner.listen(js.document, "visibilitychange", lambda _: self._visibility_changed())
        self._root.append(self._context.status)
        self._show_view()
        self._context.element.replaceChildren(self._root)

    def begin(self, tapped: int | None) -> None:
        self._view.begin(tapped)

    def unmount(self) -> None:
        if self._dialog:
            self._dialog.close()
        self._view.close()
        self._owner.close()
        self._context.sound.close()
        self._root.remove()

    def _other_game(self) -> str | None:
        return next((game for game in self._games if game != self._game), None)

    def _show_view(self) -> None:
        self._view.actions.append(self._options_button)
        if other := self._other_game():
            self._switch_button.textContent = self._context.text(f"game_{other}")
            self._view.actions.append(self._switch_button)
        self._root.prepend(self._view.element)

    def _switch(self) -> None:
        had_focus = has_focus(self._root)
        self._view.close()
        self._view.element.remove()
        self._game = self._other_game() or self._game
        self._view = self._views[self._game](self._context)
        self._show_view()
        self._context.announce(self._context.text(f"game_{self._game}"))
        if had_focus:
            self._switch_button.focus(js_object(preventScroll=True))
        if self._context.host.isPage:
            self._keep_game_in_url()
        self._view.begin(None)

    def _keep_game_in_url(self) -> None:
        url = js.URL.new(js.location.href)
        url.searchParams.delete("game")
        if self._game != self._games[0]:
            url.searchParams.set("game", self._game)
        js.history.replaceState(None, "", url.href)

    def _page_shown(self) -> None:
        if not self._dialog:
            self._view.resume()

    def _visibility_changed(self) -> None:
        if not self._dialog:
            self._view.visibility_changed(js.document.hidden)

    def _open_options(self) -> None:
        """The game waits behind the dialog, so that the player misses no flip or light."""

        def changed(key: str) -> None:
            self._view.option_changed(key)
            self._view.suspend()

        def dismissed() -> None:
            self._dialog = None
            self._options_button.focus(js_object(preventScroll=True))
            self._view.resume()

        if not self._dialog:
            self._view.suspend()
            self._dialog = OptionsDialog(self._context, self._game, changed)
            self._root.append(self._dialog.element)
            self._dialog.open(dismissed)
