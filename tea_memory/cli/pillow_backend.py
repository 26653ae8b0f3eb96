"""The command's image backend: Pillow for photos, and resvg for SVG."""

import io
import threading
from contextlib import nullcontext, suppress
from math import ceil
from typing import Any
from warnings import filterwarnings

import pillow_heif
import resvg_py
from PIL import ExifTags, Image, ImageCms, ImageOps, PngImagePlugin

from tea_memory.images.backend import (
    MAX_PIXELS,
    TOO_MANY_PIXELS,
    UNDRAWABLE,
    UNREADABLE,
    WORKING_SIDE,
    Box,
    Size,
)
from tea_memory.images.svg import looks_like_svg
from tea_memory.problems import ValidationError

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP", "TIFF", "HEIF")
STRIP_PIXELS = 4_000_000

pillow_heif.register_heif_opener()
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY  # Editors leave megabytes of XMP.
filterwarnings("ignore", module="PIL")
_huge_image_lock = threading.Lock()


class PillowImage:
    def __init__(self, image: Image.Image) -> None:
        self._image, self.size = image, image.size

    def scaled(self, part: Box, size: Size, background: str | None = None) -> "PillowImage":
        left, top, right, bottom = map(round, part)
        image = self._image
        if min(left, top) < 0 or right > image.width or bottom > image.height:
            image = image.convert("RGBA")
        image = image.crop((left, top, max(right, left + 1), max(bottom, top + 1)))
        image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=1.5)
        if background and image.mode == "RGBA":
            image = Image.alpha_composite(Image.new("RGBA", size, background), image).convert("RGB")
        return PillowImage(image)

    def pixels(self) -> bytes:
        return self._image.convert("RGBA").tobytes()

    async def encoded(self, kind: str, quality: int = 100) -> bytes:
        image, output = self._image.copy(), io.BytesIO()
        image.info.clear()
        options: dict[str, Any] = {"quality": quality, "alpha_quality": min(100, quality + 22)}
        if kind == "png" and image.width == image.height and image.mode == "RGB":
            image = image.quantize(256, dither=Image.Dither.NONE)  # Every player stores the icons.
        image.save(output, kind, **options)
        return output.getvalue()


class PillowBackend:
    async def decode(self, photo: bytes) -> PillowImage:
        return PillowImage(_open(photo))

    async def draw(self, svg: bytes) -> PillowImage:
        try:
            # System fonts are slow to load.
            fonts = {} if b"<text" in svg else {"skip_system_fonts": True}
            png = resvg_py.svg_to_bytes(svg_string=svg.decode(), dpi=96, **fonts)  # type: ignore[arg-type]
        except ValueError:
            raise ValidationError(UNDRAWABLE) from None
        image = Image.open(io.BytesIO(bytes(png))).convert("RGBA")
        return PillowImage(image.convert("RGB") if _is_opaque(image) else image)


def _is_opaque(image: Image.Image) -> bool:
    return image.getchannel("A").getextrema() == (255, 255)


def suffix(data: bytes) -> str:
    if looks_like_svg(data):
        return ".svg"
    try:
        with Image.open(io.BytesIO(data), formats=FORMATS) as image:
            kind = str(image.format).lower()
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise ValidationError("what arrived cannot be read as a picture.") from None
    return {"jpeg": ".jpg", "mpo": ".jpg", "heif": ".heic"}.get(kind, f".{kind}")


def _open(photo: bytes) -> Image.Image:
    too_large = ValidationError(TOO_MANY_PIXELS)
    try:
        with Image.open(io.BytesIO(photo), formats=FORMATS) as opened:
            if opened.width * opened.height > MAX_PIXELS:
                raise too_large
            opened.draft(None, (WORKING_SIDE, WORKING_SIDE))
            is_huge = opened.width * opened.height > 4 * STRIP_PIXELS
            with _huge_image_lock if is_huge else nullcontext():
                image = _reduced(opened)
                orientation = opened.getexif().get(ExifTags.Base.Orientation, 1)
                profile = opened.info.get("icc_profile")
                opened.close()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise ValidationError(UNREADABLE) from None
    image.getexif()[ExifTags.Base.Orientation] = orientation
    return _in_srgb(ImageOps.exif_transpose(image), profile)


def _reduced(image: Image.Image) -> Image.Image:
    """Shrinks a picture a strip at a time, so that memory never holds two copies of a huge one."""
    image.load()
    is_grey = image.mode[0] in "1LIF" and image.mode != "LAB"
    if image.mode == "CMYK":
        mode = "CMYK"
    elif image.has_transparency_data:
        mode = "LA" if is_grey else "RGBA"
    else:
        mode = "L" if is_grey else "RGB"
    factor = max(1, max(image.size) // WORKING_SIDE)
    rows = factor * max(1, STRIP_PIXELS // (image.width * factor))
    small = Image.new(mode, (ceil(image.width / factor), ceil(image.height / factor)))
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        if strip.mode.startswith("I"):  # 16-bit grey, which convert() would clip to white
            strip = strip.convert("I").point(lambda level: level / 256).convert("L")
            if "transparency" in image.info:
                strip.info["transparency"] = image.info["transparency"] // 256
        small.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    return small


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Converts an image to sRGB. A phone's wider colours look dull once its profile is stripped."""
    colour = image.convert(image.mode.removesuffix("A"))
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            source = io.BytesIO(profile)
            colour = ImageCms.profileToProfile(colour, source, srgb, outputMode="RGB") or colour
    colour = colour.convert("RGB")
    if image.mode.endswith("A"):
        colour.putalpha(image.getchannel("A"))
    return colour
