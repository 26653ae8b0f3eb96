"""Renders the poster, which fits any number of offers on one page."""

from html import escape

from game.setup.campaigns import with_door_days
from tea_memory import package_data
from tea_memory.images import artwork
from tea_memory.shop.built_shop import BuiltShop
from tea_memory.shop.offers.qr import qr_code
from tea_memory.site.announcement import Announcement, Line
from tea_memory.site.masthead import masthead
from tea_memory.site.templates import fill

MAX_LINES = 4
LETTERS_AT_FULL_SIZE = 700  # letters of small print that fit before all text shrinks


def faces_to_show(shop: BuiltShop) -> tuple[str, ...]:
    """Four faces for the poster and share image. A tea with dates stays a surprise."""
    deck = next(iter(shop.page["decks"].values()))
    undated = [tea for tea in deck if not tea.keys() & {"start", "until", "featured_on"}]
    not_behind_doors = [
        t for t in with_door_days(undated, shop.campaigns) if "featured_on" not in t
    ]
    shown = (not_behind_doors or undated)[:4]
    if not shown:
        return ("?",)
    return tuple(shop.pictures.get(tea.get("picture", ""), tea["name"][:1]) for tea in shown)


def poster(announcement: Announcement) -> str:
    shop, text, lines = announcement.shop, announcement.text, announcement.lines
    if len(lines) > MAX_LINES:
        lines = [
            *lines[: MAX_LINES - 1],
            Line("", text("poster_more", count=len(lines) - MAX_LINES + 1)),
        ]
    if announcement.dates:
        lines = [Line(announcement.title, announcement.dates), *lines]
    lines = lines or [Line(text("description"))]
    letters = sum(4 * len(line.prize) + 2 * len(line.condition) + len(line.terms) for line in lines)
    address = announcement.address("poster")
    plain = {
        "lang": shop.page["lang"],
        "dir": shop.page["direction"],
        "title": shop.page["name"],
        "scan": text("poster_scan"),
        "url": shop.public_address,
        "accent": shop.colours.back,
        "scale": f"{max(0.6, min(1, (LETTERS_AT_FULL_SIZE / letters) ** 0.5)):.2f}",
    }
    return fill(
        package_data.text("site/poster.html"),
        {key: escape(value) for key, value in plain.items()}
        | {
            "masthead": masthead(shop, on_paper=True),
            "offers": "".join(map(_as_html, lines)),
            "cards": artwork.cards(shop.colours, faces_to_show(shop), announcement.look),
            "qr": qr_code(address).svg_inline(omitsize=True, light="#fff"),
        },
    )


def _as_html(line: Line) -> str:
    parts = (("h2", line.prize), ("p", line.condition), ("small", line.terms))
    return "<li>{}</li>".format("".join(f"<{t}>{escape(text)}</{t}>" for t, text in parts if text))
