"""Stored records and links enter the game here, and all that is old is upgraded on the way."""

from datetime import date

from .play import transfer
from .play.merging import merge_changed_records
from .play.player import Player
from .setup.page_data import PageData
from .storage.parsers import as_texts
from .storage.records import ReadableStorage, Records
from .upgrade.links import upgrade_link
from .upgrade.records import upgrade_records
from .upgrade.shared_records import may_inherit


def take_in_records(
    own: Records,
    stored: ReadableStorage,
    shop: PageData,
    folder: str,
    today: date,
    frame_storage: ReadableStorage | None = None,
) -> None:
    """Adds to `own` whatever else this browser holds for the shop that runs in `folder`.

    `frame_storage` is a frame's own storage, if `stored` is that of the page around it.
    """
    upgrade_records(own, own, "own", shop, today)
    others = {}
    if not shop["id"] and folder not in (folders := own.read("folders", as_texts)):
        own.put("folders", [*folders, folder])
    elif shop["id"] and may_inherit(own, Records(stored), folder):
        others["without id"] = Records(stored)
    if frame_storage is not None:
        others["frame"] = Records(frame_storage, shop["id"])
    for source, theirs in others.items():
        merge_changed_records(own, theirs, source)
        upgrade_records(theirs, own, source, shop, today)


def open_link(player: Player, address: str, today: date) -> transfer.TransferResult | None:
    """Merges a link into the records. Returns None if it is damaged, too long or another shop's."""
    return transfer.add_link(player, upgrade_link(transfer.unpack(address), player), today)
