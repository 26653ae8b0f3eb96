"""Helpers for a shop's own page that contains the game."""

from pathlib import Path

from tea_memory.site.templates import fill
from tests.support.hosting import HOST_PAGE
from tests.support.page import HARNESS


def page_with(html):
    harness = f"<script>{HARNESS}</script><main>{html}</main>"
    return HOST_PAGE.replace(b"<main></main>", harness.encode())


def tag(game, attributes=""):
    return f'<script src="{game}embed.js" {attributes} async></script>'


def module(game, options=""):
    return f"""<div id="game"></div><script type="module">
        import MemoryGame from "{game}memory-game.js";
        MemoryGame(document.getElementById("game"), {{ lazy: true, {options} }})</script>"""


def loyalty_page(html, scheme="light", column="none"):
    """A shop's page with a sticky header, as a theme would make it."""
    template = (Path(__file__).parent / "loyalty.html").read_text("utf-8")
    game = f"<script>{HARNESS}</script>{html}"
    return fill(template, {"game": game, "scheme": scheme, "column": column}).encode()


def on_another_site(host):
    """The host's address under a name that is not of the same site as localhost."""
    return host.base.replace("localhost", "127.0.0.1")


def enter(page, *frames):
    page.driver.switch_to.default_content()
    for selector in frames or ["iframe[src]"]:
        page.driver.switch_to.frame(page.wait(lambda selector=selector: page.all(selector))[0])


def event_names(page):
    return [name for name, _ in page.events]
