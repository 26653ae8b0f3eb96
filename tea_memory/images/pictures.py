"""A shop's pictures, as small data URLs. They are shown only as images, which run no script."""

import base64
import os
import re
import unicodedata
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from pathlib import Path, PureWindowsPath
from typing import NamedTuple
from xml.etree import ElementTree

import PIL

from tea_memory.cli import cache
from tea_memory.cli import painter as photos
from tea_memory.config import values
from tea_memory.problems import Mistake

CARD = (320, 320)
LOGO = (480, 144)
ICON = (512, 512)
MAX_BYTES = 50_000_000
MAX_SVG_BYTES = 500_000
FOLDERS_SEARCHED = 200
PICTURE_FILE = re.compile(r"(?i)[^.].*\.(jpe?g|png|webp|avif|gif|bmp|tiff?|svg|hei[cf])")
SVG = "http://www.w3.org/2000/svg"
ElementTree.register_namespace("", SVG)
_RECIPE = PIL.__version__, Path(photos.__file__).read_bytes()


class Picture(NamedTuple):
    file: str  # within the shop's folder
    path: Path


class Art(NamedTuple):
    url: str
    fills: bool  # the whole card


def find(folder: Path, value: object) -> Picture:
    name = values.text(value)
    try:
        path = _find(folder, name)
        limit = MAX_SVG_BYTES if path.suffix.lower() == ".svg" else MAX_BYTES
        if path.stat().st_size > limit:
            raise Mistake(f"is over the limit of {limit / 1e6:g} MB. Save a smaller copy.")
    except Mistake as mistake:
        raise Mistake(f'"{name}" {mistake}') from None
    except OSError as error:
        raise Mistake(f'"{name}" cannot be opened: {error.strerror}. Check the file.') from None
    return Picture(
        unicodedata.normalize("NFC", path.relative_to(folder.resolve()).as_posix()), path
    )


def art(picture: Picture, box: tuple[int, int] = CARD, fit: str = "auto") -> Art:
    """`fit` is as in shop.toml, or "whole" to leave the picture's edges alone."""
    try:
        status = picture.path.stat()
        version = status.st_mtime_ns, status.st_ctime_ns, status.st_size
        return _convert(picture.path, box, fit, version)
    except Mistake as mistake:
        raise Mistake(f'"{picture.file}" {mistake}') from None
    except OSError as error:
        words = f"cannot be opened: {error.strerror}. Check the file."
        raise Mistake(f'"{picture.file}" {words}') from None


def _find(folder: Path, name: str) -> Path:
    """Matches as loosely as Windows and macOS do, so that a shop builds the same everywhere."""

    def loosely(part: str) -> str:
        return unicodedata.normalize("NFKC", part).casefold()

    outside = Mistake("is outside the shop's folder. Copy it in, and give its name there.")
    if re.search(r"[\0-\x1f]", name):
        raise Mistake('has a backslash code in it. Use forward slashes, as in "pictures/tea.jpg".')
    if re.match(r"(?i)(https?:)?//|www\.", name):
        cure = "Save the picture in the shop's folder and give its name, or use tea-memory import."
        raise Mistake(f"is a web address. {cure}")
    written = PureWindowsPath(name)
    path = root = folder.resolve()
    if written.anchor:
        raise outside
    for part in written.parts:
        if not (path / part).exists():
            near = (
                {loosely(p.name): p.name for p in sorted(path.iterdir())} if path.is_dir() else {}
            )
            if loosely(part) not in near:
                cure = _elsewhere(root, written.name) or "Check its name and its folder."
                raise Mistake(f"was not found. {cure}")
            part = near[loosely(part)]
        path = (path / part).resolve()
        if not path.is_relative_to(root):
            raise outside
    if not path.is_file():
        raise Mistake("is not a file. Give the name of a picture.")
    return path


def _elsewhere(root: Path, name: str) -> str | None:
    """The whole path of a picture with this name, or nearly, in any folder of the shop."""
    found: dict[str, str] = {}
    for folder, inner, files in islice(os.walk(root), FOLDERS_SEARCHED):
        inner[:] = sorted(each for each in inner if not each.startswith("."))
        for file in filter(PICTURE_FILE.fullmatch, sorted(files)):
            path = Path(folder, file).relative_to(root).as_posix()
            found.setdefault(file.lower(), path)
            found.setdefault(Path(file).stem.lower(), path)
    stem = Path(name).stem.lower()
    close = get_close_matches(name.lower() if name.lower() in found else stem, found, 1, 0.75)
    return f'Did you mean "{found[close[0]]}"?' if close else None


@lru_cache(maxsize=512)
def _convert(path: Path, box: tuple[int, int], fit: str, version: object) -> Art:
    def photo() -> bytes:
        webp, fills = photos.convert(path, box, fit)
        return bytes([fills]) + webp

    if path.suffix.lower() == ".svg":
        kind, fills, data = "svg+xml", fit == "cover", _svg(path.read_bytes())
    else:
        kept = cache.remembered((path, box, fit, version, _RECIPE), photo)
        kind, fills, data = "webp", bool(kept[0]), kept[1:]
    return Art(f"data:image/{kind};base64,{base64.b64encode(data).decode()}", fills)


def _svg(source: bytes) -> bytes:
    """The drawing alone: without scripts, embedded pages, outside links or editors' notes."""
    unreadable = Mistake("cannot be read as SVG. Export it again, or save it as PNG.")
    try:
        root = ElementTree.fromstring(source.strip(b" \t\r\n") if source[:1].isspace() else source)
        if root.tag not in ("svg", f"{{{SVG}}}svg"):
            raise unreadable
        _strip(root)
        width, height = (root.get(key, "").removesuffix("px") for key in ("width", "height"))
        if "viewBox" not in root.attrib and re.fullmatch(r"[\d.]+ [\d.]+", f"{width} {height}"):
            root.set("viewBox", f"0 0 {width} {height}")
        drawing = ElementTree.tostring(root, encoding="unicode").encode()
    except (ElementTree.ParseError, LookupError, ValueError, RecursionError):
        raise unreadable from None
    if len(drawing) > 2 * MAX_SVG_BYTES:  # Entities can make a small file large.
        raise unreadable
    return drawing


def _strip(element: ElementTree.Element) -> None:
    if not element.tag.startswith("{"):
        element.tag = f"{{{SVG}}}{element.tag}"
    for key, value in list(element.attrib.items()):
        name = key.rpartition("}")[2].lower()
        is_outside_link = name == "href" and not re.match(
            r"(?i)\s*(#|data:(image|img)/(png|jpe?g|webp|gif))", value
        )
        is_editors = key.startswith("{") and name not in ("href", "space")
        if is_outside_link and element.tag == f"{{{SVG}}}image":
            raise Mistake(
                "links to another picture. Export it with its images embedded, or as PNG."
            )
        if name.startswith("on") or is_outside_link or is_editors:
            del element.attrib[key]
        elif name == "href":  # Design tools write these, and not every renderer knows them.
            element.set(
                key,
                re.sub(r"(?i)^\s*data:(image|img)/", "data:image/", value).replace(
                    "image/jpg", "image/jpeg", 1
                ),
            )
    for child in list(element):
        name = child.tag.removeprefix(f"{{{SVG}}}").lower()
        if name.startswith(("{", "animate")) or name in (
            "script",
            "foreignobject",
            "metadata",
            "set",
        ):
            element.remove(child)
        else:
            _strip(child)
