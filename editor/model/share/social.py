"""Pictures and a text with which a shop announces its game. None of them shows a code."""

import base64
from datetime import date
from html import escape
from typing import NamedTuple

from game.setup.sizes import text_width
from tea_memory.colours import text_colour_on
from tea_memory.images import artwork
from tea_memory.schema.links import tagged
from tea_memory.shop.built_shop import BuiltShop
from tea_memory.shop.offers.checks import day_to_win
from tea_memory.shop.offers.data import without_codes
from tea_memory.shop.offers.qr import qr_code
from tea_memory.site.poster import announced_prize, faces_to_show
from tea_memory.texts.catalogue import texts_of

WIDTH, MARGIN = 1080, 70
SERIF = "'Iowan Old Style', Palatino, Georgia, serif"
LETTER_WIDTH = 0.56  # of the font size, with some room for capitals


class Layout(NamedTuple):
    """Each value but `height` is the middle of a part, from the top."""

    height: int
    logo: int
    name: int
    prize: int
    cards: tuple[int, int, float]  # with its place from the left, and its scale
    qr: tuple[int, int, int]  # with its place from the left, and its side


SQUARE = Layout(1080, 130, 270, 450, (800, 370, 0.52), (780, 860, 270))
TALL = Layout(1920, 290, 440, 640, (1030, 540, 0.8), (1500, 540, 320))


def best_prize(shop: BuiltShop, today: date) -> str | None:
    """The first reward that can be won today, or else the next to come, or the stamp card."""
    promotion = shop.promotion
    days = (day_to_win(promotion, index, today) for index in range(len(promotion.rewards)))
    coming = [(day, index) for index, day in enumerate(days) if day and day >= today]
    best = promotion.rewards[min(coming)[1]] if coming else promotion.card
    return announced_prize(shop, best) if best else None


def email_text(shop: BuiltShop, today: date) -> str:
    lines = [_name(shop), best_prize(shop, today), texts_of(shop.page)("description")]
    return "\n".join([*filter(None, lines), _address(shop, "email")])


def qr_png(shop: BuiltShop) -> bytes:
    url = qr_code(_address(shop, "qr")).png_data_uri(scale=24, border=4)
    return base64.b64decode(url.partition(",")[2])


def picture_svg(shop: BuiltShop, today: date, layout: Layout) -> str:
    colours, text = shop.colours, texts_of(shop.page)
    prize = best_prize(shop, today) or text("description")
    logo, parts = shop.images.get(("logo",)), []
    # A logo or a name that is alone takes the middle of the room for both.
    logo_middle = name_middle = (layout.logo + layout.name) // 2 - 20
    if logo and shop.config.show_name:
        logo_middle, name_middle = layout.logo, layout.name
    if logo:
        plate = artwork.logo_plate(logo, logo.url, colours, (420, 160))
        parts.append(f'<g transform="translate({WIDTH / 2} {logo_middle})">{plate}</g>')
    if shop.config.show_name or not logo:
        parts.append(_text(_name(shop), WIDTH // 2, name_middle, 64, 1, colours.light.text))
    band = f'y="{layout.prize - 115}" width="{WIDTH}" height="230" fill="{colours.back}"'
    parts.append(f"<rect {band}/>")
    parts.append(_text(prize, WIDTH // 2, layout.prize, 72, 2, text_colour_on(colours.back)))
    top, left, scale = layout.cards
    place = f"translate({left} {top}) scale({scale}) translate(-600 -315)"
    parts.append(f'<g transform="{place}">{artwork.cards(colours, faces_to_show(shop))}</g>')
    top, left, side = layout.qr
    qr = qr_code(_address(shop, "social")).png_data_uri(scale=12, border=3)
    box = f'x="{left - side / 2}" y="{top - side / 2}" width="{side}" height="{side}"'
    parts.append(f'<image {box} href="{qr}"/>')
    caption = text("poster_scan")
    parts.append(_text(caption, left, top + side // 2 + 45, 40, 1, colours.light.text, side + 60))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{layout.height}" '
        f'viewBox="0 0 {WIDTH} {layout.height}" direction="{shop.page["direction"]}">'
        f'<rect width="100%" height="100%" fill="{colours.light.background}"/>'
        f"{''.join(parts)}</svg>"
    )


def _name(shop: BuiltShop) -> str:
    return without_codes(shop.page["name"], [offer.words.code for offer in shop.offers])


def _address(shop: BuiltShop, source: str) -> str:
    tags, url = shop.config.link_tags, shop.public_address
    return tagged(tagged(url, f"utm_source={source}"), tags) if tags else url


def _text(
    text: str,
    x: int,
    y: int,
    size: int,
    most_lines: int,
    colour: str,
    room: int = WIDTH - 2 * MARGIN,
) -> str:
    """Centres a text on a point. It shrinks until it fits in about the height of `most_lines`."""
    height = size * most_lines
    lines = _wrapped(text, room / (LETTER_WIDTH * size))
    while size * len(lines) > height and size > 16:
        size -= 2
        lines = _wrapped(text, room / (LETTER_WIDTH * size))
    first = y - 0.6 * size * (len(lines) - 1) + 0.33 * size
    style = f'font-family="{SERIF}" font-size="{size}" text-anchor="middle" fill="{colour}"'
    return "".join(
        f'<text x="{x}" y="{first + 1.2 * size * number:.0f}" {style}>{escape(line)}</text>'
        for number, line in enumerate(lines)
    )


def _wrapped(text: str, width: float) -> list[str]:
    """Breaks at spaces, or anywhere in a script that has none."""
    lines = [""]
    for word in "".join(letter if letter.isprintable() else " " for letter in text).split():
        if lines[-1] and text_width(f"{lines[-1]} {word}") > width:
            lines.append("")
        for letter in f" {word}" if lines[-1] else word:
            if text_width(lines[-1] + letter) > width:
                lines.append("")
            lines[-1] += letter
    return lines
