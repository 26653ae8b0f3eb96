"""What a shop with a `url` gets for its launch: tags for shared links, and a poster."""

import hashlib
from datetime import date
from html import escape

from tea_memory import package, rules
from tea_memory.config import promotion
from tea_memory.config.shop import Shop
from tea_memory.images import artwork
from tea_memory.site.masthead import masthead
from tea_memory.site.templates import fill
from tea_memory.texts import catalogue

TIERS_ON_A_POSTER = 3
NO_POSTER = "There is no poster, since its QR code needs the game’s web address."
TAG = """<script src="{url}embed.js" data-game="{url}" async></script>
<noscript><a href="{url}index.html">{name}</a></noscript>"""


def address(shop: Shop) -> str:
    """Of the site's folder."""
    return shop.page["url"].removesuffix("index.html") or "https://YOUR-SITE/"


def editor_address(shop: Shop, folder: str = "") -> str:
    """`folder` is the site's address, where that is known by other means."""
    page = "index.html" if shop.page["url"].endswith("index.html") else ""
    return f"{folder or address(shop)}{shop.given.editor}/{page}"


def embed_tag(shop: Shop) -> str:
    return TAG.format(url=escape(address(shop)), name=escape(shop.page["name"]))


def faces_to_show(shop: Shop) -> tuple[str, ...]:
    deck = next(iter(shop.page["decks"].values()))[:4]
    return tuple(shop.pictures.get(tea.get("picture", ""), tea["name"][0]) for tea in deck)


def launch_files(shop: Shop, picture: bytes | None, today: date) -> tuple[dict[str, bytes], str]:
    """The files by path, and the tags for the head of the game's page."""
    page = shop.page
    if picture is None:
        return {}, ""
    path = f"assets/{hashlib.sha256(picture).hexdigest()[:12]}/share.png"
    width, height = artwork.SHARED_SIZE
    properties = {
        "type": "website",
        "title": page["name"],
        "description": page["texts"]["description"],
        "url": page["url"],
        "image": address(shop) + path,
        "image:width": width,
        "image:height": height,
        "image:alt": page["texts"]["description"],
    }
    tags = [f'<meta property="og:{k}" content="{escape(str(v))}">' for k, v in properties.items()]
    tags.append('<meta name="twitter:card" content="summary_large_image">')
    return {path: picture, "poster.html": poster(shop, today).encode()}, "\n".join(tags)


def poster(shop: Shop, today: date) -> str:
    page, text = shop.page, catalogue.texts_of(shop.page)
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
        package.text("site/poster.html"),
        {key: escape(value) for key, value in plain.items()}
        | {
            "masthead": masthead(shop, on_paper=True),
            "offers": "".join(f"<li>{line}</li>" for line in lines),
            "cards": artwork.cards(shop.colours, faces_to_show(shop)),
            "qr": promotion.qr_code(page["url"]).svg_inline(omitsize=True, light="#fff"),
        },
    )
