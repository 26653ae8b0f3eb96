"""Checks that a site has the release that was downloaded, with all of its files."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from editor.model.publish.manifest import Manifest
from tea_memory.problems import ValidationError
from tea_memory.site.build import RELEASE_MARK
from tea_memory.site.prepared import short_hash

# Hosts may drop these, and the game does not need them.
NOT_NEEDED = ("_headers", "404.html", "memory-game.d.ts")
RE_ENCODED = (".png", ".jpg", ".jpeg", ".webp")  # by some hosts
EARLIER_RELEASE = (
    "Your site still has the earlier release. Upload the zip, wait a minute, and check again."
)
FILES_MISSING = (
    "The upload is not finished. Upload the whole zip again. These files are missing or old:"
)


class Verdict(NamedTuple):
    problem: str | None = None
    files: tuple[str, ...] = ()


async def check_site(
    expected: str, manifest: Manifest, read: Callable[[str], Awaitable[bytes]]
) -> Verdict:
    """`read` fetches a path from the site, and raises a ValidationError if it is not there."""
    if manifest.source.version != expected:
        return Verdict(EARLIER_RELEASE)
    wrong = []
    for path, digest in manifest.files.items():
        if path in NOT_NEEDED:
            continue
        try:
            is_right = _is_right(path, await read(path), digest, manifest)
        except ValidationError:
            is_right = False
        if not is_right:
            wrong.append(path)
    return Verdict(FILES_MISSING, tuple(wrong)) if wrong else Verdict()


def _is_right(path: str, data: bytes, digest: str, manifest: Manifest) -> bool:
    # Hosts may rewrite pages, and some answer a missing file with the game's page.
    if path in ("index.html", "counter.html"):
        is_the_counter = b"counter.webmanifest" in data
        return manifest.release.encode() in data and is_the_counter == (path == "counter.html")
    if path.endswith(".html"):
        return is_page(data) and not RELEASE_MARK.search(data.decode(errors="replace"))
    if path.lower().endswith(RE_ENCODED):
        return bool(data) and not is_page(data)
    return short_hash(data) == digest


def is_page(data: bytes) -> bool:
    return data.lstrip()[:14].lower().startswith((b"<!doctype html", b"<html"))
