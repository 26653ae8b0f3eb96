"""Trims, scales and encodes a shop's pictures.

The result is a data URL. It is shown only as an image, which runs no script.
"""

import base64
import re
from html import unescape
from typing import NamedTuple
from urllib.parse import unquote

from tea_memory.images import svg
from tea_memory.images.analysis import ImageAnalysis, fit_within
from tea_memory.images.backend import WORKING_SIDE, Box, Image, ImageBackend, Size
from tea_memory.images.metadata import kind_if_bare
from tea_memory.images.palette_png import palette_png
from tea_memory.problems import ValidationError

CARD, LOGO, ICON = (320, 320), (480, 144), (512, 512)
WHOLE = "whole"  # a fit that leaves the picture's edges alone
BYTES_PER_PIXEL = 0.2  # 20 KB for a card, which only the busiest photos reach
QUALITIES, SOURCE_QUALITY = (78, 62, 46, 30, 14), 88
PALETTE_SIZES = (128, 32)  # colours
MARGIN = 0.03
EMBEDDED = re.compile(rb"(?i)data:image/[\w+]+[^,\"']*;base64,((?:[\w+/=\s]|&#\d+;|%[0-9a-f]{2})*)")


class EncodedImage(NamedTuple):
    url: str
    fills: bool = False  # whether it covers the whole card
    is_blank: bool = False
    mean_colour: str | None = None  # set for a logo with a transparent background
    main_colour: str | None = None  # set for a logo

    @property
    def data(self) -> bytes:
        return base64.b64decode(self.url.partition(",")[2])

    @property
    def suffix(self) -> str:
        kind = self.url.removeprefix("data:image/")[:3]
        return {"jpe": ".jpg", "svg": ".svg", "web": ".webp"}.get(kind, ".png")


def data_url(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


async def open_image(backend: ImageBackend, url: str, side: int) -> Image:
    """Opens the data URL of a fitted picture. An SVG is drawn with `side` as its longer side."""
    data = EncodedImage(url).data
    if url.startswith("data:image/svg"):
        return await backend.draw(svg.sized(data, side))
    return await backend.decode(data)


async def fit_picture(
    backend: ImageBackend, data: bytes, is_svg: bool, box: Size, fit: str
) -> EncodedImage:
    """Trims, scales and encodes a picture for `box`. `fit` is as in shop.toml, or WHOLE."""
    if is_svg:
        url, fills = await _clean_svg(backend, data), fit == "cover"
        analysis = ImageAnalysis(await open_image(backend, url, 128))
    else:
        image = await backend.decode(data)
        analysis = ImageAnalysis(image)
        part, fills = _part_to_show(image.size, analysis, fit)
        size = fit_within((part[2] - part[0], part[3] - part[1]), box)
        url = await _encode_within_budget(
            image.scaled(part, size, _background(analysis)), analysis, box
        )
    mean, main_colour = analysis.colours() if fit == WHOLE else (None, None)
    return EncodedImage(
        url, fills, analysis.is_blank(), mean if analysis.is_transparent else None, main_colour
    )


async def source_copy(
    backend: ImageBackend, data: bytes, is_svg: bool, kind: str = "webp"
) -> EncodedImage:
    """Returns a picture at the size worth keeping. Copying that copy changes nothing."""
    if is_svg:
        return EncodedImage(await _clean_svg(backend, data))
    image = await backend.decode(data)
    is_small = max(image.size) <= WORKING_SIDE and len(data) < 4 * WORKING_SIDE**2
    if is_small and (bare_kind := kind_if_bare(data)):
        return EncodedImage(data_url(bare_kind, data))
    return await encoded_copy(image, kind)


async def _clean_svg(backend: ImageBackend, data: bytes) -> str:
    """Returns the data URL of an SVG whose embedded photos have no metadata either."""
    drawing = svg.cleaned(data)
    for found in EMBEDDED.finditer(drawing):
        try:
            photo = base64.b64decode(unquote(unescape(found[1].decode())) + "==")
        except ValueError:
            raise ValidationError(svg.UNREADABLE) from None
        if not kind_if_bare(photo):
            copy = await encoded_copy(await backend.decode(photo), "jpeg")
            drawing = drawing.replace(found[0], copy.url.encode())
    return data_url("svg+xml", drawing)


async def encoded_copy(image: Image, kind: str) -> EncodedImage:
    """Encodes an image at the size worth keeping."""
    analysis = ImageAnalysis(image)
    size = fit_within(image.size, (WORKING_SIDE, WORKING_SIDE))
    copy = image.scaled((0, 0, *image.size), size, _background(analysis))
    return EncodedImage(data_url(*await _encoded(copy, analysis, SOURCE_QUALITY, kind)))


def _background(analysis: ImageAnalysis) -> str | None:
    return None if analysis.is_transparent else "#ffffff"


def _part_to_show(size: Size, analysis: ImageAnalysis, fit: str) -> tuple[Box, bool]:
    """Returns the part of a picture to show, and whether that part fills the card."""
    width, height = size
    product = analysis.product() if fit in ("auto", "contain") else None
    if product:
        left, top, right, bottom = product
        margin = MARGIN * max(right - left, bottom - top)
        return (left - margin, top - margin, right + margin, bottom + margin), False
    if fit in ("auto", "cover"):
        across, down = (width - min(size)) / 2, (height - min(size)) / 2
        return (across, down, width - across, height - down), True
    return (0, 0, width, height), False


async def _encode_within_budget(image: Image, analysis: ImageAnalysis, box: Size) -> str:
    budget = BYTES_PER_PIXEL * box[0] * box[1]
    for quality in QUALITIES:
        kind, data = await _encoded(image, analysis, quality)
        if len(data) <= budget:
            break
        if kind == "png":
            return data_url(kind, _png_within(image, budget))
    return data_url(kind, data)


def _png_within(image: Image, budget: float) -> bytes:
    """A PNG has no quality to lower, so it loses colours, and then pixels."""
    size = image.size
    for colours in PALETTE_SIZES:
        data = palette_png(image.pixels(), size, colours)
        if len(data) <= budget:
            break
    while len(data) > budget:
        scale = 0.95 * (budget / len(data)) ** 0.5
        size = fit_within((scale * size[0], scale * size[1]), size)
        data = palette_png(image.scaled((0, 0, *image.size), size).pixels(), size, colours)
    return data


async def _encoded(
    image: Image, analysis: ImageAnalysis, quality: int, kind: str = "webp"
) -> tuple[str, bytes]:
    """Encodes as `kind` where possible. Safari writes no WebP, and JPEG has no transparency."""
    if kind == "jpeg" and analysis.is_transparent:
        kind = "webp"
    if data := await image.encoded(kind, quality):
        return kind, data
    kind = "png" if analysis.is_transparent else "jpeg"
    return kind, await image.encoded(kind, quality) or b""
