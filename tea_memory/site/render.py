"""Put the prepared runtime and a shop together as the files of a site."""

import base64
import hashlib
import html
import json
import re
import tomllib
import zlib
from functools import partial
from typing import Any

from tea_memory import PREPARED
from tea_memory.config.checking import Shop
from tea_memory.config.colours import theme_css
from tea_memory.images.artwork import logo_icon
from tea_memory.images.icons import icon
from tea_memory.rules import records, rules, sizes
from tea_memory.site.headers import content_type, headers_file
from tea_memory.site.launch import launch_files
from tea_memory.site.templates import fill

SMALL_PICTURE, ROOM_IN_THE_INDEX = 5000, 48_000  # bytes, as data URLs
ICON_SIZES = (192, 512)
LOADER_TEXTS = (
    "fault_browser",
    "fault_download",
    "fault_embed",
    "fault_start",
    "offline_ready",
    "loading",
    "try_again",
)


def render(shop: Shop, preview: bool = False) -> dict[str, bytes]:
    """Every file of the site by its path. The same shop gives the same bytes."""
    site, files = _assets(shop)
    launch, sharing = launch_files(shop)
    theme_for = partial(theme_css, shop.colours, shop.back_picture)
    # Two shops on one page each keep their own colours.
    theme = _hash(theme_for("").encode())
    page = _page_values(shop, files, _text("page.css") + theme_for("html")) | {
        "theme": theme,
        "sharing": sharing,
    }
    shapes = (sizes.shape(2 * pairs) for pairs in range(1, rules.MAX_NAMES + 1))
    placeholder = re.search(r"<main.*?>(.*)</main>", _text("index.html"), re.DOTALL)
    assert placeholder
    loader = {
        "files": files,
        "config": tomllib.loads(_text("pyscript.toml")),
        "styles": _text("game.css") + theme_for(f'.tea-memory[data-theme="{theme}"]'),
        "absent": json.loads(_text("absent.json")),
        "theme": theme,
        "prefix": records.prefix_for(shop.page["id"]),
        "columns": [[shape["tall"], shape["wide"]] for shape in shapes],
        "placeholder": fill(placeholder[1].strip().replace(" style=", " data-style="), page),
        "games": shop.page["games"],
        "embedOrigins": shop.embed_origins,
        "languages": {
            lang: {key: each["texts"][key] for key in LOADER_TEXTS}
            | {"title": each["name"], "dir": each["direction"]}
            for lang, each in shop.pages.items()
        },
    }
    entries = {
        "memory-game.js": script("memory-game.js", loader),
        "manifest.webmanifest": _manifest(shop, files),
        "licences.txt": _text("licences.txt").encode(),
    }
    headers = headers_file(shop.embed_origins).encode()
    release = _hash(*entries.values(), _json(page), _text("index.html").encode(), headers)
    described = [_describe(path, data) for path, data in entries.items()]
    described.append({"path": "./", "type": content_type("a.html"), "marks": [release, "</html>"]})
    # A stored release asks for this list when one of its own such files has gone.
    fetched_later = {k: file for k, file in files.items() if "lang" in file or k == "pictures.json"}
    return site | launch | entries | _current_offers(shop) | {
        "index.html": fill(_text("index.html"), page | {"release": release}).encode(),
        "sw.js": script("sw.js", {"files": files, "entries": described, "preview": preview}),
        "embed.js": _embed_script(shop),
        "files.json": _json(fetched_later),
        "memory-game.d.ts": _text("memory-game.d.ts").encode(),
        "404.html": _text("404.html").encode(),
        "_headers": headers,
    }  # fmt: skip


def _current_offers(shop: Shop) -> dict[str, bytes]:
    """A stored release asks for these. Later releases must keep every key of version 1."""
    return {
        "offers.json" if page is shop.page else f"offers.{lang}.json": _json(
            {"version": 1, "rewards": page["rewards"], "stamps": page["stamps"]}
        )
        for lang, page in shop.pages.items()
    }


def _assets(shop: Shop) -> tuple[dict[str, bytes], dict[str, dict[str, Any]]]:
    """The content-hashed files by path, and their descriptions for the loader by name."""
    runtime = {path.name: path.read_bytes() for path in sorted((PREPARED / "runtime").iterdir())}
    icons = {f"icon-{size}.png": _icon(shop, size) for size in ICON_SIZES}
    site, index = _pictures(shop)
    # A shop with one language has no choice to name.
    pages = {f"shop.{lang}.json": page for lang, page in shop.pages.items()}
    pages = pages if len(pages) > 1 else {"shop.json": shop.page}
    # Pyodide and PyScript find their parts by name, so they share one hashed folder.
    folders = [
        runtime,
        icons,
        {"app.zip": (PREPARED / "app.zip").read_bytes()},
        {"indexeddb.js": (PREPARED / "indexeddb.js").read_bytes()},
        *({name: _json(page)} for name, page in pages.items()),
        {"pictures.json": _json(index)},
    ]
    files = {}
    for folder in folders:
        prefix = f"assets/{_hash(*folder.values())}/"
        for name, data in folder.items():
            site[prefix + name] = data
            files[name] = _describe(prefix + name, data)
    for name, page in pages.items():
        files[name] |= {"lang": page["lang"], "later": True, "optional": len(pages) > 1}
    for name in icons:  # CDNs re-encode PNG files, so these have no hash.
        files[name] = {"path": files[name]["path"], "later": True}
    for name in runtime.keys() & {"pyodide.rest.wasm", "python_rest.zst"}:
        files[name] |= {"later": True, "crc32": zlib.crc32(runtime[name])}
    files["indexeddb.js"] |= {"later": True, "optional": True}
    return site, files


