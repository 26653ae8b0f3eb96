"""Pictures made from the shop's own: the home-screen icon, and the one for a shared link."""

import base64
import html
import io
from functools import lru_cache

import resvg_py
from PIL import Image, ImageStat

from tea_memory.config.colours import Colours, contrast

LEAF = (
    "M20 25c-5-5-3-12 3-17 3 6 2 13-3 17zm-1 3c-5 0-8-3-9-8 5 0 8 3 9 8zm2 0c1-4 5-7 10-6"
    "-1 4-5 7-10 6zM19.500 24h1v8h-1z"
)
SHARED_SIZE = (1200, 630)


def _draw(width: int, height: int, content: str) -> Image.Image:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{content}</svg>'
    )
    return Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg)))).convert("RGBA")


def _png(image: Image.Image) -> bytes:
    output = io.BytesIO()
    image.convert("RGB").quantize(256, dither=Image.Dither.NONE).save(output, "PNG", optimize=True)
    return output.getvalue()


def _open(url: str, side: int) -> Image.Image:
    kind, _, encoded = url.partition(",")
    data = base64.b64decode(encoded)
    if "svg" in kind:  # Drawn alone, since resvg leaves out the pictures of an SVG within an SVG.
        try:
            data = bytes(resvg_py.svg_to_bytes(svg_string=data.decode(), width=side, height=side))
        except ValueError:
            return Image.new("RGBA", (1, 1))
    return Image.open(io.BytesIO(data)).convert("RGBA")


def _placed(image: Image.Image, x: float, y: float, width: float, height: float) -> str:
    output = io.BytesIO()
    image.save(output, "PNG", compress_level=1)
    url = f"data:image/png;base64,{base64.b64encode(output.getvalue()).decode()}"
    return f'<image x="{x}" y="{y}" width="{width}" height="{height}" href="{url}"/>'


@lru_cache(maxsize=8)
def logo_icon(logo: str, colours: Colours, size: int) -> bytes | None:
    """The logo stays inside the circle that a masked icon keeps. None if it draws nothing."""
    image = _open(logo, 1024)
    if not (box := image.getchannel("A").getbbox()):
        return None
    image = image.crop(box)
    mean = ImageStat.Stat(image.convert("RGB"), image.getchannel("A")).mean
    ground = colours.light.background
    if contrast("#" + bytes(map(round, mean)).hex(), ground) < 1.2:  # a white logo
        ground = colours.back
    scale = 0.8 * size / (image.width**2 + image.height**2) ** 0.5
    width, height = (max(1, round(side * scale)) for side in image.size)
    image = image.resize((width, height), Image.Resampling.LANCZOS)
    icon = Image.new("RGBA", (size, size), ground)
    icon.alpha_composite(image, ((size - width) // 2, (size - height) // 2))
    return _png(icon)


def cards(colours: Colours, faces: tuple[str, ...]) -> str:
    """A game in play as SVG, 1200 by 630. A face is a picture's URL, or an initial."""
    first, second, third, fourth = (faces * 4)[:4]
    layout = ("", first, "", second, "", third, "", first, "", fourth)
    drawn = []
    for place, face in enumerate(layout):
        row, column = divmod(place, 5)
        paper, edge = ("#fffaf0", "#c79a4b") if face else (colours.back, "#e9cf98")
        middle = (
            f'<g transform="translate(-50 -50) scale(2.5)" fill="{edge}"><path d="{LEAF}"/>'
            f'<circle cx="20" cy="20" r="18.500" fill="none" stroke="{edge}"/></g>'
        )
        if face.startswith("data:"):
            middle = _placed(_open(face, 344), -86, -86, 172, 172)
        elif face:
            style = (
                f'font-family="serif" font-size="110" text-anchor="middle" fill="{colours.back}"'
            )
            middle = f'<text y="38" {style}>{html.escape(face)}</text>'
        turn = (-3, 2, -1, 3, -2, 2, -2, 3, -3, 1)[place]
        drawn.append(
            f'<g transform="translate({140 + 230 * column} {197 + 236 * row}) rotate({turn})">'
            '<rect x="-102" y="-97" width="208" height="208" rx="24" opacity=".14"/>'
            f'<rect x="-104" y="-104" width="208" height="208" rx="22" fill="{paper}"/>'
            f'<rect x="-95" y="-95" width="190" height="190" rx="15" fill="none" stroke="{edge}"/>'
            f"{middle}</g>"
        )
    return "".join(drawn)


@lru_cache(maxsize=2)
def shared_picture(colours: Colours, faces: tuple[str, ...]) -> bytes:
    ground = f'<rect width="100%" height="100%" fill="{colours.light.background}"/>'
    output = io.BytesIO()
    _draw(*SHARED_SIZE, ground + cards(colours, faces)).convert("RGB").save(output, "PNG")
    return output.getvalue()
