"""A shop's pictures, as small data URLs. They are shown only as images, which run no script."""

import base64
import io
import re
import unicodedata
import warnings
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import NamedTuple
from xml.etree import ElementTree

from PIL import Image, ImageCms, ImageOps

from tea_memory import values
from tea_memory.mistakes import Mistake, did_you_mean

CARD = (320, 320)
LOGO = (480, 144)
ICON = (512, 512)
MAX_BYTES = 50_000_000
MAX_SVG_BYTES = 500_000
MAX_PIXELS = 120_000_000
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP", "TIFF")
SVG = "http://www.w3.org/2000/svg"
ElementTree.register_namespace("", SVG)


class Picture(NamedTuple):
    file: str  # within the shop's folder
    url: str


def load(folder: Path, value: object, box: tuple[int, int] = CARD) -> Picture:
    name = values.text(value)
    try:
        path = _find(folder, name)
        status = path.stat()
        limit = MAX_SVG_BYTES if path.suffix.lower() == ".svg" else MAX_BYTES
        if status.st_size > limit:
            raise Mistake(f"is over the limit of {limit / 1e6:g} MB. Save a smaller copy.")
        file = unicodedata.normalize("NFC", path.relative_to(folder.resolve()).as_posix())
        return Picture(file, _convert(path, box, (status.st_mtime_ns, status.st_size)))
    except Mistake as mistake:
        raise Mistake(f'"{name}" {mistake}') from None
    except OSError as error:
        raise Mistake(f'"{name}" cannot be opened: {error.strerror}. Check the file.') from None


def _find(folder: Path, name: str) -> Path:
    """Matches as loosely as Windows and macOS do, so that a shop builds the same everywhere."""

    def loosely(part: str) -> str:
        return unicodedata.normalize("NFKC", part).casefold()

    outside = Mistake("is outside the shop's folder. Copy it in, and give its name there.")
    if re.search(r"[\0-\x1f]", name):
        raise Mistake('has a backslash code in it. Use forward slashes, as in "pictures/tea.jpg".')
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
                below = [f"pictures/{p.name}" for p in sorted(root.glob("pictures/*"))]
                hint = did_you_mean(part, near.values()) or did_you_mean(
                    f"pictures/{part}", below, 0.9
                )
                cure = hint or "Check its name and its folder."
                raise Mistake(f"was not found. {cure}")
            part = near[loosely(part)]
        path = (path / part).resolve()
        if not path.is_relative_to(root):
            raise outside
    if not path.is_file():
        raise Mistake("is not a file. Give the name of a picture.")
    return path


@lru_cache(maxsize=256)
def _convert(path: Path, box: tuple[int, int], _version: object) -> str:
    """Cached by the file's version, so that a preview redoes only the pictures that changed."""
    is_svg = path.suffix.lower() == ".svg"
    kind, data = ("svg+xml", _svg(path.read_bytes())) if is_svg else ("webp", _photo(path, box))
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _photo(path: Path, box: tuple[int, int]) -> bytes:
    too_large = Mistake(f"is over the limit of {MAX_PIXELS // 10**6} megapixels. Scale it down.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=FORMATS) as opened:
            if opened.width * opened.height > MAX_PIXELS:
                raise too_large
            opened.draft(None, (2 * max(box), 2 * max(box)))
            image = _in_srgb(ImageOps.exif_transpose(opened))
    except Image.DecompressionBombError:
        raise too_large from None
    except PermissionError:
        raise
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Mistake("cannot be read as a picture. Save it again as JPEG, PNG or SVG.") from None
    image.thumbnail(box, Image.Resampling.LANCZOS)
    image.info.clear()
    output = io.BytesIO()
    image.save(output, "WEBP", quality=78)
    return output.getvalue()


def _in_srgb(image: Image.Image) -> Image.Image:
    """Phones save a wider range of colour, which looks dull once its profile is stripped."""
    if image.mode.startswith("I"):  # 16-bit grey, which convert() would clip to white
        image = image.convert("I").point(lambda level: level / 256)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if profile := image.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode)
            image = converted or image
    return image.convert(mode)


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
            r"#|data:image/(png|jpeg|webp|gif)", value
        )
        is_editors = key.startswith("{") and name not in ("href", "space")
        if is_outside_link and element.tag == f"{{{SVG}}}image":
            raise Mistake(
                "links to another picture. Export it with its images embedded, or as PNG."
            )
        if name.startswith("on") or is_outside_link or is_editors:
            del element.attrib[key]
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
