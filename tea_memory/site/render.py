"""Combines the prepared runtime and a shop into the files of a site."""

import base64
import html
import json
import re
import tomllib
from datetime import date
from functools import lru_cache, partial
from typing import NamedTuple

from game.days import days_later
from game.pairs import rules
from game.setup import sizes
from game.setup.buttons import first_visit_buttons
from game.setup.campaigns import look_on
from game.storage import records
from tea_memory.colours import theme_css
from tea_memory.images.looks import look_css
from tea_memory.images.pipeline import IconJob, ImagePipeline, ShareImageJob
from tea_memory.shop.built_shop import LARGE_LOGO, BuiltShop
from tea_memory.site.headers import content_type, headers_file
from tea_memory.site.masthead import masthead
from tea_memory.site.poster import faces_to_show
from tea_memory.site.prepared import (
    Descriptions,
    PreparedFiles,
    Site,
    as_assets,
    as_json,
    describe,
    short_hash,
)
from tea_memory.site.sharing import sharing_files
from tea_memory.site.shop_files import OFFERS_FORMAT, offers_files, page_file, prize_files
from tea_memory.site.templates import fill

MAX_INLINE_PICTURE, MAX_INLINE_TOTAL = 5000, 48_000  # bytes, as data URLs
# The page is painted before the loader can tell the day's look.
PLAIN_BACKS = ".tm-placeholder:not([data-look]){--tm-back-picture:none!important}"
ICON_SIZES = (192, 512)
LOADER_TEXTS = (
    "fault_browser",
    "fault_download",
    "fault_embed",
    "fault_file",
    "fault_start",
    "fault_wasm",
    "offline_ready",
    "loading",
    "try_again",
)


class SiteImages(NamedTuple):
    icons: dict[str, bytes]  # by name
    shared: bytes | None  # the share image, for a shop with a `url`


def site_image_jobs(shop: BuiltShop) -> list[IconJob | ShareImageJob]:
    icons = [IconJob(shop.images.get(LARGE_LOGO), shop.colours, size) for size in ICON_SIZES]
    return (
        [*icons, ShareImageJob(shop.colours, faces_to_show(shop), shop.images.get(("logo",)))]
        if shop.page["url"]
        else [*icons]
    )


async def draw_site_images(shop: BuiltShop, pipeline: ImagePipeline) -> SiteImages:
    encoded = [image.data for image in await pipeline.all(site_image_jobs(shop))]
    icons = {f"icon-{size}.png": data for size, data in zip(ICON_SIZES, encoded, strict=False)}
    return SiteImages(icons, encoded[-1] if shop.page["url"] else None)


