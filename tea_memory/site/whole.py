"""A whole site: the game, and the editor if the shop has one."""

import json
from collections.abc import Mapping
from datetime import date

from tea_memory.config.document import Document
from tea_memory.config.shop import Shop
from tea_memory.images.studio import Studio
from tea_memory.site.editor import MANIFEST, editor_files, source_copies
from tea_memory.site.prepared import Prepared, Site
from tea_memory.site.render import draw, render

RECORD = ".tea-memory.json"  # the paths that a build wrote, so that the next can replace them


async def whole_site(
    shop: Shop,
    document: Document,
    studio: Studio,
    prepared: Prepared,
    today: date,
    preview: bool = False,
    copies: Mapping[str, bytes] | None = None,
) -> Site:
    """`copies` are the source's pictures, if they are at their useful size already."""
    site = render(shop, await draw(shop, studio), prepared, today, preview)
    if not shop.given.editor:
        return site
    if copies is None:
        copies = await source_copies(shop, studio)
    files = await editor_files(shop, document, copies, studio, prepared)
    return site | {f"{shop.given.editor}/{path}": data for path, data in files.items()}


def with_record(site: Mapping[str, bytes]) -> Site:
    """It leaves out the editor, which lists its own files."""
    editors = tuple(path.removesuffix(MANIFEST) for path in site if path.endswith(f"/{MANIFEST}"))
    listed = sorted(path for path in site if not path.startswith(editors))
    return {**site, RECORD: json.dumps(listed, indent=0).encode()}
