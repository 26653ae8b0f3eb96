"""Encodes a journal as rows of JSON, for storage and for a link.

Each day is written as its distance from another. The rows of daily play are then all alike, and
years of them compress to a few kilobytes. A damaged row is passed over, and the others are read.
"""

from collections.abc import Iterable, Iterator
from datetime import date
from itertools import accumulate
from typing import Any

from ..days import MINUTES_IN_A_DAY, days_later, read_day
from ..storage.parsers import as_dict, as_list, as_text, packed, unpacked
from .journal import Journal, UseEntry, WinEntry
from .offers import Repeat, read_ticket_text

MAX_STORED = 20_000_000  # bytes, unpacked
CACHE_SIZE = 4

# The latest journals by their text, since each tap reads one.
_cached: dict[str, Journal] = {}


def encode_journal(journal: Journal) -> str | None:
    if journal == Journal():
        return None
    text = packed(to_rows(journal) | {"words": dict(sorted(journal.words))})
    _cache(text, journal)
    return text


def decode_journal(stored: object) -> Journal:
    text = as_text(stored) or ""
    if text not in _cached:
        data = unpacked(text, MAX_STORED)
        words = as_dict(data.get("words"))
        valid = ((key, each) for key in words if (each := read_ticket_text(as_list(words[key]))))
        _cache(text, from_rows(data)._replace(words=frozenset(valid)))
    return _cached[text]


def _cache(text: str, journal: Journal) -> None:
    _cached[text] = journal
    if len(_cached) > CACHE_SIZE:
        del _cached[next(iter(_cached))]


def to_rows(journal: Journal) -> dict[str, Any]:
    """Wins that differ only in their days share a row."""
    alike: dict[tuple[str, ...], list[WinEntry]] = {}
    for win in sorted(journal.won, key=lambda win: (win.day, win.last_day or date.max)):
        terms = win.repeat, str(win.since or ""), win.prize_file or ""
        alike.setdefault((win.serial, win.offer_id, win.text_hash, *terms), []).append(win)
    by_serial: dict[str, list[UseEntry]] = {}
    for use in sorted(journal.used, key=lambda use: (*use[:3], use.time or 0)):
        by_serial.setdefault(use.serial, []).append(use)
    return {
        "won": [[*shared, *_days_of_wins(alike[shared])] for shared in sorted(alike)],
        "used": [[serial, *_days_of_uses(uses)] for serial, uses in by_serial.items()],
        "stamped": _encode_days(sorted(journal.stamped)),
        "doubted": _encode_days(sorted(journal.wrong_clock_days)),
    }


def _days_of_wins(wins: list[WinEntry]) -> list[object]:
    details = [[_gap(win.day, day) for day in (win.last_day, *win.stamps)] for win in wins]
    return [_encode_days(win.day for win in wins), details]


def _days_of_uses(uses: list[UseEntry]) -> list[object]:
    moments = [[_gap(use.won, use.day), use.time] for use in uses]
    return [_encode_days(use.won for use in uses), moments]


def from_rows(data: dict[str, Any]) -> Journal:
    return Journal(
        won=frozenset(win for row in as_list(data.get("won")) for win in _wins(row)),
        used=frozenset(use for row in as_list(data.get("used")) for use in _uses(row)),
        stamped=frozenset(decode_days(data.get("stamped"))),
        wrong_clock_days=frozenset(decode_days(data.get("doubted"))),
    )


def _wins(row: object) -> Iterator[WinEntry]:
    match row:
        case [str(serial), str(offer_id), str(text_hash), str(repeat), since, file, steps, details]:
            if repeat not in list(Repeat):
                return
            terms = Repeat(repeat), read_day(since), as_text(file) or None
            for day, detail in zip(decode_days(steps), as_list(details), strict=False):
                match detail:
                    case [int() | None as valid_for, *gaps]:
                        last_day = None if valid_for is None else days_later(day, valid_for)
                        stamps = tuple(days_later(day, gap) for gap in gaps if type(gap) is int)
                        yield WinEntry(serial, day, offer_id, text_hash, last_day, *terms, stamps)


def _uses(row: object) -> Iterator[UseEntry]:
    match row:
        case [str(serial), steps, list(moments)]:
            for won, moment in zip(decode_days(steps), moments, strict=False):
                match moment:
                    case [int(gap), time]:
                        is_time = type(time) is int and 0 <= time < MINUTES_IN_A_DAY
                        yield UseEntry(serial, won, days_later(won, gap), time if is_time else None)


def _gap(start: date, end: date | None) -> int | None:
    return None if end is None else (end - start).days


def _encode_days(days: Iterable[date]) -> list[int]:
    numbers = [(day - date.min).days for day in days]
    return [later - earlier for earlier, later in zip([0, *numbers], numbers, strict=False)]


def decode_days(steps: object) -> list[date]:
    if not all(type(step) is int for step in as_list(steps)):
        return []
    return [days_later(date.min, number) for number in accumulate(as_list(steps))]
