"""Reads a CSV file however a spreadsheet saved it, and finds which platform exported it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from tea_memory.decoding import decode
from tea_memory.importing import woocommerce
from tea_memory.importing.platforms import GENERIC_TABLE, NAMES, PLATFORMS, WOOCOMMERCE, Platform
from tea_memory.problems import ValidationError

MAX_BYTES = 50_000_000
TOO_LARGE = f"is over the limit of {MAX_BYTES / 1e6:g} MB. Export fewer products."
SAMPLE_CHARACTERS, SAMPLE_ROWS, TITLE_ROWS = 400_000, 80, 30
PHP_QUOTE = re.compile(r'(?<!\\)\\+"')  # PHP does not double a quote that follows a backslash.
END = "\uffff"
# A spreadsheet translates TRUE and FALSE.
YES = {"1", "true", "wahr", "vrai", "verdadero", "vero", "verdadeiro", "waar", "prawda"}
YES |= {"yes", "y", "x", "ja", "oui", "si", "sí", "sì", "sim", "tak"}
NO = {"0", "false", "falsch", "faux", "falso", "onwaar", "fałsz"}
NO |= {"no", "n", "nein", "non", "nee", "não", "nie"}
UNPUBLISHED = {"draft", "archived", "hidden", "pending", "private", "unlisted", "inactive"}

Row = dict[str, list[str]]  # the filled cells of each role
Columns = dict[str, list[int]]  # the column indexes of each role

csv.field_size_limit(MAX_BYTES)


class CsvTable(NamedTuple):
    platform: Platform
    headings: list[str]
    columns: Columns
    rows: Iterable[Row]
    is_guessed_encoding: bool = False

    def columns_read(self) -> list[str]:
        places = sorted({at for each in self.columns.values() for at in each})
        return [self.headings[at] for at in places if at < len(self.headings)]


class UnknownColumnsError(ValidationError):
    def __init__(self, message: str, headings: list[str], role: str = "name") -> None:
        """`role` is the one whose column the user must point at."""
        super().__init__(message)
        self.role = role
        self.headings = [heading[:60] for heading in headings if heading][:200]


class _Header(NamedTuple):
    platform: Platform
    columns: Columns
    delimiter: str
    row: int
    sample: list[list[str]]


def read_table(raw: bytes, encoding: str | None, chosen: Mapping[str, str]) -> CsvTable:
    """Parses a CSV file. `chosen` maps roles to headings, or to "" for a role to leave unread."""
    if len(raw) > MAX_BYTES:
        raise ValidationError(TOO_LARGE)
    if raw.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise ValidationError("is a workbook or an archive. Open it, and use Save As, CSV UTF-8.")
    decoded = decode(raw, encoding)
    if not decoded:
        fix = "Use Save As, and choose CSV UTF-8."
        raise ValidationError(f"is not text that can be read. {fix}", "Or name its --encoding.")
    table = _table(decoded[0].lstrip("\r\n\ufeff"), chosen)
    return table._replace(is_guessed_encoding=decoded[1] == "cp1252" and not encoding)


def _table(text: str, chosen: Mapping[str, str]) -> CsvTable:
    samples = {each: _sample(text, each) for each in ",;\t|"}
    headers = [found for each in samples.items() for found in _headers(*each, chosen)]
    if not headers:
        _reject_unknown_table(samples.values(), chosen)
        return CsvTable(NAMES, [], {}, _rows(text, "\0", 0, {"name": [0]}))
    header = max(headers, key=_rank)
    headings = header.sample[header.row]
    is_unanswered = header.platform is GENERIC_TABLE and "visible" not in chosen
    if is_unanswered and _may_hide_products(header, is_unknown="name" in chosen):
        message = (
            "is an export that is not known, so its hidden products cannot be told. "
            "Which column, if any, says that a product is on sale?"
        )
        raise UnknownColumnsError(message, headings, "visible")
    has_php_quotes = header.platform is WOOCOMMERCE and PHP_QUOTE.search(text)
    if has_php_quotes and not _is_strict_csv(text, header.delimiter):
        return _table(PHP_QUOTE.sub('""', text), chosen)
    if header.platform is GENERIC_TABLE:
        _reject_unclosed_quote(text, header.delimiter)
    rows = _rows(text, header.delimiter, header.row + 1, header.columns)
    return CsvTable(header.platform, headings, header.columns, rows)


def _cells(text: str, delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline="")
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _sample(text: str, delimiter: str) -> list[list[str]]:
    rows = islice(_cells(text[:SAMPLE_CHARACTERS], delimiter), SAMPLE_ROWS)
    return [[cell.strip().strip("\ufeff") for cell in row[:1000]] for row in rows]


def _is_strict_csv(text: str, delimiter: str) -> bool:
    with suppress(csv.Error):
        return len({len(row) for row in _cells(text, delimiter, strict=True) if row}) == 1
    return False


def _reject_unclosed_quote(text: str, delimiter: str) -> None:
    """Raises an error for an unclosed quote, which would swallow the rows below it."""
    lines = io.StringIO(text, newline="")
    reader, ended = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True), 0
    try:
        for _ in reader:
            ended = reader.line_num
    except csv.Error:
        if reader.line_num > ended + 1:
            raise ValidationError(
                f"has a quotation mark on line {ended + 1} that is never closed."
            ) from None


def _normalised_heading(heading: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", heading[:60].casefold()))


def _column_indexes(titles: list[str], wanted: str) -> list[int]:
    return [titles.index(title) for title in wanted.split("|") if title in titles]


def _headers(
    delimiter: str, sample: list[list[str]], chosen: Mapping[str, str]
) -> Iterator[_Header]:
    """Yields each of the first rows that could be the headings."""
    for index, row in enumerate(sample[:TITLE_ROWS]):
        titles = list(map(_normalised_heading, row))
        chosen_columns = {
            role: _column_indexes(titles, _normalised_heading(name))
            for role, name in chosen.items()
            if name
        }
        if not any(titles) or not all(chosen_columns.values()):
            continue
        platform, columns = _recognised(titles, sample[index + 1 :])
        columns = {role: at for role, at in columns.items() if role not in chosen} | chosen_columns
        # Below the top, a lone "Tea" is a product's type or name, and no heading.
        is_likely_header = index == 0 or len(columns) > 1 or "name" in titles or chosen_columns
        if "name" in columns and is_likely_header:
            yield _Header(platform, columns, delimiter, index, sample)


def _recognised(titles: list[str], rows: list[list[str]]) -> tuple[Platform, Columns]:
    def columns_of(platform: Platform) -> Columns:
        found = {role: _column_indexes(titles, wanted) for role, wanted in platform.columns.items()}
        return {role: places for role, places in found.items() if places}

    for platform in PLATFORMS:
        if all(_column_indexes(titles, heading) for heading in platform.required_headings):
            return platform, columns_of(platform)
    is_heading = len(titles) > 3 and not any(title.isdecimal() for title in titles)
    if is_heading and (columns := woocommerce.columns_in(rows, columns_of(WOOCOMMERCE))):
        return WOOCOMMERCE, columns
    own = columns_of(GENERIC_TABLE)
    read = {at for places in own.values() for at in places}
    # Whatever its heading, a column with such words in it says what is on sale.
    states = {at for row in rows for at, cell in enumerate(row) if cell.casefold() in UNPUBLISHED}
    if own and states - read:
        own["visible"] = [*own.get("visible", []), *sorted(states - read)]
    return GENERIC_TABLE, own


def _rank(header: _Header) -> tuple[bool, int, bool, int]:
    row = header.sample[header.row]
    is_named = "name" in map(_normalised_heading, row)
    return (
        header.platform is not GENERIC_TABLE,
        len(header.columns),
        is_named,
        len(list(filter(None, row))),
    )


def _may_hide_products(header: _Header, is_unknown: bool) -> bool:
    """`is_unknown` says that the user had to point at the column of names."""
    titles = list(map(_normalised_heading, header.sample[header.row]))
    read = {at for places in header.columns.values() for at in places}
    rows = [row for row in header.sample[header.row + 1 :] if len(row) >= len(titles)]
    columns = enumerate(zip(titles, *rows, strict=False))
    unread = [{cell.casefold() for cell in cells} for at, (_, *cells) in columns if at not in read]
    if any(cells & NO and cells <= {*YES, *NO, ""} for cells in unread):
        return True
    # A column of numbers, such as prices, says nothing of what is on sale.
    worded = [cells for cells in unread if any(map(str.isalpha, "".join(cells)))]
    is_half_known = len(worded) >= len(read) and not is_unknown
    has_ids = bool(_column_indexes(titles, "id|sku|handle|product id"))
    is_an_export = has_ids and len(titles) > 6 and not is_unknown
    return is_half_known or (is_an_export and "visible" not in header.columns)


def _count_even_rows(sample: list[list[str]]) -> int:
    """How many rows have the commonest width over one. The right delimiter gives the most."""
    return max(Counter(len(row) for row in sample if len(row) > 1).values(), default=0)


def _reject_unknown_table(samples: Iterable[list[list[str]]], chosen: Mapping[str, str]) -> None:
    """Raises an error for a table with no known headings. A bare list of names passes."""
    rows = max(samples, key=_count_even_rows)
    rows = [row for row in rows if any(row)]
    wide = [row for row in rows if len(row) > 1]
    headings = max(rows[:5], key=lambda row: len(list(filter(None, row))), default=[])
    titles = list(map(_normalised_heading, headings))
    if absent := [
        name for name in chosen.values() if name and _normalised_heading(name) not in titles
    ]:
        raise UnknownColumnsError(f'has no column "{absent[0]}".', headings)
    if wide and (2 * len(wide) >= len(rows) or wide[0] is rows[0]):
        raise UnknownColumnsError("has no column of names that is known.", headings)


def _rows(text: str, delimiter: str, start: int, columns: Columns) -> Iterator[Row]:
    for cells in islice(_cells(f"{text}\n{END}", delimiter), start, None):
        if cells == [END]:
            return
        if cells and cells[-1].endswith(END):
            break
        if any(cells := [cell.strip() for cell in cells]):
            yield {
                role: [cells[at] for at in places if at < len(cells) and cells[at]]
                for role, places in columns.items()
            }
    raise ValidationError("has a quotation mark that is never closed. Export it again.")
