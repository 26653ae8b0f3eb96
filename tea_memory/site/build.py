"""Builds a whole site: the game, and the editor if the shop has one."""

import json
import re
from collections.abc import Mapping
from datetime import date

from tea_memory.images.pipeline import ImagePipeline
from tea_memory.shop.built_shop import BuiltShop
from tea_memory.shop.secret_keys import is_guessable
from tea_memory.site.editor_folder import MANIFEST, editor_files, source_copies, starter_files
from tea_memory.site.prepared import PreparedFiles, Site, as_json, short_hash
from tea_memory.site.render import draw_site_images, render
from tea_memory.site.shop_files import PRIZES
from tea_memory.site.source import ShopSource
from tea_memory.toml.document import Document

# An editor tells by this file whether it is the current one. It has only hashes.
RELEASE_FILE = "release.json"
RELEASE_MARK = re.compile(r'name="tea-memory-release" content="(\w+)"')
RECORD = ".tea-memory.json"  # the paths that a build wrote, so that the next can replace them


async def build_site(
    shop: BuiltShop,
    document: Document,
    pipeline: ImagePipeline,
    prepared: PreparedFiles,
    today: date,
    preview: bool = False,
    copies: Mapping[str, bytes] | None = None,
    history: Mapping[str, object] | None = None,
) -> Site:
    """Returns the site's files. Pass `copies` if the source pictures are already scaled down.

    `history` is what the editor knows of the shop's earlier releases, for the next editor.
    """
    site = render(shop, await draw_site_images(shop, pipeline), prepared, today, preview)
    if not shop.config.editor:
        return site | {RELEASE_FILE: as_json({"source": None})}
    if is_guessable(shop.config.editor):
        # An upload over an earlier one must not leave that one's source there.
        files = starter_files(prepared) | {"source/shop.toml": b"# This editor holds no shop.\n"}
        return _with_editor(site, shop.config.editor, files)
    if copies is None:
        copies = await source_copies(shop, pipeline)
    about_site = {
        "files": {path: short_hash(data) for path, data in site.items()},
        "release": RELEASE_MARK.findall(site["index.html"].decode())[0],
        **(history or {}),
    }
    files = await editor_files(shop, document, copies, pipeline, prepared, about_site)
    return _with_editor(site, shop.config.editor, files)


def _with_editor(site: Site, folder: str, files: Site) -> Site:
    version = ShopSource.from_json(json.loads(files[MANIFEST])).version
    release = {"source": version, "editor": short_hash(folder.encode())}
    inside = {f"{folder}/{path}": data for path, data in files.items()}
    return site | {RELEASE_FILE: as_json(release)} | inside


def with_record(site: Mapping[str, bytes]) -> Site:
    """Adds the list of the site's files. It leaves out those whose addresses are secret."""
    editors = tuple(path.removesuffix(MANIFEST) for path in site if path.endswith(f"/{MANIFEST}"))
    paths = sorted(path for path in site if not path.startswith((PRIZES, *editors)))
    return {**site, RECORD: json.dumps(paths, indent=0).encode()}
