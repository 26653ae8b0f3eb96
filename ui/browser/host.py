"""The objects that the loader gives to Python; see `hostFor` in static/js/memory-game.js."""

from collections.abc import Iterable
from typing import Protocol

from ui.browser.dom import Element


class Pictures(Protocol):
    """The teas' pictures, by key; see static/js/release/pictures.js."""

    def want(self, keys: str) -> None:
        """Starts to download the pictures of a deal. Spaces separate the keys."""

    def image(self, key: str) -> Element: ...


class RecordStore(Protocol):
    """Texts by key; see static/js/records/. Only a frame's store has the last two members."""

    def get(self, key: str, /) -> str | None: ...

    def keys(self) -> Iterable[str]: ...

    def save(self, changes: object) -> bool: ...

    inFrame: "RecordStore | None"  # the frame's own storage, if its records may be copied

    def takeOverwritten(self) -> str:
        """Returns as JSON the texts of another tab that this one has overwritten, unseen."""


class SaveOwner(Protocol):
    taken: bool  # A game of this shop on the page already resumes and saves.


class Host(Protocol):
    """The loader's API. Its methods that download, such as `loadPrizes`, need `call_async`."""

    isPage: bool  # The game is on its own page, and not mounted in another.
    isCounter: bool
    hasNewRelease: bool  # `lookForRelease` has found that a reload would bring one.
    base: str  # the address of the game's folder
    theme: str
    linkedMode: str | None  # the `mode` in the page's address
    pictures: Pictures
    records: RecordStore
    doRecordsLast: bool  # WebKit keeps those of a frame from another origin only in memory.
    saveOwner: SaveOwner

    def shop(self) -> str:
        """Returns the shop's file in the current language; see game/setup/page_file.py."""

    def prizes(self) -> str:
        """Returns the counter's prizes that have been downloaded, as JSON."""

    def hostAddress(self) -> str | None:
        """Returns the address of the shop's page that has the game, if that is known."""

    def isRevisit(self) -> bool:
        """Whether that page was reached by a reload or by Back, and not by a link."""

    def unmountPrevious(self) -> None: ...
