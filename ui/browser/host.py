"""The objects that the loader gives to Python; see `hostFor` in static/js/memory-game.js."""

from typing import Protocol

from ui.browser.dom import Element


class Pictures(Protocol):
    """The teas' pictures, by key; see static/js/release/pictures.js."""

    def want(self, keys: str) -> None:
        """Starts to download the pictures of a deal. Spaces separate the keys."""

    def image(self, key: str) -> Element: ...


class SaveOwner(Protocol):
    taken: bool  # A game of this shop on the page already resumes and saves.


class Host(Protocol):
    """The loader's API. `loadLanguage`, `refreshOffers` and `lookForRelease` need `call_async`."""

    isPage: bool  # The game is on its own page, and not mounted in another.
    isCounter: bool
    hasNewRelease: bool  # `lookForRelease` has found that a reload would bring one.
    base: str  # the address of the game's folder
    folder: str  # the path of that address
    theme: str
    scheme: str
    linkedMode: str | None  # the `mode` in the page's address
    pictures: Pictures
    saveOwner: SaveOwner

    def shop(self) -> str:
        """Returns the `PageData` in the current language, as JSON."""

    def isInAnotherOrigin(self) -> bool: ...

    def unmountPrevious(self) -> None: ...
