"""Upgrades the content of an old transfer link."""

from typing import Any

from ..play.player import Player
from ..play.transfer import LINK_FORMAT, link_names
from ..rewards.encoding import to_rows
from . import journal, tickets
from .offer_names import FormerNames
from .records import with_known_offers


def upgrade_link(data: dict[str, Any], player: Player) -> dict[str, Any]:
    """A link's `version` is 1 in format 2, and 2 in formats 3 and 4."""
    if data.get("version") not in (1, 2):
        return data
    read = tickets.from_link if data["version"] == 1 else journal.from_old_rows
    known = player.wallet.whole_journal
    # A win that came without its offer is looked up again, since the offer may have come since.
    listed = frozenset(win for win in known.won if win.text_hash in dict(known.words))
    found = with_known_offers(read(data, FormerNames(player.shop)), known._replace(won=listed))
    shop = player.shop
    had_no_id = not shop["id"] or shop.get("had_no_id") or player.records.keys("copied:shared")
    if data.get("shop") == "" and had_no_id:
        data = data | {"shop": link_names(player)[0]}
    return data | to_rows(found) | {"version": LINK_FORMAT}