def _pictures(shop: Shop) -> tuple[dict[str, bytes], dict[str, object]]:
    """The files, and the index. They are not named as images, which CDNs would re-encode."""
    site: dict[str, bytes] = {}
    index: dict[str, object] = {}
    room = ROOM_IN_THE_INDEX
    for key, url in shop.pictures.items():
        if len(url) <= min(room, SMALL_PICTURE):
            index[key], room = url, room - len(url)
        else:
            kind, _, encoded = url.removeprefix("data:").partition(";base64,")
            data = base64.b64decode(encoded)
            site[f"assets/{_hash(data)}/picture.bin"] = data
            index[key] = [_hash(data), len(data), kind]
    return site, index


def _icon(shop: Shop, size: int) -> bytes:
    from_logo = shop.large_logo and logo_icon(shop.large_logo, shop.colours, size)
    return from_logo or icon(shop.colours.back, size)


def _page_values(shop: Shop, files: dict[str, dict[str, Any]], styles: str) -> dict[str, str]:
    """What index.html's {{names}} stand for, as HTML."""
    shape = sizes.shape(2 * shop.page["pairs"])
    page = shop.page
    # Unseen, so that the placeholder's row of buttons wraps as the game's will.
    actions = ["new_game", *["todays_puzzle"] * ("daily" in page["modes"][1:]), "options"]
    actions += ["game_simon"] * (len(page["games"]) > 1)
    keys = ("description", "fault_download", "loading", "needs_javascript", "try_again")
    plain = {key: shop.page["texts"][key] for key in keys} | {
        "title": shop.page["name"],
        "lang": shop.page["lang"],
        "dir": shop.page["direction"],
        "background": shop.colours.light.background,
        "dark_background": shop.colours.dark.background,
        "icon": files["icon-192.png"]["path"],
        "shape": ";".join(f"--{name}:{value}" for name, value in shape.items()),
    }
    return {key: html.escape(str(value)) for key, value in plain.items()} | {
        "styles": styles,
        "masthead": shop.masthead(),
        "banner": '<div class="tm-banner"></div>' if page["rewards"] or page["stamps"] else "",
        "actions": "".join(
            f"<span>{html.escape(str(page['texts'][key]))}</span>" for key in actions
        ),
        "cells": '<span class="tm-cell"><span class="tm-card"></span></span>' * shape["cards"],
    }


def _manifest(shop: Shop, files: dict[str, dict[str, Any]]) -> bytes:
    icons = [
        {"src": files[f"icon-{size}.png"]["path"], "sizes": f"{size}x{size}", "type": "image/png"}
        for size in ICON_SIZES
    ]
    return _json(
        {
            "name": shop.page["name"],
            "description": shop.page["texts"]["description"],
            "lang": shop.page["lang"],
            "dir": shop.page["direction"],
            "start_url": "index.html" if shop.page["url"].endswith(".html") else "./",
            "scope": "./",
            "display": "standalone",
            "background_color": shop.colours.light.background,
            "theme_color": shop.colours.light.background,
            "icons": [*icons, icons[-1] | {"purpose": "maskable"}],
        }
    )


def _embed_script(shop: Shop) -> bytes:
    keys = ("fault_download", "fault_embed", "fault_sandbox", "open_game")
    release = {
        "url": shop.page["url"],
        "origins": shop.embed_origins,
        "languages": {
            lang: {key: page["texts"][key] for key in keys} | {"title": page["name"]}
            for lang, page in shop.pages.items()
        },
    }
    # In a block, so that RELEASE stays out of the host page's globals.
    return b"{" + script("embed.js", release) + b"}"


def _describe(path: str, data: bytes) -> dict[str, Any]:
    digest = hashlib.sha256(data).hexdigest()
    description = {"path": path, "type": content_type(path), "size": len(data), "sha256": digest}
    return description | ({"module": True} if path.endswith((".js", ".mjs")) else {})


def script(name: str, release: object) -> bytes:
    return b"const RELEASE=" + _json(release) + b";\n" + _text(name).encode()


def _text(name: str) -> str:
    return (PREPARED / name).read_text("utf-8")


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _hash(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:12]
