"""Builds a site's editor folder: its page and the shop's source. No other file names it."""

import json
import tomllib
from collections.abc import Mapping

from tea_memory import package_data
from tea_memory.images.fitting import EncodedImage
from tea_memory.images.folder import version_of
from tea_memory.images.pipeline import ImagePipeline, SourceCopyJob, cache_key
from tea_memory.shop.built_shop import BuiltShop
from tea_memory.site.prepared import PreparedFiles, Site, as_json, describe, short_hash
from tea_memory.site.render import site_image_jobs
from tea_memory.site.source import ShopSource
from tea_memory.site.templates import fill
from tea_memory.toml.document import Document

MANIFEST = "tea-memory-editor.json"
IMAGE_CACHE = "made.json"
NO_SOURCE = ShopSource(Document(""), {})
RETIRED_SOURCE = b"# This editor has moved.\n"
COPIED_FILES = {
    "editor.zip": "editor.zip",
    "frame.html": "editor-frame.html",
    "frame.js": "frame.js",
    "licences.txt": "editor-licences.txt",
}
NO_PASSWORD = (
    "The editor has no password. Anyone with its address can see your codes. "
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


async def source_copies(shop: BuiltShop, pipeline: ImagePipeline) -> dict[str, bytes]:
    jobs = (job for place, job in shop.jobs.items() if place in shop.images and not job.is_example)
    pictures = sorted({job.picture for job in jobs})
    copies = await pipeline.all([SourceCopyJob(picture) for picture in pictures])
    return {picture.file: image.data for picture, image in zip(pictures, copies, strict=True)}


def source_files(document: Document, copies: Mapping[str, bytes]) -> Site:
    return {"shop.toml": document.to_bytes(), **copies}


async def editor_files(
    shop: BuiltShop,
    document: Document,
    copies: Mapping[str, bytes],
    pipeline: ImagePipeline,
    prepared: PreparedFiles,
    about_site: Mapping[str, object] | None = None,
) -> Site:
    """The editor's files, by their paths within its folder. `about_site` goes in the manifest."""
    source = ShopSource(document, {path: version_of(data) for path, data in copies.items()})
    needed = {
        **{served_path(path, version): copies[path] for path, version in source.pictures.items()},
        **starter_files(prepared),
        IMAGE_CACHE: as_json(await _image_cache(shop, source, pipeline)),
    }
    hashes = {path: short_hash(data) for path, data in needed.items() if path != MANIFEST}
    # The manifest repeats shop.toml, which some hosts will not serve.
    manifest = {**source.to_json(), "editor_files": hashes, **(about_site or {})}
    in_source = {f"source/{path}": data for path, data in source_files(document, copies).items()}
    return in_source | needed | {MANIFEST: as_json(manifest)}


def starter_files(prepared: PreparedFiles) -> Site:
    """An editor that holds no shop, and so can be at an address that anyone may guess."""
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
        **{name: prepared.files[prepared_name] for name, prepared_name in COPIED_FILES.items()},
        "index.html": fill(prepared.text("editor.html"), page).encode(),
        "editor.js": script,
        IMAGE_CACHE: as_json({}),
        MANIFEST: as_json(NO_SOURCE.to_json()),
    }


async def _image_cache(
    shop: BuiltShop, source: ShopSource, pipeline: ImagePipeline
) -> dict[str, EncodedImage]:
    """The images as customers have them. If the editor remade them, each would download again."""
    cached = {}
    for place, image in shop.images.items():
        job = shop.jobs[place]
        if not job.is_example:
            job = job._replace(
                picture=job.picture._replace(version=source.pictures[job.picture.file])
            )
        cached[cache_key(job)] = image
    jobs = site_image_jobs(shop)
    return cached | dict(zip(map(cache_key, jobs), await pipeline.all(jobs), strict=True))


def retired_editor_files() -> Site:
    """The files that replace an editor whose folder has been renamed. None names the new one."""
    return {
        "index.html": package_data.text("site/retired_editor.html").encode(),
        "source/shop.toml": RETIRED_SOURCE,
        IMAGE_CACHE: as_json({}),
        MANIFEST: as_json({"retired": True, "pictures": {}}),
    }


def paths_listed_in(manifest: bytes) -> list[str]:
    paths = [*COPIED_FILES, "index.html", "editor.js", IMAGE_CACHE, MANIFEST, "source/shop.toml"]
    for path, version in dict(json.loads(manifest)["pictures"]).items():
        paths += [f"source/{path}", served_path(path, version)]
    return paths
