"""Stored records and links enter the game here, and all that is old is upgraded on the way."""

from datetime import date

from .play import transfer
from .play.merging import merge_changed_records
from .play.player import Player
from .setup.page_data import PageData
from .storage.records import ReadableStorage, Records
from .upgrade.links import upgrade_link
from .upgrade.records import upgrade_records
from .upgrade.shared_records import upgrade_shared_records


def take_in_records(
    own: Records,
    stored: ReadableStorage,
    shop: PageData,
    address: str,
    today: date,
    frame_storage: ReadableStorage | None = None,
) -> None:
    """Adds to `own` whatever else this browser holds for the shop whose game is at `address`.

    `frame_storage` is a frame's own storage, if `stored` is that of the page around it.
    """
    upgrade_records(own, own, "own", shop, today)
    storages = {"": stored} if frame_storage is None else {"": stored, " in frame": frame_storage}
    for where, storage in storages.items():
        upgrade_shared_records(Records(storage), own, f"shared{where}", shop, address, today)
        if shop["id"]:  # A shop that adds an id takes along what was earned without one.
            merge_changed_records(own, Records(storage, address), f"address{where}")
    if frame_storage is not None:
        merge_changed_records(own, own.in_storage(frame_storage), "frame")
        upgrade_records(own.in_storage(frame_storage), own, "frame", shop, today)


def open_link(player: Player, address: str, today: date) -> transfer.TransferResult | None:
    """Merges a link into the records. Returns None if it is damaged, too long or another shop's."""
    return transfer.add_link(player, upgrade_link(transfer.unpack(address), player), today)
