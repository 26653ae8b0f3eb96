"""A photo of any kind and size, as a small WebP: upright, in sRGB, and fitted to its card."""

import io
import threading
from contextlib import nullcontext, suppress
from pathlib import Path
from warnings import filterwarnings

import pi_heif
from PIL import ExifTags, Image, ImageChops, ImageCms, ImageOps, PngImagePlugin

from tea_memory.problems import Mistake

MAX_PIXELS = 120_000_000
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP", "TIFF", "HEIF")
WORKING_SIDE = 1024  # A product that is trimmed from a third of it still fills a card.
STRIP_PIXELS = 4_000_000
BYTES_PER_PIXEL = 0.2  # 20 KB for a card, which only the busiest photos reach
NEAR_WHITE, MARGIN = 236, 0.03

pi_heif.register_heif_opener()
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY  # Editors leave megabytes of XMP.
filterwarnings("ignore", module="PIL")
_one_at_a_time = threading.Lock()


def convert(path: Path, box: tuple[int, int], fit: str) -> tuple[bytes, bool]:
    """The WebP, and whether it fills the card."""
    image = _open(path)
    product = _product_in(image) if fit in ("auto", "contain") else None
    fills = fit == "cover" or (fit == "auto" and product is None)
    if fills:
        side = min(*image.size, max(box))
        image = ImageOps.fit(image, (side, side), Image.Resampling.LANCZOS)
    elif product:
        margin = round(MARGIN * max(product[2] - product[0], product[3] - product[1]))
        blank = (255, 255, 255, 0) if image.mode == "RGBA" else "white"
        image = ImageOps.expand(image.crop(product), margin, blank)
    image.thumbnail(box, Image.Resampling.LANCZOS)
    image.info.clear()
    for quality in (78, 62, 46, 30, 14):
        output = io.BytesIO()
        image.save(output, "WEBP", quality=quality, alpha_quality=quality + 22)
        if output.tell() <= BYTES_PER_PIXEL * box[0] * box[1]:
            break
    return output.getvalue(), fills


def suffix(data: bytes) -> str:
    try:
        with Image.open(io.BytesIO(data), formats=FORMATS) as image:
            kind = str(image.format).lower()
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise Mistake("what arrived cannot be read as a picture.") from None
    return {"jpeg": ".jpg", "mpo": ".jpg", "heif": ".heic"}.get(kind, f".{kind}")


def _open(path: Path) -> Image.Image:
    too_large = Mistake(f"is over the limit of {MAX_PIXELS // 10**6} megapixels. Scale it down.")
    try:
        with Image.open(path, formats=FORMATS) as opened:
            if opened.width * opened.height > MAX_PIXELS:
                raise too_large
            opened.draft(None, (WORKING_SIDE, WORKING_SIDE))
            is_huge = opened.width * opened.height > 4 * STRIP_PIXELS
            with _one_at_a_time if is_huge else nullcontext():
                image = _reduced(opened)
                turn = opened.getexif().get(ExifTags.Base.Orientation, 1)
                profile = opened.info.get("icc_profile")
                opened.close()
    except Image.DecompressionBombError:
        raise too_large from None
    except PermissionError:
        raise
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise Mistake("cannot be read as a picture. Save it again as JPEG, PNG or SVG.") from None
    image.getexif()[ExifTags.Base.Orientation] = turn
    return _in_srgb(ImageOps.exif_transpose(image), profile)


def _reduced(image: Image.Image) -> Image.Image:
    """A strip at a time, so that there is never a second copy of a huge picture in memory."""
    image.load()
    is_grey = image.mode[0] in "1LIF" and image.mode != "LAB"
    mode = ("L" if is_grey else "RGB") + "A" * image.has_transparency_data
    mode = "CMYK" if image.mode == "CMYK" else mode
    factor = max(1, max(image.size) // WORKING_SIDE)
    rows = factor * max(1, STRIP_PIXELS // (image.width * factor))
    small = Image.new(mode, (-(-image.width // factor), -(-image.height // factor)))
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        if strip.mode.startswith("I"):  # 16-bit grey, which convert() would clip to white
            strip = strip.convert("I").point(lambda level: level / 256).convert("L")
            if "transparency" in image.info:
                strip.info["transparency"] = image.info["transparency"] // 256
        small.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    return small


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Phones save a wider range of colour, which looks dull once its profile is stripped."""
    colour = image.convert(image.mode.removesuffix("A"))
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            source = io.BytesIO(profile)
            colour = ImageCms.profileToProfile(colour, source, srgb, outputMode="RGB") or colour
    colour = colour.convert("RGB")
    if image.mode.endswith("A") and _is_see_through(image.getchannel("A")):
        colour.putalpha(image.getchannel("A"))
    return colour


def _is_see_through(alpha: Image.Image) -> bool:
    """More than the stray pixels or the faint edge that an editor leaves on a photo."""
    return sum(alpha.histogram()[:250]) > 0.01 * alpha.width * alpha.height


def _product_in(image: Image.Image) -> tuple[int, int, int, int] | None:
    """The box around a product that stands on white or on nothing. None for a full photo."""
    if image.mode == "RGBA":
        return image.getchannel("A").point(lambda alpha: alpha > 16).getbbox() or (0, 0, 1, 1)
    red, green, blue = image.split()
    darkest = ImageChops.darker(red, ImageChops.darker(green, blue))
    marked = darkest.point(lambda level: 255 * (level < NEAR_WHITE))
    width, height = image.size
    edges = (
        (0, 0, width, 1),
        (0, height - 1, width, height),
        (0, 0, 1, height),
        (width - 1, 0, width, height),
    )
    white = sum(marked.crop(edge).histogram()[0] for edge in edges) / (2 * (width + height))
    if white < 0.6:
        return None
    # A fainter mark counts here, so that the pale edge of a white tin is not cut off.
    ground = max(range(256), key=darkest.histogram().__getitem__)
    faint = darkest.point(lambda level: level < max(ground, NEAR_WHITE) - 6)
    return faint.getbbox() or (0, 0, width, height)
