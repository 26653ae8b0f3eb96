"""On the game's own page, each screen over the first has an entry, so that Back closes it."""

from collections.abc import Callable

import js

from ui.browser.dom import js_object
from ui.browser.listeners import Listeners


def screens_in_history() -> list[str]:
    return str(getattr(js.history.state, "teaMemory", "")).split()


class History:
    def __init__(self, listeners: Listeners, on_move: Callable[[list[str]], object]) -> None:
        """`on_move` gets the screens to show when the player goes back or forward."""
        self._on_move = on_move
        self._wanted: tuple[list[str], str | None, str] = [], None, ""
        self._going_back = False
        listeners.listen(js.window, "popstate", lambda _: self._on_popstate())

    def show(self, screens: list[str], game: str | None, mode: str) -> None:
        """Makes the history match `screens`. The address names `game`, and no mode but `mode`."""
        self._wanted = screens, game, mode
        if self._going_back:  # Going back takes a moment, and would lose an entry added now.
            return
        current = screens_in_history()
        if current != screens[: len(current)]:
            self._going_back = True
            js.history.back()
            return
        url = js.URL.new(js.location.href)
        if (url.searchParams.get("mode") or mode) != mode:
            url.searchParams.delete("mode")
            js.history.replaceState(js.history.state, "", url.href)
        if (url.searchParams.get("game") or None) != game:
            url.searchParams.delete("game")
            if game:
                url.searchParams.set("game", game)
        for depth in range(len(current), len(screens)):
            js.history.pushState(js_object(teaMemory=" ".join(screens[: depth + 1])), "", url.href)

    def _on_popstate(self) -> None:
        if self._going_back:
            self._going_back = False
            self.show(*self._wanted)
        else:
            self._on_move(screens_in_history())
