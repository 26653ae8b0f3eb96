"""What the shell and the counter need of a game's view: pairs, or Simon Says."""

from typing import Protocol

from ui.browser.dom import Element


class View(Protocol):
    element: Element
    actions: Element

    def begin(self, tapped: int | None) -> None:
        """The view is now on the page. `tapped` is a card tapped while Python was starting."""

    def choose(self, key: str, value: object) -> None: ...

    def set_active(self, is_active: bool) -> None:
        """The game waits while the page is hidden or a dialog covers it."""

    def sync(self) -> None:
        """Catches up with what another tab has stored."""

    def close(self) -> None: ...
