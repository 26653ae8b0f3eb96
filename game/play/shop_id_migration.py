"""A shop that adds an `id` takes along what its customers earned under the keys without one.

The records are copied, since another shop on the origin may use them too.
"""

from ..storage.parsers import as_dict, as_texts
from ..storage.records import ReadableStorage, Records
from .merging import merge_changed_records

ANY_FOLDER = "*"  # The first release did not note where it ran.


def open_records(stored: ReadableStorage, shop_id: str, folder: str) -> Records:
    """Returns the records of the shop that runs in `folder`."""
    records = Records(stored, shop_id)
    if shop_id:
        _inherit(records, Records(stored), folder)
    elif folder not in (folders := _folders(records)):
        records.put("folders", [*folders, folder])
    return records


def _inherit(own: Records, without_id: Records, folder: str) -> None:
    folders = _folders(without_id)
    if own.read("inherited", as_dict):
        may_inherit = all(each in (folder, ANY_FOLDER) for each in folders)
    else:
        may_inherit = folder in folders or ANY_FOLDER in folders
    if may_inherit:
        merge_changed_records(own, without_id, "inherited")


def _folders(without_id: Records) -> list[str]:
    if folders := without_id.read("folders", as_texts):
        return folders
    return [ANY_FOLDER] if without_id.keys() else []
