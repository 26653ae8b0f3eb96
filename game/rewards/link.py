"""Carry stamps, tickets and bests to another phone, in a link.

Anyone can write such a link. So it only names offers and days, and the words come from the shop.
"""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from typing import Any, Literal

from ..days import days_later, is_day
from ..player import Player
from ..progress.ledger import CATEGORIES
from ..progress.results import read_best
from ..storage.stored import as_dict, as_list, is_count
from . import tickets

MAX_LINK, MAX_UNPACKED = 6000, 40_000
MAX_TICKETS, MAX_STAMPS, MAX_PAIRS, LINKS_REMEMBERED = 40, 100, 200, 50

Outcome = Literal["added", "partly", "nothing_new", "refused"]


def pack(player: Player, today: str) -> str:
    ledger, wallet = player.ledger, player.ledger.wallet
    held = wallet.tickets(today)[:MAX_TICKETS]
    data = {
        "version": 1,
        "shop": wallet.shop["id"],
        "stamps": wallet.stamps,
        "tickets": [[t.id, t.offer, t.won, t.used, t.days, t.expires] for t in held],
        "bests": [[c, n, ledger.best(c, n)] for c in CATEGORIES for n in ledger.sizes_played(c)],
        "simon": ledger.best_round,
    }
    packed = b2a_base64(zlib.compress(json.dumps(data).encode(), 9), newline=False)
    return packed.decode().replace("+", "-").replace("/", "_").rstrip("=")


def unpack(player: Player, packed: str, today: str) -> Outcome:
    data, records = _decode(packed), player.records
    if data.get("version") != 1 or data.get("shop") not in ("", player.ledger.wallet.shop["id"]):
        return "refused"
    mark, opened = zlib.crc32(json.dumps(data).encode()), as_list(records.get("moved"))
    if mark in opened:
        return "nothing_new"
    before = dict(records.changes)
    _merge(player, data, today)
    outcome: Outcome = "nothing_new" if records.changes == before else "added"
    named = (row[1:4] for row in as_list(data.get("tickets")) if len(as_list(row)) > 3)
    listed = [offer["id"] for offer in tickets.offers_of(player.ledger.wallet.shop)]
    if any(offer not in listed and not used for offer, _, used in named):
        outcome = "partly"
    records.put("moved", [*opened, mark][-LINKS_REMEMBERED:])
    return outcome


def _decode(packed: str) -> dict[str, Any]:
    if len(packed) > MAX_LINK:
        return {}
    try:
        raw = a2b_base64(packed.replace("-", "+").replace("_", "/") + "==")
        stream = zlib.decompressobj()
        data = as_dict(json.loads(stream.decompress(raw, MAX_UNPACKED)))
    except (ValueError, RecursionError, zlib.error):
        return {}
    return data if stream.eof else {}


def _merge(player: Player, data: dict[str, Any], today: str) -> None:
    ledger, wallet = player.ledger, player.ledger.wallet

    def is_past(day: object) -> bool:
        return is_day(day) and day <= days_later(today, 1)  # It may be tomorrow over there.

    for row in as_list(data.get("tickets"))[:MAX_TICKETS]:
        match row:
            case [str(id), str(offer_id), str(won), str(used), str(days), str(expires)]:
                offer = tickets.find_offer(wallet.shop, offer_id, won)
                if offer and len(id) < 40 and is_past(won) and (not used or is_day(used)):
                    card = " ".join(filter(is_day, days.split()[: offer["days"]]))
                    ticket = tickets.issue(id, offer, won, card)._replace(used=used)
                    if is_day(expires) and expires <= tickets.issue(id, offer, today).expires:
                        ticket = ticket._replace(expires=expires)
                    wallet.merge(ticket, offer, today)
    wallet.add_stamps(dict.fromkeys(filter(is_past, as_list(data.get("stamps"))[:MAX_STAMPS])))
    wallet.cash_full_cards(today)
    for row in as_list(data.get("bests"))[: 10 * len(CATEGORIES)]:
        match row:
            case [str(category), pairs, best] if category in CATEGORIES and is_count(pairs):
                marks = read_best(best)
                if 0 < pairs <= MAX_PAIRS and "moves" in marks and marks["moves"]["value"] >= pairs:
                    ledger.enter_best(category, pairs, marks)
    if is_count(reached := data.get("simon")) and reached:
        ledger.enter_round(reached)
