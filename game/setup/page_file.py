"""Reads the shop's file for the page. tea_memory/site/shop_files.py writes it.

Its offers are packed, so that no search engine or passer-by reads a code. A counter's own prize
has no words there: those are in a file that only the shop's tablet and the winner's link name.
"""

import json
from typing import Any, cast

from ..storage.parsers import as_text, unpacked
from .page_data import PageData

MAX_OFFERS = 20_000_000  # bytes, unpacked


def read_page_file(text: str, prize_files: str = "{}") -> PageData:
    """`prize_files` is the JSON of the counter's prizes that have been downloaded, by name."""
    page: dict[str, Any] = json.loads(text)
    page |= unpacked(page.pop("offers"), MAX_OFFERS)
    offers = {offer["id"]: offer for offer in page["rewards"]}
    for packed_prize in json.loads(prize_files).values():
        languages = unpacked(as_text(packed_prize) or "", MAX_OFFERS)
        prize = languages.get(page["lang"]) or next(iter(languages.values()), None)
        if prize and prize["id"] in offers and offers[prize["id"]]["where"] == "counter":
            offers[prize["id"]].update(prize)
    return cast(PageData, page)
