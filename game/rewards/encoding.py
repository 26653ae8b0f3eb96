"""Encodes the journal as rows of JSON, for storage and for a link.

Each day is written as its distance from another. The rows of daily play are then all alike, and
years of them compress to a few kilobytes. A damaged row is passed over, and the others are read.
"""

from collections.abc import Iterable, Iterator
from datetime import date
from itertools import accumulate, groupby
from typing import Any

from ..days import MINUTES_IN_A_DAY, days_later
from ..storage.parsers import as_list, as_text, packed, unpacked
from ..storage.records import Records
from .identity import OfferKey
from .journal import Journal, MatchEntry, UseEntry, WinEntry
from .offers import read_ticket_text

JOURNAL_KEYS = ("journal", "matches")
MAX_STORED = 20_000_000  # bytes, unpacked
CACHE_SIZE = 8


# The latest journals by their text, since each tap reads one and years of it are slow to parse.
_cached: dict[str, Journal] = {}


def read_journal(records: Records) -> Journal:
    matched = records.read("matches", decode_journal).matched
    return records.read("journal", decode_journal)._replace(matched=matched)


def write_journal(records: Records, journal: Journal) -> None:
    """The matches have their own record, since version 3 would drop them during a rollback."""
    parts = journal._replace(matched=frozenset()), Journal(matched=journal.matched)
    for key, part in zip(JOURNAL_KEYS, parts, strict=True):
        if part != records.read(key, decode_journal):
            records.put(key, encode_journal(part))


def encode_journal(journal: Journal) -> str | None:
    if journal == Journal():
        return None
    words = sorted(([key, words] for key, words in journal.words), key=repr)
    text = packed(to_rows(journal) | {"words": words})
    _cache(text, journal)
    return text


def decode_journal(stored: object) -> Journal:
    text = as_text(stored) or ""
    if text not in _cached:
        _cache(text, _unpacked_journal(text))
    return _cached[text]


def _cache(text: str, journal: Journal) -> None:
    _cached[text] = journal
    if len(_cached) > CACHE_SIZE:
        del _cached[next(iter(_cached))]


def _unpacked_journal(text: str) -> Journal:
    data, words = unpacked(text, MAX_STORED), set()
    for row in as_list(data.get("words")):
        match row:
            case [fields, list(texts)] if (key := _key(fields)) and (
                valid := read_ticket_text(texts)
            ):
                words.add((key, valid))
    return from_rows(data)._replace(words=frozenset(words))


def to_rows(journal: Journal) -> dict[str, Any]:
    won, used = [], []
    by_series: dict[tuple[str, OfferKey], list[WinEntry]] = {}
    for win in journal.won:
        by_series.setdefault((win.series, win.offer), []).append(win)
    for series, key in sorted(by_series, key=repr):
        wins = sorted(by_series[series, key], key=lambda win: (win.day, win.last_day or date.max))
        details = [[_gap(w.day, w.last_day), *(_gap(w.day, s) for s in w.stamps)] for w in wins]
        won.append([series, key, _encode_days(win.day for win in wins), details])
    in_order = sorted(journal.used, key=lambda use: (*use[:3], use.time or 0))
    for series, same in groupby(in_order, lambda use: use.series):
        uses = list(same)
        moments = [[_gap(use.won, use.day), use.time] for use in uses]
        used.append([series, _encode_days(use.won for use in uses), moments])
    stamped = _encode_days(sorted(journal.stamped))
    wrong_clock_days = _encode_days(sorted(journal.wrong_clock_days))
    rows = {"won": won, "used": used, "stamped": stamped, "doubted": wrong_clock_days}
    return rows | {"matched": _match_rows(journal.matched)}


def _match_rows(matches: Iterable[MatchEntry]) -> list[object]:
    days: dict[tuple[str, OfferKey], list[date]] = {}
    for match in matches:
        days.setdefault((match.series, match.offer), []).append(match.won)
    return [[*row, _encode_days(sorted(days[row]))] for row in sorted(days, key=repr)]


def from_rows(data: dict[str, Any]) -> Journal:
    return Journal(
        won=frozenset(win for row in as_list(data.get("won")) for win in _wins(row)),
        used=frozenset(use for row in as_list(data.get("used")) for use in _uses(row)),
        stamped=frozenset(_decode_days(data.get("stamped"))),
        wrong_clock_days=frozenset(_decode_days(data.get("doubted"))),
        matched=frozenset(each for row in as_list(data.get("matched")) for each in _matches(row)),
    )


def _matches(row: object) -> Iterator[MatchEntry]:
    match row:
        case [str(series), fields, steps] if key := _key(fields):
            yield from (MatchEntry(series, day, key) for day in _decode_days(steps))


def _wins(row: object) -> Iterator[WinEntry]:
    match row:
        case [str(series), fields, steps, list(details)] if key := _key(fields):
            for day, detail in zip(_decode_days(steps), details, strict=False):
                match detail:
                    case [int() | None as valid_for, *gaps]:
                        last_day = None if valid_for is None else days_later(day, valid_for)
                        stamps = tuple(days_later(day, gap) for gap in gaps if type(gap) is int)
                        yield WinEntry(series, day, key, last_day, stamps)


def _uses(row: object) -> Iterator[UseEntry]:
    match row:
        case [str(series), steps, list(moments)]:
            for won, moment in zip(_decode_days(steps), moments, strict=False):
                match moment:
                    case [int(gap), time]:
                        is_time = type(time) is int and 0 <= time < MINUTES_IN_A_DAY
                        yield UseEntry(series, won, days_later(won, gap), time if is_time else None)


def _key(fields: object) -> OfferKey | None:
    match fields:
        case [str(name), bool(is_explicit_id), code, rule, wording]:
            return OfferKey(name, is_explicit_id, as_text(code), as_text(rule), as_text(wording))
    return None


def _gap(start: date, end: date | None) -> int | None:
    return None if end is None else (end - start).days


def _encode_days(days: Iterable[date]) -> list[int]:
    numbers = [(day - date.min).days for day in days]
    return [later - earlier for earlier, later in zip([0, *numbers], numbers, strict=False)]


def _decode_days(steps: object) -> list[date]:
    if not all(type(step) is int for step in as_list(steps)):
        return []
    return [days_later(date.min, number) for number in accumulate(as_list(steps))]
