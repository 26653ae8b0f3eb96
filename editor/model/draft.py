"""The shop as it is being edited: its Undo, and how it stands to the live one."""

import json
from typing import NamedTuple

from tea_memory.problems import Place
from tea_memory.site.source import Source

FORMAT, MOST_UNDOS, DOWNLOADS_KEPT = 1, 100, 20


class Kept(NamedTuple):
    """What outlasts the tab."""

    source: Source
    base: str  # the version of the live shop when this was begun
    downloaded: list[str]  # the versions that this browser has made a site of

    def to_text(self) -> str:
        return json.dumps(self._asdict() | {"format": FORMAT, "source": self.source.to_json()})

    @classmethod
    def from_text(cls, text: str) -> "Kept":
        stored = json.loads(text)
        return cls(Source.from_json(stored["source"]), stored["base"], stored["downloaded"])


class Draft:
    def __init__(self, live: Source, kept: Kept | None = None) -> None:
        self.source, self.base, self._downloaded = kept or Kept(live, live.version, [])
        self._earlier: list[Source] = []
        self._typing_in: Place | None = None
        self.see_live(live)

    @property
    def kept(self) -> Kept:
        return Kept(self.source, self.base, self._downloaded)

    @property
    def is_changed(self) -> bool:
        return self.source.version != self.live.version

    @property
    def is_overtaken(self) -> bool:
        """Somebody else has published since it was begun."""
        return self.base != self.live.version

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def see_live(self, live: Source) -> None:
        self.live, version = live, self.source.version
        if live.version == version or live.version in self._downloaded:
            self.base = live.version
        elif self.is_overtaken and version == self.base:  # It has no edits to lose.
            self.start_again()

    def start_again(self) -> None:
        self.change(self.live)
        self.base, self._downloaded = self.live.version, []

    def note_download(self, source: Source) -> None:
        self._downloaded = [*self._downloaded, source.version][-DOWNLOADS_KEPT:]

    def take(self, theirs: Kept) -> None:
        """From another tab."""
        self.change(theirs.source)
        _, self.base, self._downloaded = theirs

    def before_typing_in(self, place: Place) -> Source:
        """Each letter edits this afresh, so a field that is emptied and filled keeps its line."""
        return self._earlier[-1] if place == self._typing_in else self.source

    def change(self, source: Source, typing_in: Place | None = None) -> None:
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
