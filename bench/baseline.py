"""The sites that the game is compared with."""

import tempfile
from functools import cache
from pathlib import Path

from tea_memory.cli.server import Site
from tests.support.releases import released_site
from tools.browsers import REPO

BASELINE_COMMIT = "9c429f7"


@cache
def baseline_site() -> Site:
    with tempfile.TemporaryDirectory() as scratch:
        return dict(released_site(BASELINE_COMMIT, REPO / "shop", Path(scratch) / "site"))


def plain_buttons(count: int) -> Site:
    """Unstyled buttons that show a name when tapped, in JavaScript. No page can do less."""
    buttons = "<button onclick=\"this.textContent = 'Assam'\">Card</button>" * count
    head = '<!doctype html><meta name="viewport" content="width=device-width">'
    page = f"{head}<main>{buttons}</main><footer>Ready</footer>"
    return {"index.html": page.encode(), "offers.json": b"{}"}
