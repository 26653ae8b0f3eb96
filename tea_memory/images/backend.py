"""The interface to image backends: Pillow and resvg for the command, a canvas in the editor.

A backend decides nothing. It raises a ValidationError for a picture that it cannot read or draw.
"""

from typing import Protocol

Size = tuple[int, int]
Box = tuple[float, float, float, float]  # left, top, right, bottom

MAX_PIXELS = 120_000_000
WORKING_SIDE = 1024  # A product that covers a third of this side still fills a card.
TOO_MANY_PIXELS = f"is over the limit of {MAX_PIXELS // 10**6} megapixels. Scale it down."
UNREADABLE = "cannot be read as a picture. Save it again as JPEG, PNG or SVG."
UNDRAWABLE = "cannot be drawn. Export it again, or save it as PNG."


class Image(Protocol):
    @property
    def size(self) -> Size: ...

    def scaled(self, part: Box, size: Size, background: str | None = None) -> "Image":
        """Returns `part` scaled to `size`, on `background`. `part` may reach past the edges."""

    def pixels(self) -> bytes:
        """The red, green, blue and alpha of each pixel, row by row."""

    async def encoded(self, kind: str, quality: int = 100) -> bytes | None:
        """Encodes as "webp", "jpeg" or "png", with no metadata. None if `kind` is unsupported."""


class ImageBackend(Protocol):
    async def decode(self, photo: bytes) -> Image:
        """Decodes a photo upright and in sRGB. It may be reduced, but not below WORKING_SIDE."""

    async def draw(self, svg: bytes) -> Image:
        """Draws an SVG at the width and height that it states, in pixels."""
