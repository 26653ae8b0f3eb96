"""A shop that adds an `id` takes along what its customers earned under the keys without one.

They are copied, since another shop on the origin may use them too. A copy of what was taken is
kept, so that whatever is earned there during a rollback can be added later.
"""

from ..progress.results import Tally, improvements, read_best, read_tally, stored_best
from ..rewards.encoding import JOURNAL_KEYS, decode_journal, encode_journal
from ..storage.parsers import as_dict, as_list, as_texts, checksum, is_count
from ..storage.records import Records

ANY_FOLDER = "*"  # The first release did not note where it ran.


def register_folder(without_id: Records, folder: str) -> None:
    """Note that the shop in `folder` uses the keys without an id."""
    folders = _folders(without_id)
    if folder not in folders:
        without_id.put("folders", [*folders, folder])


def copy_records(own: Records, without_id: Records, folder: str) -> None:
    folders, copied = _folders(without_id), own.read("inherited", as_dict)
    if copied:
        may_inherit = all(each in (folder, ANY_FOLDER) for each in folders)
    else:
        may_inherit = folder in folders or ANY_FOLDER in folders
    if not may_inherit:
        return
    copies: dict[str, object] = {}
    for key in sorted(without_id.keys() - {"folders"}):
        theirs = without_id.read(key, _unparsed)
        # A union needs no copy, and the journal is the one large record.
        copies[key] = checksum(theirs) if key in JOURNAL_KEYS else theirs
        if theirs is not None and copies[key] != copied.get(key):
            own.put(key, _merged(key, own.read(key, _unparsed), theirs, copied.get(key)))
    own.put("inherited", copies or None)


def _unparsed(stored: object) -> object:
    return stored


def _folders(without_id: Records) -> list[str]:
    if folders := without_id.read("folders", as_texts):
        return folders
    return [ANY_FOLDER] if without_id.keys() else []


def _merged(key: str, ours: object, theirs: object, before: object) -> object:
    """Returns our record, with what theirs has gained since `before`."""
    if key in JOURNAL_KEYS:
        return encode_journal(decode_journal(ours) | decode_journal(theirs))
    if key.startswith("wins:"):
        counts = zip(read_tally(theirs), read_tally(before), strict=True)
        gained = Tally(*(max(0, now - then) for now, then in counts))
        return read_tally(ours).plus(gained)._asdict()
    if is_count(ours) and is_count(theirs):
        return max(ours, theirs)
    if key.startswith("best:") and isinstance(theirs, dict):
        return stored_best(read_best(ours) | improvements(read_best(ours), read_best(theirs)))
    if isinstance(theirs, list):
        return [*as_list(ours), *(x for x in theirs if x not in as_list(ours) + as_list(before))]
    if isinstance(theirs, dict) and key != "reward":
        return as_dict(ours) | {k: v for k, v in theirs.items() if as_dict(before).get(k) != v}
    return theirs
