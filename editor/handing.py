"""The draft leaves the editor: as a site, as its source, or into the folder that it came from."""

import asyncio
import io
from collections.abc import Awaitable, Callable, Mapping
from datetime import datetime

from editor.browser.files import blob_of, download
from editor.desk import Desk
from editor.model.archives import write_zip
from tea_memory.images.folder import Picture
from tea_memory.importing.products import slug
from tea_memory.problems import Mistake, Refusal
from tea_memory.site.editor import source_files
from tea_memory.site.whole import whole_site, with_record


async def download_site(desk: Desk) -> None:
    async def work() -> str:
        shop, source = await desk.settled(), desk.source
        if not shop:
            raise Refusal("Put the mistakes right first. They are listed above.")
        studio, copies = desk.album.studio(source.pictures), await _copies(desk, source.pictures)
        document, today = source.document, desk.today
        site = await whole_site(shop, document, studio, desk.prepared, today, copies=copies)
        name = await _give(desk, with_record(site), "site")
        desk.draft.note_download(source)
        desk.take_note()
        return f"“{name}” is in your downloads. Now put it online."

    await _alone(desk, "Making your site", work)


async def download_source(desk: Desk) -> None:
    async def work() -> str:
        source = desk.source
        files = source_files(source.document, await _copies(desk, source.pictures))
        return f"“{await _give(desk, files, 'source')}” is in your downloads."

    await _alone(desk, "Packing the source", work)


async def save_to_the_folder(desk: Desk) -> None:
    async def work() -> str:
        draft, source = desk.draft, desk.source
        on_disk = draft.live.pictures
        new = {path: each for path, each in source.pictures.items() if on_disk.get(path) != each}
        await desk.home.save(draft.base, source, await _copies(desk, new))
        draft.note_download(source)
        await desk.look_at_the_live_shop()
        desk.take_note()
        return "Saved to the folder."

    await _alone(desk, "Saving", work)


async def _alone(desk: Desk, label: str, work: Callable[[], Awaitable[str]]) -> None:
    """A second tap does nothing while the first is at work."""
    if desk.notices.is_working:
        return
    try:
        with desk.notices.working(label):
            desk.notices.tell(await work())
    except (Mistake, Refusal) as error:
        desk.notices.tell(str(error), is_bad=True)


async def _copies(desk: Desk, pictures: Mapping[str, str]) -> dict[str, bytes]:
    copies = {}
    for path, version in pictures.items():
        try:
            copies[path] = await desk.album.read(Picture(path, version))
        except Mistake as mistake:
            raise Refusal(f"“{path}” {mistake.words}") from None
        desk.notices.progress("Gathering pictures", len(copies), len(pictures))
    return copies


async def _give(desk: Desk, files: Mapping[str, bytes], kind: str) -> str:
    output = io.BytesIO()
    for done in write_zip(files, output, datetime.now()):
        desk.notices.progress("Packing files", done, len(files))
        await asyncio.sleep(0)
    shop = slug(desk.shop.page["name"])[:40] if desk.shop else ""
    name = f"{shop or 'tea-memory'}-{kind}-{desk.today}.zip"
    download(name, blob_of(output.getvalue(), "application/zip"))
    return name
