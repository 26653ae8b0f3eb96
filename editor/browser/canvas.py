"""The editor's image backend. The browser decodes, scales and encodes."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import ceil
from typing import Any

import js
from pyodide.ffi import JsException

from editor.browser.files import blob_of, bytes_of
from editor.browser.tasks import first_event
from tea_memory.images.analysis import fit_within
from tea_memory.images.backend import (
    MAX_PIXELS,
    TOO_MANY_PIXELS,
    UNDRAWABLE,
    UNREADABLE,
    WORKING_SIDE,
    Box,
    Size,
)
from tea_memory.images.orientation import JPEG, MATRICES, split_orientation
from tea_memory.problems import ValidationError
from ui.browser.dom import js_object

HEIC = (
    "is an iPhone’s HEIC photo, which this browser cannot read. "
    "Add it from the phone itself, or save it as JPEG."
)
JPEG_START, EXIF, PHOTOSHOP, SCAN = 2, 0xE1, 0xED, 0xDA


class CanvasImage:
    def __init__(self, size: Size) -> None:
        self.size, self.canvas = size, js.OffscreenCanvas.new(*size)
        self.is_reduced = False  # whether it was decoded from a larger photo
        self.context = self.canvas.getContext("2d", js_object(willReadFrequently=True))
        self.context.imageSmoothingQuality = "high"

    def __del__(self) -> None:
        self.canvas.width = 0  # Safari counts its pixels against a small limit until then.

    def scaled(self, part: Box, size: Size, background: str | None = None) -> "CanvasImage":
        left, top, right, bottom = part
        across, down = size[0] / (right - left), size[1] / (bottom - top)
        if across < 0.5:  # Some browsers skip pixels when they shrink an image in one step.
            double = (2 * size[0], 2 * size[1])
            return self.scaled(part, double).scaled((0, 0, *double), size, background)
        copy = CanvasImage(size)
        if background:
            copy.context.fillStyle = background
            copy.context.fillRect(0, 0, *size)
        width, height = self.size
        copy.context.drawImage(
            self.canvas, -left * across, -top * down, width * across, height * down
        )
        return copy

    def pixels(self) -> bytes:
        return bytes(self.context.getImageData(0, 0, *self.size).data.to_bytes())

    async def encoded(self, kind: str, quality: int = 100) -> bytes | None:
        wanted = js_object(type=f"image/{kind}", quality=quality / 100)
        blob = await self.canvas.convertToBlob(wanted)
        if blob.type != wanted.type:
            return None
        data = await bytes_of(blob)
        return _without_exif(data) if kind == "jpeg" else data


class CanvasBackend:
    async def decode(self, photo: bytes) -> CanvasImage:
        is_heic = photo[4:8] == b"ftyp" and photo[8:12] != b"avif"
        unreadable = ValidationError(HEIC if is_heic else UNREADABLE)
        # An element learns the size from the header alone. A bitmap is then made off the page.
        photo, orientation = split_orientation(photo)
        blob, image = blob_of(photo), js.Image.new()
        with _address_of(blob) as image.src:
            if await first_event(image, "load", "error") == "error":
                raise unreadable
        full = image.naturalWidth, image.naturalHeight
        if full[0] * full[1] > MAX_PIXELS:
            raise ValidationError(TOO_MANY_PIXELS)
        size = fit_within(full, (WORKING_SIDE, WORKING_SIDE))
        decoded = await _reduced_jpeg(blob, full) if photo.startswith(JPEG) else None
        try:
            resize = js_object(resizeWidth=size[0], resizeQuality="high")
            decoded = decoded or await js.createImageBitmap(blob, resize)
        except JsException:
            raise unreadable from None
        result = _upright(decoded, size, orientation)
        result.is_reduced = size != full
        decoded.close()
        return result

    async def draw(self, svg: bytes) -> CanvasImage:
        """Draws an SVG through an image element, in which no script runs."""
        image = js.Image.new()
        try:
            with _address_of(blob_of(svg, "image/svg+xml")) as image.src:
                await image.decode()
                result = CanvasImage((image.naturalWidth, image.naturalHeight))
                result.context.drawImage(image, 0, 0)
        except JsException:
            raise ValidationError(UNDRAWABLE) from None
        return result


async def _reduced_jpeg(blob: Any, full: Size) -> Any:
    """Decodes a large JPEG at some eighths of its size, which is much faster. None if it cannot."""
    eighths = ceil(8 * WORKING_SIDE / max(full))
    if eighths > 4 or not hasattr(js, "ImageDecoder"):
        return None
    width, height = (ceil(side * eighths / 8) for side in full)
    with suppress(JsException):
        data = await blob.arrayBuffer()
        decoder = js.ImageDecoder.new(
            js_object(data=data, type="image/jpeg", desiredWidth=width, desiredHeight=height)
        )
        try:
            frame = (await decoder.decode()).image
        finally:
            decoder.close()
        if frame.displayWidth <= width:
            return frame
        frame.close()  # The size is only a wish, and a canvas shrinks a large frame badly.
    return None


def _upright(decoded: Any, size: Size, orientation: int) -> CanvasImage:
    width, height = size
    matrix = MATRICES[orientation]
    result = CanvasImage(size if matrix[0] else (height, width))
    result.context.setTransform(*matrix, result.size[0] / 2, result.size[1] / 2)
    result.context.drawImage(decoded, -width / 2, -height / 2, width, height)
    return result


@contextmanager
def _address_of(blob: Any) -> Iterator[str]:
    address = js.URL.createObjectURL(blob)
    try:
        yield address
    finally:
        js.URL.revokeObjectURL(address)


def _without_exif(jpeg: bytes) -> bytes:
    """Removes the Exif that Safari adds, which would get the picture re-encoded on each opening."""
    at = JPEG_START
    while jpeg[at + 1] != SCAN:
        end = at + 2 + int.from_bytes(jpeg[at + 2 : at + 4])
        if jpeg[at + 1] in (EXIF, PHOTOSHOP):
            jpeg = jpeg[:at] + jpeg[end:]
        else:
            at = end
    return jpeg
