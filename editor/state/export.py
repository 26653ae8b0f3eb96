"""Exports the draft: as a site's zip, as its source, or into its folder."""

import asyncio
import io
from collections.abc import Awaitable, Callable, Mapping
from datetime import datetime

from editor.browser.files import blob_of, download
from editor.model.drafts.draft import Snapshot
from editor.model.publish.manifest import files_over_old_addresses, history_for
from editor.model.publish.zip_files import write_zip
from editor.state.editor_state import EditorState
from tea_memory.images.folder import Picture
from tea_memory.importing.products import slug
from tea_memory.problems import FatalError, ValidationError
from tea_memory.shop.built_shop import BuiltShop
from tea_memory.site.build import build_site, with_record
from tea_memory.site.editor_folder import source_files


def where_to_look(file_name: object) -> str:
    """A page cannot tell whether a download has arrived."""
    return f"Look for “{file_name}” in your downloads."


async def download_site(editor: EditorState) -> None:
    async def work() -> None:
        shop, snapshot = await _checked(editor)
        document, pictures = snapshot.source
        pipeline = editor.picture_store.pipeline(pictures)
        copies = await _read_pictures(editor, pictures)
        live, today = editor.live_site.manifest, editor.today
        history, over_old_addresses = {}, {}
        if editor.draft.is_of_live_shop:
            history = history_for(live, snapshot.source, today)
            over_old_addresses = files_over_old_addresses(live.source, snapshot.source)
        site = await build_site(
            shop, document, pipeline, editor.prepared, today, copies=copies, history=history
        )
        name = await _download_zip(editor, with_record(site | over_old_addresses), "site")
        editor.draft.publishing = editor.draft.publishing.after_download(snapshot.source, name)
        editor.draft.note_download(snapshot)
        editor.save_and_check()

    await _run_exclusively(editor, "Making your site", work)


async def download_source(editor: EditorState) -> None:
    async def work() -> str:
        _, snapshot = await _checked(editor)
        document, pictures = snapshot.source
        files = source_files(document, await _read_pictures(editor, pictures))
        return where_to_look(await _download_zip(editor, files, "source"))

    await _run_exclusively(editor, "Packing the source", work)


async def save_to_the_folder(editor: EditorState) -> None:
    async def work() -> str:
        _, snapshot = await _checked(editor)
        draft, source = editor.draft, snapshot.source
        on_disk = draft.live.pictures
        new = {path: each for path, each in source.pictures.items() if on_disk.get(path) != each}
        # The command refuses unless its folder is at this version.
        expected = (
            snapshot.base if draft.is_out_of_date else editor.live_site.manifest.source.version
        )
        await editor.live_site.save(expected, source, await _read_pictures(editor, new))
        draft.note_download(snapshot)
        await editor.refresh_live_shop()
        editor.save_and_check()
        return "Saved to the folder."

    await _run_exclusively(editor, "Saving", work)


async def _checked(editor: EditorState) -> tuple[BuiltShop, Snapshot]:
    shop = await editor.checked_shop()
    if not shop:
        raise FatalError("Put the mistakes right first. Publish lists them.")
    return shop, editor.draft.snapshot


async def _run_exclusively(
    editor: EditorState, label: str, work: Callable[[], Awaitable[str | None]]
) -> None:
    """Runs `work` under a progress bar. A second tap does nothing meanwhile."""
    if editor.notices.is_working:
        return
    try:
        with editor.notices.working(label):
            if message := await work():
                editor.notices.show(message)
    except (ValidationError, FatalError) as error:
        editor.notices.show(str(error), is_error=True)


async def _read_pictures(editor: EditorState, pictures: Mapping[str, str]) -> dict[str, bytes]:
    copies, causes = {}, {}
    for done, (path, version) in enumerate(pictures.items(), 1):
        try:
            copies[path] = await editor.picture_store.read(Picture(path, version))
        except ValidationError as error:
            causes[path] = error.message
        editor.notices.progress("Gathering pictures", done, len(pictures))
    if causes:
        path, cause = next(iter(causes.items()))
        others = f" The same goes for {len(causes) - 1} more." if len(causes) > 1 else ""
        raise FatalError(f"“{path}” {cause}{others}")
    return copies


async def _download_zip(editor: EditorState, files: Mapping[str, bytes], kind: str) -> str:
    output, now = io.BytesIO(), datetime.now()
    for done in write_zip(files, output, now):
        editor.notices.progress("Packing files", done, len(files))
        await asyncio.sleep(0)
    shop = slug(editor.shop.page["name"])[:40] if editor.shop else ""
    # A browser would rename a second file of the same name, and step 2 would then name the first.
    name = f"{shop or 'tea-memory'}-{kind}-{now:%Y-%m-%d-%H%M%S}.zip"
    download(name, blob_of(output.getvalue(), "application/zip"))
    return name
