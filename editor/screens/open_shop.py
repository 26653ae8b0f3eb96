"""The screen that starts a new shop, or opens a zip or a folder."""

import secrets
import unicodedata
from collections.abc import Awaitable
from typing import Any

import js

from editor.browser.files import ChosenFolder, read_file
from editor.forms.form import Form
from editor.forms.layout import hint, panel, row
from editor.model import routes
from editor.model.publish import zip_files
from editor.model.publish.open_shop import FileBundle, open_shop, with_live_addresses
from editor.model.shop import edits
from editor.screens.screen import Screen
from tea_memory.problems import ValidationError
from tea_memory.shop import starter
from tea_memory.site.source import ShopSource

LOST_FILES = "If you have lost your shop’s files, download the site from your host, and open that."
REPLACE_DRAFT = (
    "Your draft has changes that are not published. Replace it? "
    "Undo brings it back only until you close or reload this page."
)


def open_shop_screen(form: Form) -> Screen:
    editor = form.editor

    def start_new() -> None:
        if not _may_replace_draft(form):
            return
        editor.change_to_another_shop(edits.new_shop(secrets.token_hex(16), editor.today))
        form.leave(routes.SHOP, "This is a new shop. Undo brings the last one back.")

    def start_again() -> None:
        editor.start_again()
        form.leave(routes.SHOP, "Your changes were put aside. Undo brings them back.")

    async def from_zip(files: list[Any]) -> FileBundle:
        return zip_files.Zip(await read_file(files[0], zip_files.MAX_ZIP, zip_files.ZIP_TOO_LARGE))

    async def from_folder(files: list[Any]) -> FileBundle:
        if len(files) > zip_files.MAX_FILES:
            raise ValidationError(zip_files.TOO_MANY_FILES)
        return ChosenFolder(files)

    where = "the folder" if editor.live_site.folder else "the live site"
    return Screen(
        routes.OPEN.title,
        [
            panel(
                "Start afresh",
                row(
                    form.button("Start a new shop", start_new),
                    form.button(f"Go back to {where}", start_again),
                ),
            ),
            panel(
                "Open",
                hint("A zip from the editor, or a shop’s folder."),
                row(
                    form.chooser(
                        "Open a zip",
                        lambda files: _open(form, f"“{files[0].name}”", from_zip(files)),
                        accept=".zip",
                    ),
                    form.chooser(
                        "Open a folder",
                        lambda files: _open(form, "That folder", from_folder(files)),
                        webkitdirectory="",
                    ),
                ),
                hint(LOST_FILES),
            ),
        ],
        "Each of these replaces your draft, and Undo brings it back. Nothing is published.",
    )


def _may_replace_draft(form: Form) -> bool:
    """Undo does not outlast the page, so an unpublished draft is replaced only with consent."""
    return not form.editor.draft.is_changed or bool(js.confirm(REPLACE_DRAFT))


async def _open(form: Form, name: str, bundle: Awaitable[FileBundle]) -> None:
    editor, pictures, failures = form.editor, {}, []
    try:
        with editor.notices.working("Opening"):
            opened = await open_shop(await bundle)
            for done, path in enumerate(opened.pictures, 1):
                try:
                    is_svg = path.lower().endswith(".svg")
                    version, _ = await editor.picture_store.add_clean_copy(
                        await opened.read(path), is_svg
                    )
                    pictures[unicodedata.normalize("NFC", path)] = version
                except ValidationError as error:
                    failures.append(f"“{path}” {error.message}")
                editor.notices.progress("Opening pictures", done, len(opened.pictures))
    except ValidationError as error:
        editor.notices.show(f"{name} {error.message}", is_error=True)
        return
    if not _may_replace_draft(form):
        return
    source = with_live_addresses(ShopSource(opened.document, pictures), editor.draft.live)
    if not source.document.get(("editor",)):
        folder = starter.editor_folder(secrets.token_hex(16))
        source = edits.with_values(source, {("editor",): folder})
    editor.draft.publishing = editor.draft.publishing.with_current_editor(source, None)
    editor.change_to_another_shop(source)
    said = "The shop is open."
    form.leave(routes.SHOP, said + (" These pictures were left out." if failures else ""), failures)
