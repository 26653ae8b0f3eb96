"""Renders the sheet for staff at the till. It has the codes, so it is not in the site."""

from collections.abc import Sequence
from datetime import date
from html import escape

from editor.model.publish.manifest import EarlierCode
from game.rewards import offers
from tea_memory.schema.dates import in_words
from tea_memory.shop.built_shop import BuiltShop
from tea_memory.shop.offers.descriptions import how_it_is_won, how_long_it_lasts
from tea_memory.site.templates import fill

ROWS_IN_FULL = 7  # More offers than this fit one page only as a short list.


def staff_sheet(
    template: str, shop: BuiltShop, today: date, earlier: Sequence[EarlierCode] = ()
) -> str:
    # An offer that is over may still have tickets out.
    listed = [
        offer
        for offer in shop.offers
        if not offer.until or today <= (offer.last_day(offer.until) or today)
    ]
    is_brief = len(listed) + len(earlier) > ROWS_IN_FULL
    rows = "".join(_row(offer, shop.page["pairs"], is_brief) for offer in listed)
    plain = {
        "name": shop.page["name"],
        "accent": shop.colours.back,
        "today": in_words(today),
        "layout": "brief" if is_brief else "full",
    }
    escaped = {name: escape(words) for name, words in plain.items()}
    lists = {
        "offers": rows or "<li>There is no offer at present.</li>",
        "earlier": "".join(map(_earlier_row, earlier)) or "<li>None is known to this editor.</li>",
    }
    return fill(template, escaped | lists)


def _earlier_row(earlier: EarlierCode) -> str:
    lasts = f"Valid until {in_words(earlier.last_day)} at the latest." if earlier.last_day else ""
    return _item(earlier.code, earlier.prize, lasts)


def _row(offer: offers.Offer, pairs: int, is_brief: bool) -> str:
    how = f"Given {how_it_is_won(offer, pairs)}. {how_long_it_lasts(offer)} {offer.words.terms}"
    if is_brief:
        how = in_words(offer.start) if offer.start else ""
    return _item(offer.words.code or "No code", offer.words.message, how)


def _item(code: str, prize: str, note: str) -> str:
    about = f"<b>{escape(prize)}</b> <small>{escape(note)}</small>"
    return f"<li><code>{escape(code)}</code><div>{about}</div></li>"
