"""Holds the current draft. Every edit is stored, checked, and then drawn."""

import asyncio
import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from itertools import starmap
from typing import Any

import js

from editor.browser.draft_database import DraftDatabase, SaveResult, ask_to_persist
from editor.browser.files import blob_of
from editor.browser.live_site import LiveSite
from editor.browser.notices import Notices
from editor.browser.tasks import CoalescedTask, TimeSlicer, next_frame
from editor.model.drafts.draft import Draft, StoredDraft
from editor.model.drafts.draft_format import UnreadableDraftError, draft_from_text, draft_to_text
from editor.model.drafts.labels import describe_step
from editor.model.drafts.pending import PendingImport, PendingPhoto
from editor.model.drafts.problems import for_fields, shown_at_fields
from editor.model.publish.manifest import Standing
from editor.model.shop import edits
from editor.model.shop.safe_defaults import with_keys_if_needed
from editor.state.picture_store import PictureStore
from tea_memory.images.folder import Picture
from tea_memory.images.pipeline import FitJob, cache_key
from tea_memory.problems import Place, Problem, Problems, ValidationError
from tea_memory.shop.built_shop import BuiltShop
from tea_memory.shop.check import check_shop
from tea_memory.site.prepared import PreparedFiles
from tea_memory.site.source import ShopSource
from tea_memory.toml.document import Document
from ui.browser.clock import now
from ui.browser.dom import Element, make
from ui.browser.listeners import Listeners

NOT_STORED = (
    "This browser cannot store your draft: its storage is full or switched off. "
    "Nothing on screen is lost, but download your site before you close this tab."
)


UNREADABLE = (
    "This browser has a draft that this editor cannot read: it is damaged, or from a later "
    "version. It is kept as it is, and what you do now is stored beside it."
)


def _download_link(text: str) -> Element:
    address = js.URL.createObjectURL(blob_of(text.encode(), "text/plain"))
    return make("a", "", "Download that draft", href=address, download="tea-memory-draft.txt")


def _do_nothing() -> None:
    pass


class _StaleCheckError(Exception):
    """The draft changed while it was being checked."""


