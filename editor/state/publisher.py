"""Runs the last step of publishing: the check of an uploaded site, here or in its own editor."""

import secrets
from contextlib import suppress
from dataclasses import replace

import js
from pyodide.ffi import jsnull

from editor.browser.tasks import CoalescedTask
from editor.model.publish import publishing
from editor.model.publish.publishing import Publishing, Step
from editor.model.publish.site_check import Verdict, check_site
from editor.model.shop import edits
from editor.model.shop.read_config import config_of
from editor.model.shop.safe_defaults import with_defaults_written
from editor.state.editor_state import EditorState
from tea_memory.problems import ValidationError
from tea_memory.shop import starter
from tea_memory.shop.built_shop import BuiltShop
from tea_memory.shop.secret_keys import is_guessable, with_counter_keys
from ui.browser.dom import Event, js_object
from ui.browser.listeners import Listeners

UNREACHABLE = "Your site could not be reached. Check your connection, and check again."
SOMEBODY_ELSES = "Your site has a release that was not made from this draft."
NO_ANSWER = (
    "Your site has not confirmed the upload. If it showed an error or “not found”, the address is "
    "wrong, the earlier release is still there, or files are missing."
)


class Publisher:
    def __init__(self, editor: EditorState) -> None:
        self._editor = editor
        self.verdict: Verdict | None = None  # of the latest check on this visit
        self.is_checking = self.is_blocked = False
        self.opened_editor: str | None = None  # the other editor that was asked to check itself
        self._checking = CoalescedTask(self._check_here)
        listeners = Listeners()
        listeners.listen(js.window, "message", self._on_message)
        listeners.listen(js.window, "focus", lambda _: self._on_return())
        listeners.listen(js.document, "visibilitychange", lambda _: self._on_return())

    # Where the shop is

    @property
    def is_own_site(self) -> bool:
        """Whether the draft is of the shop that this editor was published with."""
        editor = self._editor
        return not editor.live_site.folder and editor.draft.is_of_live_shop

    @property
    def upload_address(self) -> str:
        """The address for step 3, as far as it is known."""
        editor = self._editor
        if editor.draft.publishing.address is not None:
            return editor.draft.publishing.address
        if self.is_own_site:
            return editor.live_site.game_address
        return str(editor.document.get(("url",)) or "")

    @property
    def new_editor_address(self) -> str | None:
        """Where this editor will be after the upload, if the draft moves it."""
        editor = self._editor
        old, new = (each.document.get(("editor",)) for each in (editor.draft.live, editor.source))
        if not self.is_own_site or new in (None, old):
            return None
        return publishing.editor_address(editor.live_site.game_address, editor.source)

    @property
    def current_editor(self) -> str | None:
        editor = self._editor
        if editor.live_site.is_frozen and self.is_own_site:
            return editor.live_site.editor_address
        return editor.draft.publishing.current_editor(editor.source)

    @property
    def check_link(self) -> str:
        """The address at which the other editor checks its site."""
        return f"{self.opened_editor}{self._editor.draft.publishing.check_href()}"

    def shop_with_address(self) -> BuiltShop | None:
        """The checked shop, with this site's address if it gives none. None if that is unknown."""
        shop = self._editor.shop
        if not shop or not (self.is_own_site or self._editor.live_site.folder):
            return None  # No check has confirmed an address for this shop.
        if shop.page["url"] or not self.is_own_site:
            return shop if shop.page["url"] else None
        page = shop.page.copy()
        page["url"] = self._editor.live_site.game_address
        return replace(shop, pages=shop.pages | {page["lang"]: page})

    # Actions

    def update(self, state: Publishing) -> None:
        self._editor.draft.publishing = state
        self._editor.save_and_check()

    def move_the_editor(self) -> None:
        folder, state = starter.editor_folder(secrets.token_hex(16)), self._editor.draft.publishing
        self.update(state._replace(new_folders=[*state.new_folders, folder]))
        self._editor.set({("editor",): folder})

    def take_safe_defaults(self) -> None:
        """Moves an editor whose address can be guessed, and writes what the shop has left out."""
        editor = self._editor
        folder = editor.document.get(("editor",))
        if (folder or editor.draft.is_in_the_starter) and is_guessable(str(folder or "")):
            self.move_the_editor()
        editor.change(with_defaults_written(edits.upgraded(editor.source)))
        if self.is_own_site and not editor.document.get(("url",)):  # Links then get a preview.
            editor.set({("url",): editor.live_site.game_address})

    def replace_the_counters_key(self) -> None:
        source = edits.with_values(self._editor.source, {("counter_key",): None})
        document = with_counter_keys(source.document, secrets.token_hex(16))
        self._editor.change(source._replace(document=document))

    def forget_a_finished_check(self) -> None:
        if self.verdict and not self.verdict.problem:
            self.forget_the_check()

    def forget_the_check(self) -> None:
        self.verdict, self.opened_editor, self.is_blocked = None, None, False

    def finish_upload(self) -> None:
        self.update(self._editor.draft.publishing._replace(is_uploaded=True))
        self._check_if_uploaded_here()

    def check(self) -> None:
        """Raises a ValidationError if the address will not do."""
        editor = self._editor
        game = publishing.game_address(self.upload_address, editor.source)
        if not editor.document.get(("editor",)):
            raise ValidationError("a site with no editor cannot be checked. Open it to see it.")
        address = publishing.editor_address(game, editor.source)
        if self._is_this_editor(address):
            self._checking.request()
        else:  # Another origin's files cannot be read from here, so its editor does the check.
            self.opened_editor, self.verdict = address, None
            self.is_blocked = js.open(self.check_link) is jsnull
            editor.on_checked()

    def check_as_asked(self, key: str | None) -> bool:
        """Starts the check if the address's `key` asks for one, as another editor's link does."""
        asked = self._editor.draft.publishing.from_check_key(key)
        if asked:
            self.update(asked)
            self._checking.request()
        return asked is not None

    def confirm_opened_editor(self) -> None:
        """From now on, the shop is edited in the site that was checked."""
        state = self._editor.draft.publishing.finished()
        self.update(state.with_current_editor(self._editor.source, self.opened_editor))
        self.forget_the_check()

    def forget_the_other_editor(self) -> None:
        """From now on, the shop is edited here again."""
        self.update(self._editor.draft.publishing.with_current_editor(self._editor.source, None))

    def _is_this_editor(self, address: str) -> bool:
        return bool(js.URL.new("./", address).href == self._editor.live_site.address)

    async def _check_here(self) -> None:
        editor = self._editor
        expected = editor.draft.publishing.downloaded
        if not expected:
            return
        self.is_checking = True
        editor.on_checked()
        try:
            await editor.refresh_live_shop()
            await editor.live_site.update_service_worker()
            self.verdict = await check_site(
                expected, editor.live_site.manifest, editor.live_site.game_file
            )
            if self.verdict.problem and editor.draft.is_out_of_date:
                self.verdict = Verdict(SOMEBODY_ELSES)
        except (ValidationError, ConnectionError):
            self.verdict = Verdict(UNREACHABLE)
        finally:
            self.is_checking = False
        if not self.verdict.problem:
            self.update(editor.draft.publishing.finished().with_current_editor(editor.source, None))
            if editor.document.get(("url",)) and editor.draft.is_of_live_shop:
                self._take_the_checked_address()
            # A window with no frames is falsy. release.json makes the message's hash public.
            if js.opener is not jsnull:
                js.opener.postMessage(js_object(teaMemoryLive=expected), "*")
        editor.on_checked()

    def _take_the_checked_address(self) -> None:
        editor = self._editor
        if config_of(editor.source).url != editor.live_site.game_address:
            editor.set({("url",): editor.live_site.game_address})

    def _on_message(self, event: Event) -> None:
        if not self.opened_editor or event.origin != js.URL.new(self.opened_editor).origin:
            return
        if getattr(event.data, "teaMemoryLive", None) == self._editor.draft.publishing.downloaded:
            self.confirm_opened_editor()

    def _on_return(self) -> None:
        editor = self._editor
        if js.document.hidden or editor.draft.publishing.step(editor.source) is Step.DOWNLOAD:
            return
        if self.opened_editor:
            self.verdict = Verdict(NO_ANSWER)
            editor.on_checked()
        else:
            self._check_if_uploaded_here()

    def _check_if_uploaded_here(self) -> None:
        editor = self._editor
        with suppress(ValidationError):
            game = publishing.game_address(self.upload_address, editor.source)
            if self._is_this_editor(publishing.editor_address(game, editor.source)):
                self._checking.request()
