"""Merges another copy of a player's records into their own.

A merge loses nothing that was earned, and repeating it changes nothing.
"""

from ..progress.results import Tally, improvements, read_best, read_tally, stored_best
from ..rewards.encoding import JOURNAL_KEYS, decode_journal, encode_journal
from ..storage.parsers import as_dict, checksum, is_count, unparsed
from ..storage.records import Records

# These records describe the storage that holds them.
NEVER_COPIED = {"phone", "folders", "inherited", "from_frame"}
KEYED_BY_DAY_OR_NAME = ("attempts", "dailies", "rivals", "options", "boards", "tickets", "won")


def merge_records(own: Records, theirs: Records) -> None:
    for key in theirs.keys() - NEVER_COPIED:
        _merge_record(own, key, theirs.read(key, unparsed))


def merge_changed_records(own: Records, theirs: Records, log_key: str) -> None:
    """Merges what has changed since the last call, so that cleared results do not come back."""
    merged_before, checksums = own.read(log_key, as_dict), {}
    for key in sorted(theirs.keys() - NEVER_COPIED):
        record = theirs.read(key, unparsed)
        checksums[key] = checksum(record)
        if checksums[key] != merged_before.get(key):
            _merge_record(own, key, record)
    own.put(log_key, checksums or None)


def _merge_record(own: Records, key: str, theirs: object) -> None:
    if theirs is not None:
        ours = own.read(key, unparsed)
        own.put(key, theirs if ours is None else _merged(key, ours, theirs))


def _merged(key: str, ours: object, theirs: object) -> object:
    kind = key.partition(":")[0]
    if key in JOURNAL_KEYS:
        return encode_journal(decode_journal(ours) | decode_journal(theirs))
    if is_count(ours) and is_count(theirs):
        return max(ours, theirs)
    if kind == "wins":
        return Tally(*map(max, read_tally(ours), read_tally(theirs)))._asdict()
    if kind == "best":
        return stored_best(read_best(ours) | improvements(read_best(ours), read_best(theirs)))
    if kind in KEYED_BY_DAY_OR_NAME:
        return as_dict(theirs) | as_dict(ours)
    if isinstance(ours, list) and isinstance(theirs, list):
        return [*(each for each in theirs if each not in ours), *ours]
    return ours
