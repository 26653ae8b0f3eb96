"""Pictures and texts with which a shop announces its game. None of them shows a code."""

import base64
from html import escape
from itertools import product
from typing import NamedTuple

from game.setup.sizes import text_width
from tea_memory.colours import text_colour_on
from tea_memory.images import artwork, looks
from tea_memory.shop.offers.qr import qr_code
from tea_memory.site.announcement import Announcement
from tea_memory.site.poster import faces_to_show

WIDTH, MARGIN = 1080, 70
SERIF = "'Iowan Old Style', Palatino, Georgia, serif"
LETTER_WIDTH = 0.56  # of the font size, with some room for capitals


class Layout(NamedTuple):
    """Each value but `height` is the middle of a part, from the top."""

    height: int
    logo: int
    name: int
    prize: int
    cards: tuple[int, float]  # with its scale
    address: int


SQUARE = Layout(1080, 95, 215, 430, (790, 0.68), 1020)
TALL = Layout(1920, 310, 460, 740, (1230, 0.85), 1580)
MOST_PRIZES = 4  # in a text


def _prize_line(announcement: Announcement) -> str:
    text, lines = announcement.text, announcement.lines
    if not lines or announcement.shop.config.closed:
        return lines[0].prize if lines else text("description")
    return text("announce_prize", message=lines[0].prize)


def _when(announcement: Announcement) -> str:
    """A campaign's days, or else the first prize's condition, which has its days if it has any."""
    return announcement.dates or next((line.condition for line in announcement.lines), "")


def _paragraph(*lines: str) -> str:
    return "\n".join(filter(None, lines))


def subject_line(announcement: Announcement) -> str:
    return f"{announcement.title or announcement.name} · {_prize_line(announcement)}"


def caption(announcement: Announcement) -> str:
    heading = " · ".join(filter(None, [announcement.name, announcement.title]))
    address = announcement.address("social")
    return _paragraph(heading, _prize_line(announcement), _when(announcement), address)


def email_text(announcement: Announcement) -> str:
    paragraphs = [
        _paragraph(announcement.name, announcement.title, announcement.dates),
        *(_paragraph(*line) for line in announcement.lines[:MOST_PRIZES]),
        _paragraph(announcement.text("description"), announcement.address("email")),
    ]
    return "\n\n".join(paragraphs)


def qr_png(announcement: Announcement) -> bytes:
    url = qr_code(announcement.address("qr")).png_data_uri(scale=24, border=4)
    return base64.b64decode(url.partition(",")[2])


def _band(announcement: Announcement, middle: int) -> str:
    """Draws the title, the prize and the days, on the colour of the card backs."""
    back, look = announcement.shop.colours.back, announcement.look
    ink, top = text_colour_on(back), middle - 150
    parts = [f'<rect y="{top}" width="{WIDTH}" height="300" fill="{back}"/>']
    for left, down in product((0, 360, 720), (0, 145)) if look else ():
        place = f"translate({left} {top + down}) scale(3.1)"
        parts.append(f'<g transform="{place}">{looks.scattered(look, ink)}</g>')
    prize_middle = middle if announcement.title else middle - 25
    parts.append(_text(announcement.title, WIDTH // 2, middle - 108, 46, 1, ink))
    parts.append(_text(_prize_line(announcement), WIDTH // 2, prize_middle, 56, 2, ink))
    parts.append(_text(_when(announcement), WIDTH // 2, middle + 108, 38, 1, ink))
    return "".join(parts)


def picture_svg(announcement: Announcement, layout: Layout) -> str:
    """It is seen on a phone, which cannot scan its own screen, so it has the address in words."""
    shop, colours = announcement.shop, announcement.shop.colours
    logo, parts = shop.images.get(("logo",)), []
    # A logo or a name that is alone takes the middle of the room for both.
    logo_middle = name_middle = (layout.logo + layout.name) // 2 - 20
    if logo and shop.config.show_name:
        logo_middle, name_middle = layout.logo, layout.name
    if logo:
        plate = artwork.logo_plate(logo, logo.url, colours, (420, 160))
        parts.append(f'<g transform="translate({WIDTH / 2} {logo_middle})">{plate}</g>')
    if shop.config.show_name or not logo:
        parts.append(_text(announcement.name, WIDTH // 2, name_middle, 64, 1, colours.light.text))
    parts.append(_band(announcement, layout.prize))
    top, scale = layout.cards
    place = f"translate({WIDTH / 2} {top}) scale({scale}) translate(-600 -315)"
    cards = artwork.cards(colours, faces_to_show(shop), announcement.look)
    parts.append(f'<g transform="{place}">{cards}</g>')
    address = shop.public_address.partition("://")[2].removesuffix("/")
    parts.append(_text(address, WIDTH // 2, layout.address, 44, 1, colours.light.text))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{layout.height}" '
        f'viewBox="0 0 {WIDTH} {layout.height}" direction="{shop.page["direction"]}">'
        f'<rect width="100%" height="100%" fill="{colours.light.background}"/>'
        f"{''.join(parts)}</svg>"
    )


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
    # Lines of about one length leave no word alone on the last.
    even = _wrapped(text, min(room / (LETTER_WIDTH * size), text_width(text) / len(lines) + 4))
    lines = even if len(even) == len(lines) and " ".join(even) == " ".join(lines) else lines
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
