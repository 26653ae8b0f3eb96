"""Another shop: a new one, one from a zip or a folder, or one recovered from its built site."""

import secrets
import unicodedata
from collections.abc import Awaitable
from typing import Any

import js

from editor.browser.files import ChosenFolder, SiteAt, read_file
from editor.forms.fields import labelled
from editor.forms.form import Form, folded, hint, panel, row
from editor.forms.words import AS_TYPED
from editor.model import archives, edits
from editor.model.opening import Bundle, open_shop
from editor.model.recovery import LOADER
from editor.screens.screen import Screen
from tea_memory.config import starter
from tea_memory.config.values import with_scheme
from tea_memory.problems import Mistake
from tea_memory.site.source import Source
from ui.browser.dom import make

RECOVERY = (
    "If you have lost your shop’s files, download the site from your host, and open that. "
    "Your teas and offers come back, and customers keep their stamps."
)
ELSEWHERE = "is on another site, which this page does not ask. Download it, and open that."


def opening(form: Form) -> Screen:
    desk = form.desk
    address = make("input", type="text", inputmode="url", **AS_TYPED)

    def start_new() -> None:
        desk.change(edits.new_shop(secrets.token_hex(16), desk.today))
        form.leave("shop", "This is a new shop. Undo brings the last one back.")

    def start_again() -> None:
        desk.start_again()
        form.leave("shop", "Your changes were put aside. Undo brings them back.")

    async def from_zip(files: list[Any]) -> Bundle:
        return archives.Zip(await read_file(files[0], archives.MAX_ZIP, archives.ZIP_TOO_LARGE))

    async def from_folder(files: list[Any]) -> Bundle:
        if len(files) > archives.MAX_FILES:
            raise Mistake(archives.TOO_MANY_FILES)
        return ChosenFolder(files)

    async def from_address() -> Bundle:
        typed = with_scheme(address.value.strip()).removesuffix("index.html").rstrip("/") + "/"
        if not typed.startswith(("/", f"{js.location.origin}/")) or typed.startswith(("//", "/\\")):
            raise Mistake(ELSEWHERE)
        return SiteAt(typed, LOADER)

    where = "the folder" if desk.home.folder else "the live site"
    return Screen(
        "Another shop",
        [
            panel(
                "Start afresh",
                row(
                    form.button("Start a new shop", start_new),
                    form.button(f"Go back to {where}", start_again),
                ),
            ),
            panel(
                "Open or recover",
                hint("A zip from this editor, a shop’s folder, or a site of any earlier release."),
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
                hint(RECOVERY),
                folded(
                    "A game elsewhere on this site",
                    [
                        labelled(form, ("address",), "Its address", address),
                        row(form.button("Recover", lambda: _open(form, "That", from_address()))),
                    ],
                ),
            ),
        ],
        "Each of these replaces your draft, and Undo brings it back. Nothing is published.",
    )


async def _open(form: Form, name: str, bundle: Awaitable[Bundle]) -> None:
    desk, pictures, failures = form.desk, {}, []
    try:
        with desk.notices.working("Opening"):
            opened = await open_shop(await bundle)
            for done, path in enumerate(opened.pictures, 1):
                try:
                    is_svg = path.lower().endswith(".svg")
                    version, _ = await desk.album.take_in(await opened.read(path), is_svg)
                    pictures[unicodedata.normalize("NFC", path)] = version
                except Mistake as mistake:
                    failures.append(f"“{path}” {mistake.words}")
                desk.notices.progress("Opening pictures", done, len(opened.pictures))
    except Mistake as mistake:
        desk.notices.tell(f"{name} {mistake.words}", is_bad=True)
        return
    except ConnectionError:
        desk.notices.tell(f"{name} could not be reached. Check your connection.", is_bad=True)
        return
    source = Source(opened.document, pictures)
    if not source.document.get(("editor",)):
        folder = starter.editor_folder(secrets.token_hex(16))
        source = edits.with_values(source, {("editor",): folder})
    desk.change(source)
    said = "The shop is open."
    if opened.is_recovered:
        said = "The shop was recovered. Its photos are only as large as on the cards."
    form.leave("shop", said + (" These pictures were left out." if failures else ""), failures)