def render(
    shop: BuiltShop,
    site_images: SiteImages,
    prepared: PreparedFiles,
    today: date,
    preview: bool = False,
) -> Site:
    """Returns every file of the game. The same shop gives the same bytes."""
    site, files = _assets(shop, site_images, prepared)
    shared_files, sharing = sharing_files(shop, site_images.shared, today)
    back = shop.images.get(("card_back",))
    theme_for = partial(theme_css, shop.colours, back.url if back else None)
    # Two shops on one page each keep their own colours.
    theme = short_hash(theme_for("").encode())
    own_game = f'.tea-memory[data-theme="{theme}"]'
    looks = sorted({campaign.look for campaign in shop.campaigns if campaign.look})
    look_styles = "".join(look_css(look, shop.colours, own_game) for look in looks)
    page_styles = prepared.text("page.css") + theme_for("html") + (PLAIN_BACKS if looks else "")
    page = _page_values(shop, files, page_styles) | {
        "theme": theme,
        "sharing": sharing,
    }
    shapes = (sizes.shape(2 * pairs) for pairs in range(1, rules.MAX_NAMES + 1))
    placeholder = re.search(r"<main.*?>(.*)</main>", prepared.text("index.html"), re.DOTALL)
    assert placeholder
    loader = {
        "files": files,
        "config": tomllib.loads(prepared.text("pyscript.toml")),
        "styles": prepared.text("game.css") + theme_for(own_game) + look_styles,
        "looks": _days_of_looks(shop),
        "absent": json.loads(prepared.text("absent.json")),
        "offersFormat": OFFERS_FORMAT,
        "theme": theme,
        "scheme": shop.config.theme,
        "prefix": records.prefix_for(shop.page["id"] or records.ADDRESS),
        "columns": [[shape["tall"], shape["wide"]] for shape in shapes],
        "placeholder": fill(placeholder[1].strip().replace(" style=", " data-style="), page),
        "games": shop.page["games"],
        "modes": shop.page["modes"],
        "embedOrigins": shop.config.embed_origins,
        "languages": {
            lang: {key: each["texts"][key] for key in LOADER_TEXTS}
            | {"title": each["name"], "dir": each["direction"]}
            for lang, each in shop.pages.items()
        },
    }
    first_page = "index.html" if shop.page["url"].endswith(".html") else "./"
    entries = {
        "memory-game.js": prepared.script("memory-game.js", loader),
        "manifest.webmanifest": _manifest(shop, files, first_page),
        "licences.txt": prepared.text("licences.txt").encode(),
    }
    headers = headers_file(prepared.text("netlify.toml"), shop.config.embed_origins).encode()
    release = short_hash(
        *entries.values(), as_json(page), prepared.text("index.html").encode(), headers
    )
    described = [describe(path, data) for path, data in entries.items()]
    described.append({"path": "./", "type": content_type("a.html"), "marks": [release, "</html>"]})
    worker = {"files": files, "entries": described, "preview": preview}
    index = fill(prepared.text("index.html"), page | {"release": release})
    other_files = {
        "index.html": index.encode(),
        # Safari keeps the first manifest that it sees, so the counter needs a page of its own.
        "counter.html": index.replace('href="manifest.', 'href="counter.', 1).encode(),
        # With no start_url, a home-screen icon opens the tablet's own address, with its key.
        "counter.webmanifest": _manifest(shop, files, None),
        "sw.js": prepared.script("sw.js", worker),
        "embed.js": _embed_script(shop, prepared),
        "memory-game.d.ts": prepared.text("memory-game.d.ts").encode(),
        "404.html": prepared.text("404.html").encode(),
        "_headers": headers,
    }
    return site | shared_files | entries | offers_files(shop) | prize_files(shop) | other_files


def _days_of_looks(shop: BuiltShop) -> list[list[str]]:
    """Returns each run of days that has one look, as its first day, last day and look."""
    runs: list[list[str]] = []
    for day in sorted({day for each in shop.campaigns if each.look for day in each.days}):
        look = look_on(shop.campaigns, day)
        if runs and runs[-1][1:] == [str(days_later(day, -1)), look]:
            runs[-1][1] = str(day)
        else:
            runs.append([str(day), str(day), look])
    return runs


def _assets(
    shop: BuiltShop, site_images: SiteImages, prepared: PreparedFiles
) -> tuple[Site, Descriptions]:
    photos, index = _pictures(shop)
    # A shop with one language needs no language in the file's name.
    pages = {f"shop.{lang}.json": page for lang, page in shop.pages.items()}
    pages = pages if len(pages) > 1 else {"shop.json": shop.page}
    site, files = as_assets(
        site_images.icons,
        *({name: page_file(page)} for name, page in pages.items()),
        {"pictures.json": as_json(index)},
    )
    for name, page in pages.items():
        files[name] |= {"lang": page["lang"], "later": True, "optional": len(pages) > 1}
    for name in site_images.icons:  # CDNs re-encode PNG files, so these have no hash.
        files[name] = {"path": files[name]["path"], "later": True}
    runtime, runtime_files = prepared.assets
    return runtime | photos | site, runtime_files | files


