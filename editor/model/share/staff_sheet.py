"""Renders the sheet for staff at the till. It has the codes, so it is not in the site."""

from collections.abc import Sequence
from datetime import date
from html import escape

from editor.model.publish.manifest import EarlierCode
from editor.model.share.codes import TillEntry, till_entries
from game.rewards.offers import Offer
from tea_memory.schema.dates import in_words
from tea_memory.shop.built_shop import BuiltShop
from tea_memory.shop.offers.descriptions import how_it_is_won
from tea_memory.site.templates import fill

ROWS_IN_FULL = 7  # More offers than this fit one page only as a short list.


def staff_sheet(
    template: str, shop: BuiltShop, today: date, earlier: Sequence[EarlierCode] = ()
) -> str:
    listed = till_entries(shop.offers, today, key=_prize_and_code)
    is_brief = len(listed) + len(earlier) > ROWS_IN_FULL
    now = [entry for entry in listed if (entry.first_day or today) <= today]
    rows, coming = (
        "".join(_row(entry, shop.page["pairs"], is_brief) for entry in entries)
        for entries in (now, listed[len(now) :])
    )
    plain = {
        "name": shop.page["name"],
        "accent": shop.colours.back,
        "today": in_words(today),
        "layout": "brief" if is_brief else "full",
    }
    escaped = {name: escape(words) for name, words in plain.items()}
    lists = {
        "offers": rows or "<li>There is no offer at present.</li>",
        "coming": coming or "<li>None is planned.</li>",
        "earlier": "".join(map(_earlier_row, earlier)) or "<li>None is known to this editor.</li>",
    }
    return fill(template, escaped | lists)


def _earlier_row(earlier: EarlierCode) -> str:
    lasts = (
        f"Valid until {in_words(earlier.last_day)} at the latest."
        if earlier.last_day
        else "No last day."
    )
    return _item(earlier.code, earlier.prize, lasts)


def _prize_and_code(offer: Offer) -> object:
    """The doors of a calendar that share a code are one row."""
    if offer.campaign and offer.only_day:
        return offer.campaign, offer.words.code or offer.words.message
    return offer.id


def _row(entry: TillEntry, pairs: int, is_brief: bool) -> str:
    first, *others = entry.offers
    undated = first._replace(start=None, until=None)
    how = "behind a calendar’s doors" if others else how_it_is_won(undated, pairs)
    note = entry.days if is_brief else f"{entry.days} Given {how}. {first.words.terms}"
    return _item(entry.code or "No code", entry.prize, note)


def _item(code: str, prize: str, note: str) -> str:
    about = f"<b>{escape(prize)}</b> <small>{escape(note)}</small>"
    return f"<li><code>{escape(code)}</code><div>{about}</div></li>"
