"""The addresses, embed tag, link previews and poster with which a shop shares its game."""

import hashlib
from datetime import date
from html import escape

from tea_memory.images import artwork
from tea_memory.shop.built_shop import BuiltShop
from tea_memory.site.announcement import Announcement, coming_campaigns, usual_campaign
from tea_memory.site.poster import poster

NO_POSTER = "There is no poster, since its QR code needs the game’s web address."
TAG = """<script data-cfasync="false" src="{url}embed.js" data-game="{url}" async></script>
<noscript><a href="{url}index.html">{name}</a></noscript>"""


def address(shop: BuiltShop) -> str:
    """The address of the site's folder."""
    return shop.page["url"].removesuffix("index.html") or "https://YOUR-SITE/"


def editor_address(shop: BuiltShop, folder: str = "") -> str:
    """The editor's address. `folder` is the site's address, if that is known without `url`."""
    page = "index.html" if shop.page["url"].endswith("index.html") else ""
    return f"{folder or address(shop)}{shop.config.editor}/{page}"


def counter_address(shop: BuiltShop) -> str:
    key = shop.config.counter_key
    return f"{address(shop)}counter.html" + (f"?key={key}" if key else "")


def embed_tag(shop: BuiltShop) -> str:
    return TAG.format(url=escape(address(shop)), name=escape(shop.page["name"]))


def sharing_files(
    shop: BuiltShop, picture: bytes | None, today: date
) -> tuple[dict[str, bytes], str]:
    """Returns the posters and share image by path, and the tags for the page's head."""
    page = shop.page
    campaigns = {f"poster-{each.id}.html": each for each in coming_campaigns(shop, today)}
    subjects = {"poster.html": usual_campaign(shop, today), **campaigns}
    posters = {
        path: poster(Announcement(shop, today, campaign)).encode()
        for path, campaign in subjects.items()
        if shop.public_address
    }
    if picture is None:
        return posters, ""
    path = f"assets/{hashlib.sha256(picture).hexdigest()[:12]}/share.png"
    width, height = artwork.SHARE_IMAGE_SIZE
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
    return {path: picture} | posters, "\n".join(tags)
