"""What a shop with a `url` gets for its launch: tags for shared links, and a poster."""

import hashlib
from datetime import date
from html import escape
from pathlib import Path

from tea_memory import rules
from tea_memory.config import promotion
from tea_memory.config.checking import Shop
from tea_memory.images import artwork
from tea_memory.site.templates import fill
from tea_memory.texts import catalogue

POSTER = Path(__file__).with_name("poster.html")
TIERS_ON_A_POSTER = 3


def launch_files(shop: Shop) -> tuple[dict[str, bytes], str]:
    """The files by path, and the tags for the head of the game's page."""
    page = shop.page
    if not page["url"]:
        return {}, ""
    deck = next(iter(page["decks"].values()))[:4]
    faces = tuple(shop.pictures.get(tea.get("picture", ""), tea["name"][0]) for tea in deck)
    picture = artwork.shared_picture(shop.colours, faces)
    path = f"assets/{hashlib.sha256(picture).hexdigest()[:12]}/share.png"
    width, height = artwork.SHARED_SIZE
    properties = {
        "type": "website",
        "title": page["name"],
        "description": page["texts"]["description"],
        "url": page["url"],
        "image": page["url"].removesuffix("index.html") + path,
        "image:width": width,
        "image:height": height,
        "image:alt": page["texts"]["description"],
    }
    tags = [f'<meta property="og:{k}" content="{escape(str(v))}">' for k, v in properties.items()]
    tags.append('<meta name="twitter:card" content="summary_large_image">')
    return {path: picture, "poster.html": _poster(shop, faces).encode()}, "\n".join(tags)


def _poster(shop: Shop, faces: tuple[str, ...]) -> str:
    page, text, today = shop.page, catalogue.texts_of(shop.page), date.today()
    listed = rules.promotion.Promotion(page)
    to_come = [each for each in listed.rewards if today <= (each.until or today)]
    lines = []
    for offer in [*to_come[:TIERS_ON_A_POSTER], *filter(None, [listed.card])]:
        condition = offer.condition(page["pairs"], text)
        if offer.start:
            condition = text("offer_from", condition=condition, date=text.day(offer.start))
        parts = (("h2", offer.teaser), ("p", condition), ("small", offer.words.terms))
        lines.append("".join(f"<{tag}>{escape(words)}</{tag}>" for tag, words in parts if words))
    lines = lines or [f"<h2>{escape(text('description'))}</h2>"]
    plain = {
        "lang": page["lang"],
        "dir": page["direction"],
        "title": page["name"],
        "scan": text("poster_scan"),
        "url": page["url"],
        "accent": shop.colours.back,
    }
    return fill(
        POSTER.read_text("utf-8"),
        {key: escape(value) for key, value in plain.items()}
        | {
            "masthead": shop.masthead(dark=False),
            "offers": "".join(f"<li>{line}</li>" for line in lines),
            "cards": artwork.cards(shop.colours, faces),
            "qr": promotion.qr_code(page["url"]).svg_inline(omitsize=True, light="#fff"),
        },
    )
