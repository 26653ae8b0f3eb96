"""The editor's image backend. The browser decodes, scales and encodes."""

from collections.abc import Iterator
from contextlib import contextmanager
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
        blob, image = blob_of(photo), js.Image.new()
        with _address_of(blob) as image.src:
            if await first_event(image, "load", "error") == "error":
                raise unreadable
        if image.naturalWidth * image.naturalHeight > MAX_PIXELS:
            raise ValidationError(TOO_MANY_PIXELS)
        size = fit_within((image.naturalWidth, image.naturalHeight), (WORKING_SIDE, WORKING_SIDE))
        resize = js_object(resizeWidth=size[0], resizeQuality="high")
        try:
            bitmap = await js.createImageBitmap(blob, resize)
        except JsException:
            raise unreadable from None
        result = CanvasImage(size)
        result.context.drawImage(bitmap, 0, 0, *size)
        bitmap.close()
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