class EditorState:
    def __init__(
        self, live_site: LiveSite, live: ShopSource, prepared: PreparedFiles, notices: Notices
    ) -> None:
        self.live_site, self.prepared, self.notices = live_site, prepared, notices
        self.picture_store, self.draft = PictureStore(live_site), Draft(live)
        self.shop: BuiltShop | None = None  # as last checked
        self.checked_source = self.draft.source  # what `shop` was made from
        self.problems = Problems()
        self.field_problems: list[Problem] = []
        self.fetching_photos: asyncio.Future[Any] | None = None  # an import's, for Cancel
        self.on_checked: Callable[[], None] = _do_nothing
        # This is called when the draft changes other than through the field that shows it.
        self.on_replaced: Callable[[], None] = _do_nothing
        self._checking, self._storing = CoalescedTask(self._check), CoalescedTask(self._save)
        self._syncing = CoalescedTask(self._sync_with_other_tabs)
        self._fetching = CoalescedTask(self._fetch_missing_pictures)
        name = f"tea-memory-editor:{live_site.name}"
        self._database = DraftDatabase(name, on_closed=self._storing.request)
        self._tabs = js.BroadcastChannel.new(name)
        self._database_lock = asyncio.Lock()
        self._cached_version: str | None = None  # the live version whose images have been fetched
        self._has_new_images = False  # whether a check has made any that are not stored
        self._is_stored, self._has_asked_to_persist = True, False

    async def open(self) -> None:
        stored = await self._load()
        self.draft = Draft(self.draft.live, stored)
        self.draft.change(with_keys_if_needed(self.source, secrets.token_hex(16)))
        listeners = Listeners()
        listeners.listen(self._tabs, "message", lambda _: self._syncing.request())
        listeners.listen(js.window, "focus", lambda _: self._syncing.request())
        listeners.listen(js.window, "beforeunload", self._before_leaving)
        self._checking.request()

    # Reading

    @property
    def source(self) -> ShopSource:
        return self.draft.source

    @property
    def document(self) -> Document:
        return self.source.document

    @property
    def today(self) -> date:
        return now().day

    async def checked_shop(self) -> BuiltShop | None:
        """Waits for the check, and returns the shop if it has no errors."""
        await self._checking.finished()
        return None if self.problems.errors else self.shop

    # Editing

    def set(self, changes: Mapping[Place, object]) -> None:
        self.change(edits.with_values(self.source, changes))

    def change(self, source: ShopSource, typing_in: Place | None = None) -> None:
        self.draft.change(with_keys_if_needed(source, secrets.token_hex(16)), typing_in)
        self.save_and_check()

    def change_to_another_shop(self, source: ShopSource) -> None:
        self.change(edits.upgraded(source))

    def type(self, field: Place, edit: Callable[[ShopSource], ShopSource]) -> None:
        """Applies `edit` to the source as it was when `field` got the focus."""
        self.change(edit(self.draft.before_typing_in(field)), typing_in=field)

    def drop_blank_items(self, except_for: Place | None) -> None:
        if self.draft.drop_blank_items(except_for):
            self.save_and_check()
            self.notices.show("Nothing was filled in, so nothing was added.")

    def replace(self, source: ShopSource) -> None:
        self.change(source)
        self.on_replaced()

    def undo(self) -> None:
        if self.draft.can_undo:
            self._step_through_history(self.draft.undo, "Undone")

    def redo(self) -> None:
        if self.draft.can_redo:
            self._step_through_history(self.draft.redo, "Redone")

    def _step_through_history(self, step: Callable[[], None], verb: str) -> None:
        before = self.draft.snapshot
        step()
        self.save_and_check()
        self.on_replaced()
        message = f"{verb}: {describe_step(before, self.draft.snapshot)}."
        if self.draft.is_out_of_date:
            message += f" The {self.live_site.label} has changed since this draft began."
        self.notices.show(message, is_error=self.draft.is_out_of_date)

    def set_pending_photos(self, photos: Sequence[PendingPhoto]) -> None:
        self.draft.photos = tuple(photos)
        self._storing.request()

    def set_pending_import(self, importing: PendingImport | None) -> None:
        if self.draft.importing and not importing:
            self.draft.forget_ticks()
        self.draft.importing = importing
        self._storing.request()

    def tick_products(self, ticks: Mapping[str, bool]) -> None:
        self.draft.tick_products(ticks)
        self.save_and_check()

    def start_again(self) -> None:
        self.draft.start_again()
        self.save_and_check()
        self.on_replaced()

    def save_and_check(self) -> None:
        for task in (self._storing, self._checking, self._fetching):
            task.request()

    @property
    def is_old_copy(self) -> bool:
        """This editor's own upload does not make it old while that is under way."""
        site = self.live_site
        is_replaced = site.standing is Standing.REPLACED
        return is_replaced and not self.draft.is_being_uploaded(site.released_version)

    @property
    def is_behind_an_upload(self) -> bool:
        """Whether somebody else's upload has reached the game, and not this editor's folder."""
        site = self.live_site
        is_behind = site.standing is Standing.BEHIND
        return is_behind and not self.draft.is_being_uploaded(site.released_version)

    async def refresh_live_shop(self) -> None:
        """Fetches the live shop's source. It raises if the site cannot be reached."""
        live = await self.live_site.source()
        before = self.draft.snapshot
        self.draft.set_live(live)
        if self.draft.snapshot != before:
            self.save_and_check()
        if self.source != before.source:
            self.on_replaced()

    # Background tasks

    async def _check(self) -> None:
        if self._cached_version != self.draft.live.version:
            with suppress(ValidationError, ConnectionError):
                self.picture_store.image_cache |= await self.live_site.image_cache()
                self._cached_version = self.draft.live.version
        await next_frame()  # The edit is painted first.
        source, cached_before = self.source, len(self.picture_store.image_cache)
        pipeline = self.picture_store.pipeline(source.pictures, self.notices.show_image_progress)
        slicer = TimeSlicer()

        async def pause() -> None:
            await slicer.pause()
            if self.source is not source:
                raise _StaleCheckError

        try:
            shop, problems = await check_shop(source.document, pipeline, self.today, pause)
            await pause()
        except _StaleCheckError:
            self._checking.request()
            return
        finally:
            self._has_new_images |= len(self.picture_store.image_cache) > cached_before
        self.shop, self.problems = shop, for_fields(problems, source.document)
        self.checked_source = source
        self.field_problems = shown_at_fields(self.problems, source.document)
        if self._has_new_images and self.draft.is_changed:
            self._storing.request()
        self._has_new_images = False
        self.on_checked()

    async def _fetch_missing_pictures(self) -> None:
        """A draft needs its own copy of each picture, since the live site may drop one."""
        lacking = [
            each for each in self.source.pictures.items() if each[1] not in self.picture_store.files
        ]
        with suppress(ValidationError):
            for path, version in lacking:
                await self.picture_store.read(Picture(path, version))
            if lacking:
                self._storing.request()

    async def _save(self) -> None:
        async with self._database_lock:
            outcome = await self._database.save(
                draft_to_text(self.draft.stored), self._attachments()
            )
        self._is_stored = outcome is not SaveResult.FAILED
        self.notices.set_persistent("storage", None if self._is_stored else NOT_STORED)
        if outcome is SaveResult.SAVED:
            self._tabs.postMessage("saved")
            if self.draft.is_changed and not self._has_asked_to_persist:
                self._has_asked_to_persist = True
                asyncio.ensure_future(ask_to_persist())  # noqa: RUF006 (Firefox waits for an answer)
        elif outcome is SaveResult.CONFLICT:
            self.notices.show("Another tab changed the draft first. Undo brings back yours.")
            self._syncing.request()

    def _attachments(self) -> dict[str, Any]:
        picture_store = self.picture_store
        jobs: list[FitJob] = list(self.shop.jobs.values()) if self.shop else []
        # A new photo's card is stored with it, since storing 200 at once would stall the page.
        pending = [photo.picture for photo in self.draft.photos]
        jobs += map(FitJob, [*pending, *starmap(Picture, self.source.pictures.items())])
        images = {
            f"art {key}": picture_store.image_cache[key]
            for key in map(cache_key, jobs)
            if key in picture_store.image_cache
        }
        versions = picture_store.files.keys() & self.draft.file_versions
        return images | {f"picture {version}": picture_store.files[version] for version in versions}

    async def _load(self) -> StoredDraft | None:
        picture_store = self.picture_store
        known = {
            *(f"art {key}" for key in picture_store.image_cache),
            *(f"picture {key}" for key in picture_store.files),
        }
        async with self._database_lock:
            text, attachments = await self._database.load(known)
        for name, attachment in attachments.items():
            kind, _, key = name.partition(" ")
            (picture_store.image_cache if kind == "art" else picture_store.files)[key] = attachment
        try:
            return draft_from_text(text, self.live_site.manifest.source) if text else None
        except UnreadableDraftError:
            self.notices.set_persistent("unreadable", UNREADABLE, _download_link(text or ""))
            self._database.leave_untouched()
            return await self._load()

    async def _sync_with_other_tabs(self) -> None:
        """Adopts the draft that another tab has stored. Undo brings back this tab's."""
        await self._storing.finished()
        if (theirs := await self._load()) and theirs != self.draft.stored:
            shown = self._what_screens_show()
            self.draft.adopt(theirs)
            is_different = shown != self._what_screens_show()
            if self.draft.is_out_of_date:
                with suppress(ValidationError, ConnectionError):
                    await self.refresh_live_shop()
            self._checking.request()
            if is_different:
                self.on_replaced()

    def _what_screens_show(self) -> object:
        return self.draft.snapshot._replace(base=""), self.draft.importing

    def _before_leaving(self, event: Any) -> None:
        if self.draft.is_changed and not self._is_stored:
            event.preventDefault()
