"""Helpers for a shop's own page that contains the game."""

from tests.support.hosting import HOST_PAGE
from tests.support.page import HARNESS


def page_with(html):
    harness = f"<script>{HARNESS}</script><main>{html}</main>"
    return HOST_PAGE.replace(b"<main></main>", harness.encode())


def event_names(page):
    return [name for name, _ in page.events]
