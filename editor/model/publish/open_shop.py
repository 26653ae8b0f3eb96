"""Opens a shop from its source, in a zip or a folder."""

import json
import re
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol

from editor.model.publish.manifest import Manifest, Standing
from tea_memory.images.folder import KnownFiles
from tea_memory.problems import Place, ValidationError
from tea_memory.shop.config_reader import file_level_errors
from tea_memory.shop.secret_keys import COUNTER_KEYS
from tea_memory.site.build import RELEASE_FILE
from tea_memory.site.editor_folder import MANIFEST
from tea_memory.site.source import ShopSource, named_pictures
from tea_memory.toml.document import Document

LOADER = "memory-game.js"
NO_SOURCE = (
    "has a built game, but not the shop that it was made from. Open a zip that the editor made, "
    "or the folder that has shop.toml."
)
UNREADABLE = (ValidationError, ValueError, LookupError, TypeError, AttributeError)
Read = Callable[[str], Awaitable[bytes]]


class FileBundle(Protocol):
    @property
    def paths(self) -> Sequence[str]: ...

    async def read(self, path: str) -> bytes: ...


class OpenedShop(NamedTuple):
    document: Document
    pictures: list[str]
    read: Read  # reads one of `pictures`, which is untrusted


async def open_shop(bundle: FileBundle) -> OpenedShop:
    paths = [path for path in bundle.paths if _is_plain(path)]
    folder = await _current_source(bundle, paths)
    if folder is None:
        is_site = _folder_with(LOADER, paths) is not None
        raise ValidationError(NO_SOURCE if is_site else "has no shop in it.")

    async def read(path: str) -> bytes:
        return await bundle.read(folder + path)

    document = Document.from_bytes(await read("shop.toml"))
    if not (document.data or document.read_errors):
        raise ValidationError(NO_SOURCE)
    for problem in file_level_errors(document):
        message = f"{problem.message} {problem.toml_hint}".strip()
        raise ValidationError(
            f"has a problem in shop.toml, at line {document.line_of(problem)}: {message}"
        )
    inside = {path.removeprefix(folder): "" for path in paths if path.startswith(folder)}
    named = {picture.path for picture in named_pictures(document, KnownFiles(inside))}
    return OpenedShop(document, sorted(named), read)


async def _current_source(bundle: FileBundle, paths: list[str]) -> str | None:
    """Returns the folder with the shop's source. A host may have kept a renamed editor's too."""
    nearest, site = _folder_with("shop.toml", paths), _folder_with(LOADER, paths)
    if nearest is None or site is None or not nearest.startswith(site):
        return nearest
    manifests = {}
    for path in paths:
        if re.fullmatch(rf"{re.escape(site)}[^/]+/{MANIFEST}", path):
            with suppress(*UNREADABLE):
                folder = f"{path.removesuffix(MANIFEST)}source/"
                manifests[folder] = Manifest.from_json(json.loads(await bundle.read(path)))
    if nearest not in manifests:
        return nearest
    working = {folder: each for folder, each in manifests.items() if not each.is_retired}
    if len(working) > 1:
        with suppress(*UNREADABLE):
            release = json.loads(await bundle.read(site + RELEASE_FILE))
            working = {
                at: each
                for at, each in working.items()
                if each.standing(release) is not Standing.REPLACED
            } or working
    if len(working) > 1:
        names = " and ".join(folder.removeprefix(site).partition("/")[0] for folder in working)
        raise ValidationError(
            f"has two editors, {names}, and does not say which is current. "
            "Unzip it, and open the “source” folder of the one that you use."
        )
    return next(iter(working), None)


def _is_plain(path: str) -> bool:
    return all(part and not part.startswith((".", "__MACOSX")) for part in path.split("/"))


def _folder_with(name: str, paths: list[str]) -> str | None:
    """Returns the folder nearest the top that has a file of this name."""
    found = (path.removesuffix(name) for path in paths if path.rpartition("/")[2] == name)
    return min(found, key=lambda folder: folder.count("/"), default=None)


def with_live_addresses(opened: ShopSource, live: ShopSource) -> ShopSource:
    """An older zip of the live shop has addresses that may have been replaced since."""
    ours, theirs = opened.document, live.document
    if not theirs.get(("id",)) or ours.get(("id",)) != theirs.get(("id",)):
        return opened
    places: list[Place] = [(key,) for key in ("editor", "url", *COUNTER_KEYS)]
    newer = {at: theirs.get(at) for at in places if theirs.get(at) not in (None, ours.get(at))}
    return opened._replace(document=ours.with_values(newer)) if newer else opened
