"""The draft of a shop: all that the shopkeeper would mind losing, with Undo and Redo.

- Undo and Redo move between whole snapshots, so a source never parts from its base.
- A draft is out of date unless the live shop is its base, or was downloaded from that base.
- Photos, an import and a publication that are under way are stored too, outside Undo.
"""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from editor.model.drafts.pending import PendingImport, PendingPhoto
from editor.model.publish.publishing import Publishing
from editor.model.shop import edits, unfinished
from tea_memory.problems import Place
from tea_memory.site.source import ShopSource

MOST_UNDOS, DOWNLOADS_KEPT = 100, 200


class Snapshot(NamedTuple):
    source: ShopSource
    base: str  # the version of the live shop that the source was edited from
    ticks: Mapping[str, bool] = {}  # the choices among an import's products, by name


class StoredDraft(NamedTuple):
    """The part of a draft that is stored between visits, and shared between tabs."""

    snapshot: Snapshot
    # For each version that this browser has exported, the last version by others that it includes.
    downloads: dict[str, str]
    photos: tuple[PendingPhoto, ...] = ()
    importing: PendingImport | None = None
    publishing: Publishing = Publishing()


class Draft:
    def __init__(self, live: ShopSource, stored: StoredDraft | None = None) -> None:
        live = edits.upgraded(live)
        stored = stored or StoredDraft(Snapshot(live, live.version), {})
        self.snapshot, self._downloads, self.photos, self.importing, self.publishing = stored
        self._undos: list[Snapshot] = []
        self._redos: list[Snapshot] = []
        self._typing_in: Place | None = None
        self.set_live(live)

    @property
    def source(self) -> ShopSource:
        return self.snapshot.source

    @property
    def stored(self) -> StoredDraft:
        return StoredDraft(
            self.snapshot, self._downloads, self.photos, self.importing, self.publishing
        )

    @property
    def file_versions(self) -> set[str]:
        """The versions of all the files that must be stored with the draft."""
        versions = {*self.source.pictures.values(), *(each.picture.version for each in self.photos)}
        if self.importing:
            versions.add(self.importing.file)
            versions.update(picture.version for picture in self.importing.fetched.values())
        return versions

    # The live shop

    @property
    def is_changed(self) -> bool:
        return self.source.version != self._live_version

    @property
    def is_in_the_starter(self) -> bool:
        """Whether this editor was published without a shop, since its address can be guessed."""
        return not self.live.document.text

    @property
    def is_of_live_shop(self) -> bool:
        """A shop is known by its `id`, or without one by its editor's folder."""
        ours, live = self.source.document, self.live.document
        if self.is_in_the_starter:
            return False
        if ours.get(("id",)) or live.get(("id",)):
            return bool(ours.get(("id",)) == live.get(("id",)))
        folders = [live.get(("editor",)), *self.publishing.new_folders]
        return ours.get(("editor",)) in folders

    @property
    def is_out_of_date(self) -> bool:
        """Whether publishing the draft would undo what somebody else has published."""
        base = self.snapshot.base
        is_own = self._downloads.get(self._live_version) == self._origin_of(base)
        has_moved_on = base != self._live_version and not self.is_in_the_starter
        return self.is_changed and has_moved_on and not is_own

    def set_live(self, live: ShopSource) -> None:
        live = edits.upgraded(live)
        self.live, self._live_version = live, live.version
        has_edits = self.source.version != self.snapshot.base
        if not has_edits and (self.is_out_of_date or self._is_rolled_back()):
            self._push(self.snapshot._replace(source=live, base=self._live_version))
        elif not self.is_out_of_date:
            self.snapshot = self.snapshot._replace(base=self._live_version)

    def _is_rolled_back(self) -> bool:
        """Whether the live shop has gone back to a version that was downloaded before the base."""
        order, live, base = list(self._downloads), self._live_version, self.snapshot.base
        return live in order and base in order and order.index(live) < order.index(base)

    def is_being_uploaded(self, version: str | None) -> bool:
        """Whether `version` was downloaded here, for a site that keeps this editor's address."""
        return version in self._downloads and version not in self.publishing.moving_versions

    def start_again(self) -> None:
        self._push(Snapshot(self.live, self._live_version))

    def note_download(self, snapshot: Snapshot) -> None:
        version = snapshot.source.version
        others = [each for each in self._downloads.items() if each[0] != version]
        latest = version, self._origin_of(snapshot.base)
        self._downloads = dict([*others, latest][-DOWNLOADS_KEPT:])

    def _origin_of(self, version: str) -> str:
        return self._downloads.get(version, version)

    def adopt(self, theirs: StoredDraft) -> None:
        """Takes the draft that another tab has stored. Undo brings back this tab's."""
        if theirs.snapshot._replace(base=self.snapshot.base) == self.snapshot:
            self.snapshot = theirs.snapshot
        else:
            self._push(theirs.snapshot)
        self._downloads = self._downloads | theirs.downloads
        self.photos, self.importing = theirs.photos, theirs.importing
        self.publishing = theirs.publishing

    # Edits

    def before_typing_in(self, place: Place) -> ShopSource:
        """The source that each keystroke edits, so that a retyped field keeps its line."""
        return self._undos[-1].source if place == self._typing_in else self.source

    def change(self, source: ShopSource, typing_in: Place | None = None) -> None:
        """All that is typed in one visit to a field is one step of Undo."""
        if source == self.source:
            return
        if typing_in is None or typing_in != self._typing_in:
            self._push(self.snapshot._replace(source=source))
        elif source == self._undos[-1].source:  # The field is as it was, so there is no step.
            self._undos.pop()
            typing_in = None
        self.snapshot, self._typing_in = self.snapshot._replace(source=source), typing_in

    def tick_products(self, ticks: Mapping[str, bool]) -> None:
        self._push(self.snapshot._replace(ticks={**self.snapshot.ticks, **ticks}))

    def forget_ticks(self) -> None:
        """Once an import has ended, its ticks are no steps of Undo."""
        *earlier, self.snapshot = (
            each._replace(ticks={}) for each in [*self._undos, self.snapshot]
        )
        steps = pairwise([*earlier, self.snapshot])
        self._undos, self._redos = [before for before, after in steps if before != after], []

    def stop_typing(self) -> None:
        self._typing_in = None

    def drop_blank_items(self, except_for: Place | None = None) -> bool:
        """Removes each new tea or offer in which nothing is filled in. True if there was any."""
        cleaned = unfinished.without_blank_items(self.source, self.live, except_for)
        if cleaned is self.source:
            return False
        # Adding an item also writes blank lines, which should leave with it.
        for earlier in [*(each.source for each in self._undos[-1:]), self.live]:
            if (earlier.document.data, earlier.pictures) == (
                cleaned.document.data,
                cleaned.pictures,
            ):
                cleaned = earlier
                break
        if self._undos and self._undos[-1].source == cleaned:
            self._undos.pop()
        self.snapshot, self._typing_in = self.snapshot._replace(source=cleaned), None
        return True

    def _push(self, snapshot: Snapshot) -> None:
        if snapshot != self.snapshot:
            self._undos = [*self._undos, self.snapshot][-MOST_UNDOS:]
            self.snapshot, self._redos, self._typing_in = snapshot, [], None

    # Undo and Redo

    @property
    def can_undo(self) -> bool:
        return bool(self._undos)

    @property
    def can_redo(self) -> bool:
        return bool(self._redos)

    def undo(self) -> None:
        self._redos.append(self.snapshot)
        self.snapshot, self._typing_in = self._undos.pop(), None

    def redo(self) -> None:
        self._undos.append(self.snapshot)
        self.snapshot, self._typing_in = self._redos.pop(), None
