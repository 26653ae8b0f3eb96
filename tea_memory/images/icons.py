"""The home-screen icon: a steaming cup, in the shop's colour."""

import io
import math
from functools import cache

from PIL import Image, ImageDraw

from tea_memory.config.colours import BLACK, WHITE, ink_on

CANVAS = 1536
CREAM = "#f6e9c8"


@cache
def icon(colour: str, size: int) -> bytes:
    """A PNG. The cup stays inside the circle that a masked icon keeps."""
    mask = Image.new("L", (CANVAS, CANVAS))
    draw = ImageDraw.Draw(mask)

    def box(*percents: float) -> list[float]:
        return [percent * CANVAS / 100 for percent in percents]

    draw.ellipse(box(60, 50, 77, 64), outline=255, width=CANVAS // 32)
    draw.pieslice(box(28, 23, 68, 71), 0, 180, fill=255)
    draw.rounded_rectangle(box(30, 72, 66, 75.5), CANVAS // 50, fill=255)
    for left in (42, 54):
        for step in range(100):
            x, y = left + 2 * math.sin(step * math.tau / 100), 24 + step * 0.17
            draw.ellipse(box(x - 1.4, y - 1.4, x + 1.4, y + 1.4), fill=255)
    image = Image.new("RGB", (size, size), colour)
    image.paste(
        CREAM if ink_on(colour) == WHITE else BLACK,
        mask=mask.resize((size, size), Image.Resampling.LANCZOS),
    )
    output = io.BytesIO()
    image.quantize(16).save(output, "PNG", optimize=True)
    return output.getvalue()
