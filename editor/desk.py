"""The draft in hand. Every edit takes one path: it is stored, checked, and then drawn."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from typing import Any

import js

from editor.album import Album
from editor.browser.store import Outcome, Store
from editor.browser.tasks import Chore
from editor.home import Home
from editor.model import edits
from editor.model.draft import Draft, Kept
from editor.notices import Notices
from tea_memory.config.checking import check
from tea_memory.config.document import Document
from tea_memory.config.shop import Shop
from tea_memory.images.folder import Picture
from tea_memory.images.studio import Fitted, key_of
from tea_memory.problems import Mistake, Place, Problems
from tea_memory.site.prepared import Prepared
from tea_memory.site.source import Source
from ui.browser.clock import now
from ui.browser.listeners import Listeners

NOT_KEPT = (
    "This browser cannot store your draft: its storage is full or switched off. "
    "Nothing on screen is lost, but download your site before you close this tab."
)


class Desk:
    def __init__(self, home: Home, live: Source, prepared: Prepared, notices: Notices) -> None:
        self.home, self.prepared, self.notices = home, prepared, notices
        self.album, self.draft = Album(home), Draft(live)
        self.shop: Shop | None = None  # as last checked
        self.problems = Problems()
        self.on_checked: Callable[[], None] = lambda: None
        self.on_replaced: Callable[[], None] = lambda: None  # other than through a form
        name = f"tea-memory-editor:{home.name}"
        self._store, self._tabs = Store(name), js.BroadcastChannel.new(name)
        self._checking, self._storing = Chore(self._check), Chore(self._keep)
        self._following, self._gathering = Chore(self._follow), Chore(self._gather)
        self._turn = asyncio.Lock()  # at the store
        self._made_for: str | None = None  # the live version whose art has been fetched
        self._blank: Source | None = None
        self._is_kept = True

    async def open(self) -> None:
        kept = await self._load()
        self.draft = Draft(self.draft.live, kept)
        listeners = Listeners()
        listeners.listen(self._tabs, "message", lambda _: self._following.ask())
        listeners.listen(js.window, "focus", lambda _: self._following.ask())
        listeners.listen(js.window, "beforeunload", self._before_leaving)
        self._checking.ask()

    # Reading

    @property
    def source(self) -> Source:
        return self.draft.source

    @property
    def document(self) -> Document:
        return self.source.document

    @property
    def today(self) -> date:
        return now().day

    @property
    def is_settled(self) -> bool:
        return self._checking.is_idle

    async def settled(self) -> Shop | None:
        """The draft as it is now, if a site can be made of it."""
        await self._checking.finished()
        return None if self.problems.mistakes else self.shop

    # Editing

    def set(self, changes: Mapping[Place, object]) -> None:
        self.change(edits.with_values(self.source, changes))

    def change(self, source: Source, typing_in: Place | None = None) -> None:
        self.draft.change(source, typing_in)
        self.take_note()

    def begin(self, source: Source) -> None:
        """With a blank tea or offer, which goes again if nothing is filled in."""
        self.change(source)
        self._blank = source

    def drop_if_blank(self) -> None:
        if self.source == self._blank:
            self.draft.undo()
            self.take_note()
            self.notices.tell("Nothing was filled in, so nothing was added.")
        self._blank = None

    def replace(self, source: Source) -> None:
        self.change(source)
        self.on_replaced()

    def undo(self) -> None:
        if self.draft.can_undo:
            self.draft.undo()
            self.take_note()
            self.on_replaced()

    def start_again(self) -> None:
        self.draft.start_again()
        self.take_note()
        self.on_replaced()

    def take_note(self) -> None:
        for chore in (self._storing, self._checking, self._gathering):
            chore.ask()

    async def look_at_the_live_shop(self) -> None:
        """Raises if it cannot be reached."""
        before = self.draft.kept
        self.draft.see_live(await self.home.source())
        if self.draft.kept != before:
            self.take_note()

    # Behind the forms

    async def _check(self) -> None:
        if self._made_for != self.draft.live.version:
            with suppress(Mistake, ConnectionError):
                self.album.made |= await self.home.made()
                self._made_for = self.draft.live.version
        source, painted = self.source, len(self.album.made)
        studio = self.album.studio(source.pictures, self.notices.painting)
        self.shop, self.problems = await check(source.document, studio, self.today)
        if len(self.album.made) > painted and self.draft.is_changed:
            self._storing.ask()
        self.on_checked()

    async def _gather(self) -> None:
        """A draft needs its own copy of each picture, since the live site may drop one."""
        lacking = [each for each in self.source.pictures.items() if each[1] not in self.album.held]
        with suppress(Mistake):
            for path, version in lacking:
                await self.album.read(Picture(path, version))
            if lacking:
                self._storing.ask()

    async def _keep(self) -> None:
        async with self._turn:
            outcome = await self._store.save(self.draft.kept.to_text(), self._attachments())
        self._is_kept = outcome is not Outcome.FAILED
        self.notices.stand("storage", None if self._is_kept else NOT_KEPT)
        if outcome is Outcome.SAVED:
            self._tabs.postMessage("saved")
        elif outcome is Outcome.OVERTAKEN:
            self.notices.tell("Another tab changed the draft first. Undo brings back yours.")
            self._following.ask()

    def _attachments(self) -> dict[str, Any]:
        album = self.album
        jobs: list[Fitted] = list(self.shop.jobs.values()) if self.shop else []
        art = {f"art {key}": album.made[key] for key in map(key_of, jobs) if key in album.made}
        versions = album.held.keys() & self.source.pictures.values()
        return art | {f"picture {version}": album.held[version] for version in versions}

    async def _load(self) -> Kept | None:
        album = self.album
        known = {*(f"art {key}" for key in album.made), *(f"picture {key}" for key in album.held)}
        async with self._turn:
            text, attachments = await self._store.load(known)
        for name, attachment in attachments.items():
            kind, _, key = name.partition(" ")
            (album.made if kind == "art" else album.held)[key] = attachment
        with suppress(ValueError, LookupError, TypeError):
            return Kept.from_text(text) if text else None
        return None

    async def _follow(self) -> None:
        """All tabs have one draft. What this one showed is a step of Undo away."""
        await self._storing.finished()
        if (theirs := await self._load()) and theirs != self.draft.kept:
            is_different = theirs.source != self.source
            self.draft.take(theirs)
            if self.draft.is_overtaken:
                with suppress(Mistake, ConnectionError):
                    await self.look_at_the_live_shop()
            self._checking.ask()
            if is_different:
                self.on_replaced()

    def _before_leaving(self, event: Any) -> None:
        if self.draft.is_changed and not self._is_kept:
            event.preventDefault()
