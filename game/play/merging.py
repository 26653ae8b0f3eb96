"""Merges another copy of a player's records into their own.

A merge loses nothing that was earned, and repeating it changes nothing.
"""

from ..progress.puzzle_stars import merged_months, read_months
from ..progress.results import Tally, improvements, read_best, read_tally, stored_best
from ..rewards.journal_store import JOURNAL_KEYS, merge_journal, read_whole
from ..storage.parsers import as_dict, checksum, is_count, unparsed
from ..storage.records import Records

KEYED_BY_DAY_OR_NAME = ("attempts", "dailies", "rivals", "options", "boards")
# How the keys of the records to merge begin. Any other describes the storage that holds it.
MERGED = (
    *JOURNAL_KEYS,
    *KEYED_BY_DAY_OR_NAME,
    "best:",
    "wins:",
    "game:",
    "counted",
    "met",
    "days_won",
    "puzzle_stars",
    "resume",
    "simon",
    "shape",
)


def merge_records(own: Records, theirs: Records) -> None:
    for key in _keys_to_merge(theirs):
        _merge_record(own, theirs, key)


def merge_changed_records(own: Records, theirs: Records, source: str) -> None:
    """Merges what has changed since the last call, so that cleared results do not come back."""
    merged_before, checksums = own.read(f"copied:{source}", as_dict), {}
    for key in _keys_to_merge(theirs):
        checksums[key] = checksum(theirs.read(key, unparsed))
        if checksums[key] != merged_before.get(key):
            _merge_record(own, theirs, key)
    own.put(f"copied:{source}", checksums or None)


def _keys_to_merge(records: Records) -> list[str]:
    return sorted(records.keys(MERGED))


def _merge_record(own: Records, theirs: Records, key: str) -> None:
    if key in JOURNAL_KEYS:
        merge_journal(own, read_whole(theirs))
    elif (record := theirs.read(key, unparsed)) is not None:
        ours = own.read(key, unparsed)
        own.put(key, record if ours is None else _merged(key, ours, record))


def _merged(key: str, ours: object, theirs: object) -> object:
    kind = key.partition(":")[0]
    if is_count(ours) and is_count(theirs):
        return max(ours, theirs)
    if kind == "puzzle_stars":
        return merged_months(read_months(ours), read_months(theirs))
    if kind == "wins":
        return Tally(*map(max, read_tally(ours), read_tally(theirs)))._asdict()
    if kind == "best":
        return stored_best(read_best(ours) | improvements(read_best(ours), read_best(theirs)))
    if kind in KEYED_BY_DAY_OR_NAME:
        return as_dict(theirs) | as_dict(ours)
    if isinstance(ours, list) and isinstance(theirs, list):
        return [*(each for each in theirs if each not in ours), *ours]
    return ours
