"""A shop that adds an `id` takes along what its customers earned under the keys without one.

They are copied, since another shop on the origin may use them too. A copy of what was taken is
kept, so that whatever is earned there during a rollback can be added later.
"""

from typing import Any

from .progress.results import improvements, read_best, read_tally
from .storage.records import Records
from .storage.stored import as_dict, as_list, is_count

ANY_FOLDER = "*"  # The first release did not note where it ran.


def sign(plain: Records, folder: str) -> None:
    """Note that the shop in `folder` uses the keys without an id."""
    folders = _folders(plain)
    if folder not in folders:
        plain.put("folders", [*folders, folder])


def inherit(own: Records, plain: Records, folder: str) -> None:
    folders, taken = _folders(plain), own.get("inherited")
    if taken is None:
        may_inherit = folder in folders or ANY_FOLDER in folders
    else:
        may_inherit = all(each in (folder, ANY_FOLDER) for each in folders)
    if not may_inherit:
        return
    found = {key: plain.get(key) for key in plain.keys() - {"folders"}}
    for key, theirs in found.items():
        before = as_dict(taken).get(key)
        if theirs is not None and theirs != before:
            own.put(key, _joined(key, own.get(key), theirs, before))
    own.put("inherited", found or None)


def _folders(plain: Records) -> list[str]:
    return as_list(plain.get("folders")) or ([ANY_FOLDER] if plain.keys() else [])


def _joined(key: str, ours: Any, theirs: Any, before: Any) -> Any:
    """Our record, with what theirs has gained since `before`."""
    if key.startswith("wins:"):
        ours, theirs, before = map(read_tally, (ours, theirs, before))
        return {side: ours[side] + max(0, theirs[side] - before[side]) for side in ours}
    if is_count(ours) and is_count(theirs):
        return max(ours, theirs)
    if key.startswith("best:") and isinstance(theirs, dict):
        return read_best(ours) | improvements(read_best(ours), read_best(theirs))
    if isinstance(theirs, list):
        return [*as_list(ours), *(x for x in theirs if x not in as_list(ours) + as_list(before))]
    if isinstance(theirs, dict) and key != "reward":
        return as_dict(ours) | {k: v for k, v in theirs.items() if as_dict(before).get(k) != v}
    return theirs
