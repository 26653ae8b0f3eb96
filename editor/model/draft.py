"""The draft of a shop, with its undo history and the live version that it began from."""

import json
from typing import NamedTuple

from tea_memory.problems import Place
from tea_memory.site.source import ShopSource

FORMAT, MOST_UNDOS, DOWNLOADS_KEPT = 1, 100, 20


class StoredDraft(NamedTuple):
    """The part of a draft that is stored between visits."""

    source: ShopSource
    base: str  # the version of the live shop when this was begun
    downloaded: list[str]  # the versions that this browser has made a site of

    def to_text(self) -> str:
        return json.dumps(self._asdict() | {"format": FORMAT, "source": self.source.to_json()})

    @classmethod
    def from_text(cls, text: str) -> "StoredDraft":
        stored = json.loads(text)
        return cls(ShopSource.from_json(stored["source"]), stored["base"], stored["downloaded"])


class Draft:
    def __init__(self, live: ShopSource, stored: StoredDraft | None = None) -> None:
        self.source, self.base, self._downloaded = stored or StoredDraft(live, live.version, [])
        self._earlier: list[ShopSource] = []
        self._typing_in: Place | None = None
        self.set_live(live)

    @property
    def stored(self) -> StoredDraft:
        return StoredDraft(self.source, self.base, self._downloaded)

    @property
    def is_changed(self) -> bool:
        return self.source.version != self.live.version

    @property
    def is_out_of_date(self) -> bool:
        """Whether somebody else has published since the draft was begun."""
        return self.base != self.live.version

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def set_live(self, live: ShopSource) -> None:
        self.live, version = live, self.source.version
        if live.version == version or live.version in self._downloaded:
            self.base = live.version
        elif self.is_out_of_date and version == self.base:  # It has no edits to lose.
            self.start_again()

    def start_again(self) -> None:
        self.change(self.live)
        self.base, self._downloaded = self.live.version, []

    def note_download(self, source: ShopSource) -> None:
        self._downloaded = [*self._downloaded, source.version][-DOWNLOADS_KEPT:]

    def take(self, theirs: StoredDraft) -> None:
        """Adopts the draft that another tab has stored."""
        self.change(theirs.source)
        _, self.base, self._downloaded = theirs

    def before_typing_in(self, place: Place) -> ShopSource:
        """The source that each keystroke edits, so that a retyped field keeps its line."""
        return self._earlier[-1] if place == self._typing_in else self.source

    def change(self, source: ShopSource, typing_in: Place | None = None) -> None:
        """All that is typed in one visit to a field is one step of Undo."""
        if source == self.source:
            return
        if typing_in is None or typing_in != self._typing_in:
            self._earlier = [*self._earlier, self.source][-MOST_UNDOS:]
        self.source, self._typing_in = source, typing_in

    def stop_typing(self) -> None:
        self._typing_in = None

    def undo(self) -> None:
        self.source, self._typing_in = self._earlier.pop(), None
