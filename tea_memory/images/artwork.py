"""Draws the home-screen icon and the picture for a shared link, from the shop's pictures."""

import html
from math import hypot

from tea_memory.colours import BLACK, WHITE, Colours, is_invisible_on, text_colour_on
from tea_memory.images import looks
from tea_memory.images.analysis import ImageAnalysis
from tea_memory.images.backend import WORKING_SIDE, Image, ImageBackend
from tea_memory.images.fitting import EncodedImage, data_url, open_image

CREAM, PAPER, GOLD = "#f6e9c8", "#fffaf0", "#c79a4b"
CUP = (
    '<path d="M28 47h40a20 24 0 0 1-40 0z"/><rect x="30" y="72" width="36" height="3.500" rx="2"/>'
    '<g fill="none" stroke-linecap="round"><path d="M66 52c13-3 13 12-2 10.500" stroke-width="3"/>'
    '<path d="M42 24c7 8-7 9 0 17M54 24c7 8-7 9 0 17" stroke-width="2.800"/></g>'
)
LEAF = (
    "M20 25c-5-5-3-12 3-17 3 6 2 13-3 17zm-1 3c-5 0-8-3-9-8 5 0 8 3 9 8zm2 0c1-4 5-7 10-6"
    "-1 4-5 7-10 6zM19.500 24h1v8h-1z"
)
SHARE_IMAGE_SIZE = (1200, 630)


async def _drawn(
    backend: ImageBackend, size: tuple[int, int], background: str, content: str
) -> EncodedImage:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
        f'<rect width="100%" height="100%" fill="{background}"/>{content}</svg>'
    )
    return await _png(await backend.draw(svg.encode()))


async def _png(image: Image) -> EncodedImage:
    return EncodedImage(data_url("png", await image.encoded("png") or b""))


async def icon(
    backend: ImageBackend, logo: EncodedImage | None, colours: Colours, size: int
) -> EncodedImage:
    """Draws the logo, or else a steaming cup, inside the circle that a masked icon keeps."""
    image = await open_image(backend, logo.url, WORKING_SIDE) if logo else None
    part = ImageAnalysis(image).visible() if image else None
    if not (logo and image and part):
        ink = CREAM if text_colour_on(colours.back) == WHITE else BLACK
        style = f'fill="{ink}" stroke="{ink}" stroke-width="0" transform="scale({size / 100})"'
        return await _drawn(backend, (size, size), colours.back, f"<g {style}>{CUP}</g>")
    backgrounds = (colours.light.background, colours.back, colours.dark.background, WHITE)
    background = next(
        (each for each in backgrounds if not is_invisible_on(logo.mean_colour, each)), BLACK
    )
    left, top, right, bottom = part
    x, y, radius = (left + right) / 2, (top + bottom) / 2, hypot(right - left, bottom - top) / 1.6
    around = (x - radius, y - radius, x + radius, y + radius)
    return await _png(image.scaled(around, (size, size), background))


def cards(colours: Colours, faces: tuple[str, ...], look: str = "") -> str:
    """A game in play as SVG, 1200 by 630. A face is a picture's URL, or an initial."""
    first, second, third, fourth = (faces * 4)[:4]
    layout = ("", first, "", second, "", third, "", first, "", fourth)
    drawn = [looks.definition(look)] if look else []
    for place, face in enumerate(layout):
        row, column = divmod(place, 5)
        paper, edge = (PAPER, GOLD) if face else (colours.back, "#e9cf98")
        middle = (
            f'<g transform="translate(-50 -50) scale(2.5)" fill="{edge}"><path d="{LEAF}"/>'
            f'<circle cx="20" cy="20" r="18.500" fill="none" stroke="{edge}"/></g>'
        )
        if look and not face:
            back = looks.card_back(look, colours)
            middle = f'<g transform="translate(-100 -100) scale(2)">{back}</g>'
        elif face.startswith("data:"):
            middle = f'<image x="-86" y="-86" width="172" height="172" href="{face}"/>'
        elif face:
            style = (
                f'font-family="serif" font-size="110" text-anchor="middle" fill="{colours.back}"'
            )
            middle = f'<text y="38" {style}>{html.escape(face)}</text>'
        angle = (-3, 2, -1, 3, -2, 2, -2, 3, -3, 1)[place]
        drawn.append(
            f'<g transform="translate({140 + 230 * column} {197 + 236 * row}) rotate({angle})">'
            '<rect x="-102" y="-97" width="208" height="208" rx="24" opacity=".14"/>'
            f'<rect x="-104" y="-104" width="208" height="208" rx="22" fill="{paper}"/>'
            f'<rect x="-95" y="-95" width="190" height="190" rx="15" fill="none" stroke="{edge}"/>'
            f"{middle}</g>"
        )
    return "".join(drawn)


def logo_plate(logo: EncodedImage, url: str, colours: Colours, size: tuple[int, int]) -> str:
    """The logo on a plate of `size`, as SVG that is centred on the origin."""
    width, height = size
    is_lost = is_invisible_on(logo.mean_colour, PAPER)
    return (
        f'<rect x="{-width / 2}" y="{-height / 2}" width="{width}" height="{height}" rx="32" '
        f'fill="{colours.dark.background if is_lost else PAPER}" stroke="{GOLD}" stroke-width="3"/>'
        f'<image x="{24 - width / 2}" y="{24 - height / 2}" width="{width - 48}" '
        f'height="{height - 48}" href="{url}"/>'
    )


async def share_image(
    backend: ImageBackend, colours: Colours, faces: tuple[str, ...], logo: EncodedImage | None
) -> EncodedImage:
    flat = []
    for face in faces:  # resvg leaves out the pictures of an SVG within an SVG.
        is_picture = face.startswith("data:")
        flat.append((await _png(await open_image(backend, face, 344))).url if is_picture else face)
    content = cards(colours, tuple(flat))
    if logo:
        image = await open_image(backend, logo.url, 480)
        width = min(528, round(144 * image.size[0] / image.size[1]) + 48)
        plate = logo_plate(logo, (await _png(image)).url, colours, (width, 192))
        content += f'<g transform="translate(600 315)">{plate}</g>'
    return await _drawn(backend, SHARE_IMAGE_SIZE, colours.light.background, content)
