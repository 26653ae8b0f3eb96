"""The editor's folder in a site: its page, and the shop's source. Nothing outside it names it."""

import json
import tomllib
from collections.abc import Mapping

from tea_memory.config.document import Document
from tea_memory.config.shop import Shop
from tea_memory.images.folder import version_of
from tea_memory.images.pictures import Art
from tea_memory.images.studio import SourceCopy, Studio, key_of
from tea_memory.site.prepared import Prepared, Site, as_json, describe, short_hash
from tea_memory.site.render import artwork_jobs
from tea_memory.site.source import Source
from tea_memory.site.templates import fill

MANIFEST = "tea-memory-editor.json"
MADE = "made.json"
AS_PREPARED = {
    "editor.zip": "editor.zip",
    "frame.html": "editor-frame.html",
    "frame.js": "frame.js",
    "licences.txt": "editor-licences.txt",
}
NOT_A_LOCK = (
    "Its address is its only cover, and is not a lock. Whoever has it can see your codes. "
    "It cannot publish anything by itself."
)


def served_path(path: str, version: str) -> str:
    """Where the editor fetches a source picture, within its folder.

    Some hosts drop names that begin with "_" or a dot, and cameras write "_DSC0001.jpg".
    Such a picture gets a second copy under a plain name.
    """
    if any(part.startswith(("_", ".")) for part in path.split("/")):
        return f"pictures/{version}.bin"
    return f"source/{path}"


async def source_copies(shop: Shop, studio: Studio) -> dict[str, bytes]:
    jobs = (job for place, job in shop.jobs.items() if place in shop.art and not job.is_example)
    pictures = sorted({job.picture for job in jobs})
    copies = await studio.all([SourceCopy(picture) for picture in pictures])
    return {picture.file: art.data for picture, art in zip(pictures, copies, strict=True)}


def source_files(document: Document, copies: Mapping[str, bytes]) -> Site:
    return {"shop.toml": document.to_bytes(), **copies}


async def editor_files(
    shop: Shop, document: Document, copies: Mapping[str, bytes], studio: Studio, prepared: Prepared
) -> Site:
    """By their paths within its folder."""
    source = Source(document, {path: version_of(data) for path, data in copies.items()})
    script = prepared.script(
        "editor.js",
        {
            "files": prepared.assets[1],
            "editor": describe("editor.zip", prepared.files["editor.zip"]),
            "config": tomllib.loads(prepared.text("pyscript.toml")),
            "absent": json.loads(prepared.text("absent.json")),
        },
    )
    page = {"styles": prepared.text("editor.css"), "version": short_hash(script)}
    return {
        **{f"source/{path}": data for path, data in source_files(document, copies).items()},
        **{served_path(path, version): copies[path] for path, version in source.pictures.items()},
        **{name: prepared.files[own] for name, own in AS_PREPARED.items()},
        "index.html": fill(prepared.text("editor.html"), page).encode(),
        "editor.js": script,
        MADE: as_json(await _made(shop, source, studio)),
        # It repeats shop.toml, which some hosts will not serve.
        MANIFEST: as_json(source.to_json()),
    }


async def _made(shop: Shop, source: Source, studio: Studio) -> dict[str, Art]:
    """The pictures as customers have them. Painted afresh, each would be downloaded again."""
    made = {}
    for place, art in shop.art.items():
        job = shop.jobs[place]
        if not job.is_example:
            job = job._replace(
                picture=job.picture._replace(version=source.pictures[job.picture.file])
            )
        made[key_of(job)] = art
    jobs = artwork_jobs(shop)
    return made | dict(zip(map(key_of, jobs), await studio.all(jobs), strict=True))


def paths_listed_in(manifest: bytes) -> list[str]:
    paths = [*AS_PREPARED, "index.html", "editor.js", MADE, MANIFEST, "source/shop.toml"]
    for path, version in dict(json.loads(manifest)["pictures"]).items():
        paths += [f"source/{path}", served_path(path, version)]
    return paths
