"""The preview server, which reads the shop again whenever the game is asked for."""

import sys
import threading
from datetime import date
from html import escape
from pathlib import Path

from tea_memory.cli.load_shop import LoadedShop, read_prepared, read_shop, site_of
from tea_memory.cli.server import OwnHostOnly, Reply, Server, Site
from tea_memory.problems import FatalError
from tea_memory.schema.dates import in_words
from tea_memory.site.preview_scenes import scene_state, scenes
from tea_memory.site.sharing import NO_POSTER

BAR_STYLE = "margin:1rem;padding:.75rem;border:1px dashed;border-radius:.5rem;font-size:.875rem"


def print_warnings(shop: LoadedShop) -> None:
    for warning in shop.warnings:
        print(warning, file=sys.stderr)


def with_tools(shop: LoadedShop, day: date | None) -> Site:
    """The site, with the warnings and the links to each result screen under the game."""
    site = site_of(shop, preview=True)
    results = [scene_state(shop.page, scene) for scene in scenes(shop, shop.today)]
    links = {"./": "Play"} | {f"./?show={n}": each["title"] for n, each in enumerate(results)}
    if "pairs" in shop.page["games"]:
        links[f"counter.html?key={shop.config.counter_key}"] = "Counter"
    if "poster.html" in site:
        links["poster.html"] = "Poster"
    if shop.config.editor:
        links[f"{shop.config.editor}/"] = "Editor"
    of_day = f" of {in_words(day)}" if day else ""
    bar = (
        f'<nav lang="en" dir="ltr" aria-label="Preview" style="{BAR_STYLE}">'
        f"<b>Preview{of_day}.</b> Customers do not see this. "
        + " · ".join(f'<a href="{href}">{escape(title)}</a>' for href, title in links.items())
        + ("" if shop.public_address else f"<div>{NO_POSTER} Set url.</div>")
        + "".join(f"<div>⚠ {escape(warning)}</div>" for warning in shop.warnings)
        + "</nav></body>"
    )
    start, end = b"<title>", b"</body>"
    page = site["index.html"].replace(start, b'<script src="preview.js"></script>' + start, 1)
    tools = read_prepared().script(
        "preview.js", {"day": str(day) if day else None, "scenes": results}
    )
    return site | {"index.html": page.replace(end, bar.encode()), "preview.js": b"{" + tools + b"}"}


class PreviewServer(Server):
    def __init__(self, folder: Path, shop: LoadedShop, port: int, day: date | None = None) -> None:
        super().__init__(with_tools(shop, day), port, OwnHostOnly)
        self._folder, self._shop, self._day = folder, shop, day
        self._errors = ""
        self._lock = threading.Lock()

    def reply(self, path: str) -> Reply:
        if not path.startswith("/assets/"):
            with self._lock:
                self._reload_shop()
        if self._errors and path in ("/", "/index.html"):
            headers = {"Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store"}
            message = f"Please put this right, then reload.\n\n{self._errors}\n"
            return Reply(500, headers, message.encode(errors="replace"))
        return super().reply(path)

    def _reload_shop(self) -> None:
        try:
            shop = read_shop(self._folder, self._day)
        except (FatalError, OSError) as error:
            if str(error) != self._errors:
                print(error, file=sys.stderr)
            self._errors = str(error)
            return
        self._errors = ""
        if shop != self._shop:
            print_warnings(shop)
            self._shop, self.site = shop, with_tools(shop, self._day)
