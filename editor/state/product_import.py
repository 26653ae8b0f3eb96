"""Runs the import that the draft has pending: it fetches the photos, and adds the teas."""

import asyncio
from typing import Any

from editor.browser.files import fetch, read_file
from editor.model.drafts.pending import Added, PendingImport, add_products
from editor.state import photo_upload
from editor.state.editor_state import EditorState
from game.pairs.rules import MAX_NAMES
from tea_memory.images.folder import KnownFiles, Picture
from tea_memory.importing import csv_reader
from tea_memory.importing.job import ImportJob
from tea_memory.importing.products import WEB_ADDRESS, Product
from tea_memory.problems import FatalError, ValidationError
from tea_memory.schema import values

AT_ONCE = 4


async def begin(editor: EditorState, file: Any) -> None:
    raw = await read_file(file, csv_reader.MAX_BYTES, csv_reader.TOO_LARGE)
    store = editor.draft.importing.store if editor.draft.importing else ""
    editor.set_pending_import(None)
    editor.set_pending_import(PendingImport(file.name, editor.picture_store.add(raw), store=store))


def update(editor: EditorState, **changes: Any) -> None:
    if editor.draft.importing:
        editor.set_pending_import(editor.draft.importing._replace(**changes))


def read(editor: EditorState, pending: PendingImport, store: str = "") -> ImportJob:
    if pending.file not in editor.picture_store.files:
        raise ValidationError("is no longer stored. Choose it again.")
    return pending.job(bytes(editor.picture_store.files[pending.file].to_bytes()), store)


async def finish(editor: EditorState, pending: PendingImport, chosen: set[str]) -> Added:
    """Raises a FatalError that says what the shopkeeper must change first."""
    try:
        store = values.address(values.with_scheme(pending.store)) if pending.store else ""
    except ValidationError:
        raise FatalError("Give your shop’s address, such as https://shop.example") from None
    job = read(editor, pending, store)
    merger = job.merger(editor.document, KnownFiles(editor.source.pictures), chosen)
    if merger.excess:
        raise FatalError(f"The game takes {MAX_NAMES} teas. Choose {merger.excess} fewer.")
    with editor.notices.working("Fetching photos"):
        arrived = await _fetch_all(editor, pending, merger.pictures_wanted())
    added = add_products(editor.source, job, chosen, arrived)
    editor.set_pending_import(None)
    editor.change(added.source)
    return added


async def _fetch_all(
    editor: EditorState, pending: PendingImport, wanted: list[Product]
) -> dict[str, Picture | ValidationError]:
    arrived: dict[str, Picture | ValidationError] = {}
    queue, taken, fetched = iter(wanted), set[str](), dict(pending.fetched)

    async def work() -> None:
        for product in queue:
            try:
                if product.picture not in fetched:
                    fetched[product.picture] = await _fetch(editor, product, taken)
                    update(editor, fetched=dict(fetched))
                arrived[product.key] = fetched[product.picture]
            except ValidationError as error:
                arrived[product.key] = ValidationError(f"its photo {error.message}")
            editor.notices.progress("Fetching photos", len(arrived), len(wanted))

    editor.fetching_photos = asyncio.gather(*(work() for _ in range(AT_ONCE)))
    await editor.fetching_photos
    return arrived


async def _fetch(editor: EditorState, product: Product, taken: set[str]) -> Picture:
    if not WEB_ADDRESS.match(product.picture):
        raise ValidationError("is a file on your own device.")
    try:
        data = await fetch(product.picture)
    except ConnectionError:
        raise ValidationError(
            "is on a host that refuses this page, or cannot be reached."
        ) from None
    return await photo_upload.add_picture(editor, product.name, data, taken)
