"""A shop's own page, around the game."""

from tests.support.hosting import HOST_PAGE
from tests.support.page import KIT


def page_with(html):
    kit = f"<script>{KIT}</script><main>{html}</main>"
    return HOST_PAGE.replace(b"<main></main>", kit.encode())


def heard(page):
    return [name for name, _ in page.events]
