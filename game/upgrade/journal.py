"""Reads the journal of formats 3 and 4, from its records or from a link."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from ..days import days_later, read_day
from ..rewards.encoding import MAX_STORED, decode_days, from_rows
from ..rewards.journal import Journal, WinEntry
from ..rewards.offers import Repeat, read_ticket_text
from ..storage.parsers import as_list, as_text, unpacked
from ..storage.records import Records
from .offer_names import FormerNames, OldKey


def from_records(records: Records, names: FormerNames) -> Journal:
    data, matches = (
        unpacked(records.read(key, as_text) or "", MAX_STORED) for key in ("journal", "matches")
    )
    words = set()
    for row in as_list(data.get("words")):
        match row:
            case [fields, list(texts)] if (key := _key(fields)) and (
                valid := read_ticket_text(texts)
            ):
                words.add((key.text_hash, valid))
    journal = from_old_rows(data | {"matched": matches.get("matched")}, names)
    return journal._replace(words=frozenset(dict(sorted(words)).items()))


def from_old_rows(data: dict[str, Any], names: FormerNames) -> Journal:
    """Only the rows of wins have changed. A win's `series` becomes its serial."""
    matched = dict(_matches(data))
    won: set[WinEntry] = set()
    for row in as_list(data.get("won")):
        match row:
            case [str(series), fields, steps, details] if key := _key(fields):
                present = [series, key.name, key.text_hash, *_limit(series), "", steps, details]
                wins = from_rows({"won": [present]}).won
                for win in _kept_apart(wins) if key.limits_hash else wins:
                    own_key = matched.get((series, win.day), key)
                    won.add(win._replace(offer_id=names.offer_id(own_key, win.day)))
    return from_rows(data | {"won": []})._replace(won=frozenset(won))


def _kept_apart(series: frozenset[WinEntry]) -> Iterator[WinEntry]:
    """Format 3 took a once-only series for one ticket, and never for a copy of another."""
    for win in series:
        first = min(each.day for each in series) if win.repeat is Repeat.NEVER else None
        yield win._replace(since=days_later(win.day, 1) if win.day == first else first)


def _limit(series: str) -> tuple[Repeat, str]:
    """Reads "once NAME FIRST-DAY" and "daily NAME"."""
    if series.startswith("once "):
        return Repeat.NEVER, str(read_day(series.rpartition(" ")[2]))
    return Repeat.DAILY if series.startswith("daily ") else Repeat.ALWAYS, ""


def _matches(data: dict[str, Any]) -> Iterator[tuple[tuple[str, date], OldKey]]:
    """Yields the offers that format 4 had found for wins, those with a written id last."""
    found = []
    for row in as_list(data.get("matched")):
        match row:
            case [str(series), fields, steps] if key := _key(fields):
                if key.limits_hash and not key.is_written_id and key.name != key.code_hash:
                    # The win had no offer, so a later offer with its limits must not take it.
                    key = key._replace(name=key.text_hash, limits_hash=None)
                found += [((series, day), key) for day in decode_days(steps)]
    yield from sorted(found, key=lambda each: each[1].is_written_id)


def _key(fields: object) -> OldKey | None:
    match fields:
        case [str(name), bool(is_written_id), code, limits, wording]:
            return OldKey(name, is_written_id, as_text(code), as_text(limits), as_text(wording))
    return None