def _pictures(shop: BuiltShop) -> tuple[Site, dict[str, object]]:
    """Returns the picture files and their index. They end in .bin, since CDNs re-encode images."""
    site: Site = {}
    index: dict[str, object] = {}
    room = MAX_INLINE_TOTAL
    for key, url in shop.pictures.items():
        if len(url) <= min(room, MAX_INLINE_PICTURE):
            index[key], room = url, room - len(url)
        else:
            kind, data, digest = _unpacked(url)
            site[f"assets/{digest}/picture.bin"] = data
            index[key] = [digest, len(data), kind]
    return site, index


@lru_cache(maxsize=512)
def _unpacked(url: str) -> tuple[str, bytes, str]:
    kind, _, encoded = url.removeprefix("data:").partition(";base64,")
    data = base64.b64decode(encoded)
    return kind, data, short_hash(data)


def _page_values(shop: BuiltShop, files: Descriptions, styles: str) -> dict[str, str]:
    """The HTML for each of index.html's {{names}}."""
    shape = sizes.shape(2 * shop.page["pairs"])
    page = shop.page
    dark = shop.colours.light if shop.config.theme == "light" else shop.colours.dark
    # Unseen, so that the placeholder's row of buttons wraps as the game's will.
    actions = first_visit_buttons(page["games"], page["modes"])
    keys = ("description", "fault_start", "loading", "needs_javascript", "try_again")
    plain = {key: shop.page["texts"][key] for key in keys} | {
        "title": shop.page["name"],
        "lang": shop.page["lang"],
        "dir": shop.page["direction"],
        "scheme": shop.config.theme,
        "background": shop.usual_palette.background,
        "dark_background": dark.background,
        "icon": files["icon-192.png"]["path"],
        "shape": ";".join(f"--{name}:{value}" for name, value in shape.items()),
    }
    return {key: html.escape(str(value)) for key, value in plain.items()} | {
        "styles": styles,
        "masthead": masthead(shop),
        "banner": f'<div class="tm-banner" data-more-lines="{int(bool(page["stamps"]))}"></div>'
        if shop.promotion.offers_here or shop.config.closed
        else "",
        "actions": "".join(
            f"<span>{html.escape(str(page['texts'][key]))}</span>" for key in actions
        ),
        "cells": '<span class="tm-cell"><span class="tm-card"></span></span>' * shape["cards"],
    }


def _manifest(shop: BuiltShop, files: Descriptions, start_url: str | None) -> bytes:
    icons = [
        {"src": files[f"icon-{size}.png"]["path"], "sizes": f"{size}x{size}", "type": "image/png"}
        for size in ICON_SIZES
    ]
    return as_json(
        {
            "name": shop.page["name"],
            "description": shop.page["texts"]["description"],
            "lang": shop.page["lang"],
            "dir": shop.page["direction"],
            **({"start_url": start_url} if start_url else {}),
            "scope": "./",
            "display": "standalone",
            "background_color": shop.usual_palette.background,
            "theme_color": shop.usual_palette.background,
            "icons": [*icons, icons[-1] | {"purpose": "maskable"}],
        }
    )


def _embed_script(shop: BuiltShop, prepared: PreparedFiles) -> bytes:
    keys = ("fault_download", "fault_embed", "fault_sandbox", "fault_start", "open_game")
    release: dict[str, object] = {
        "url": shop.page["url"],
        "origins": shop.config.embed_origins,
        "prefix": records.prefix_for(shop.page["id"] or records.ADDRESS),
        "scheme": shop.config.theme,
        "modes": shop.page["modes"],
        "languages": {
            lang: {key: page["texts"][key] for key in keys} | {"title": page["name"]}
            for lang, page in shop.pages.items()
        },
    }
    # Each shop's element has a name of its own, since several may share a page.
    release["element"] = f"tea-memory-{short_hash(as_json(release), prepared.files['embed.js'])}"
    # The braces keep RELEASE out of the host page's globals.
    return b"{" + prepared.script("embed.js", release) + b"}"
