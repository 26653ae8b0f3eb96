"""Decides which shop may take along the records that shops without an `id` share."""

from ..storage.parsers import as_texts
from ..storage.records import Records

ANY_FOLDER = "*"  # Format 1 did not note where it ran.


def may_inherit(own: Records, without_id: Records, folder: str) -> bool:
    folders = without_id.read("folders", as_texts) or [ANY_FOLDER]
    if own.keys("copied:without id"):
        return all(each in (folder, ANY_FOLDER) for each in folders)
    return folder in folders or ANY_FOLDER in folders
