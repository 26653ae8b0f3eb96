"""The interface to whatever draws: Pillow and resvg for the command, a canvas in the editor.

A painter decides nothing. It raises a Mistake for a picture that it cannot read or draw.
"""

from typing import Protocol

Size = tuple[int, int]
Box = tuple[float, float, float, float]  # left, top, right, bottom

MAX_PIXELS = 120_000_000
WORKING_SIDE = 1024  # A product that is trimmed from a third of it still fills a card.
TOO_MANY_PIXELS = f"is over the limit of {MAX_PIXELS // 10**6} megapixels. Scale it down."
UNREADABLE = "cannot be read as a picture. Save it again as JPEG, PNG or SVG."
UNDRAWABLE = "cannot be drawn. Export it again, or save it as PNG."


class Image(Protocol):
    @property
    def size(self) -> Size: ...

    def scaled(self, part: Box, size: Size, background: str | None = None) -> "Image":
        """`part` may reach past the edges. The ground, if any, is behind it all."""

    def pixels(self) -> bytes:
        """Red, green, blue and alpha, row by row."""

    async def encoded(self, kind: str, quality: int = 100) -> bytes | None:
        """As "webp", "jpeg" or "png", with no metadata. None if it cannot write that kind."""


class ImageBackend(Protocol):
    async def decode(self, photo: bytes) -> Image:
        """Upright and in sRGB. A large one may be reduced, but not below WORKING_SIDE."""

    async def draw(self, svg: bytes) -> Image:
        """At the width and height that it states, in pixels."""
