"""The rows of a CSV file, however a spreadsheet has saved it."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from tea_memory.config.document import unicode_encoding
from tea_memory.problems import Refusal

MAX_BYTES = 50_000_000
TITLE_ROWS = 30
END = "\uffff"
# What each column may be called, in lower case. Of those in a file, the first with a value counts.
COLUMNS = {
    "name": ("title", "name", "product name", "tea name", "product", "tea"),
    "handle": ("handle", "url handle"),
    "id": ("id",),
    "note": (
        *("note", "notes", "tasting note", "tasting notes"),
        *("short description", "body html", "description"),
    ),
    "picture": (
        *("picture", "pictures", "photo", "image", "images", "image src", "product image url"),
        *("image url", "picture url", "photo url", "variant image", "variant image url"),
    ),
    "link": ("link", "links", "url", "product url", "external url"),
    "type": ("type", "product type"),
    "tags": ("tags", "tag"),
    "category": ("category", "categories", "product category"),
    "status": ("status",),
    "published": ("published", "published on online store"),
    "visibility": ("visibility in catalog", "visibility in catalogue"),
    "gift_card": ("gift card",),
}  # fmt: skip
Row = dict[str, str]

csv.field_size_limit(MAX_BYTES)


def read_rows(path: Path) -> Iterator[Row]:
    """Each has the columns that the file has, by our names for them."""
    text = _decode(path)
    delimiter, start, columns = max(
        (_header(text, delimiter) for delimiter in ",;\t|"), key=lambda found: len(found[2])
    )
    # An export in another language has "ID" and "Name" too, but its drafts cannot be told apart.
    if (
        "id" in columns
        and not columns.keys() & {"published", "status", "picture"}
        and _is_wide(text, delimiter, start)
    ):
        raise Refusal(
            f"{path} has columns in another language. Export it with the shop in English."
        )
    if not columns:
        if any(len(cells) > 1 for each in ",;\t" for cells in islice(_cells(text, each), 1)):
            cure = 'Give it a first row with "name", and any of "picture", "note" and "link".'
            raise Refusal(f"{path} has no column of names. {cure} Export a shop in English.")
        delimiter, start, columns = "\0", 0, {"name": [0]}  # a bare list of names
    rows = islice(_cells(f"{text}\n{END}", delimiter), start, None)
    for cells in rows:
        if cells == [END]:
            return
        if cells and cells[-1].endswith(END):
            break
        if any(cells := [cell.strip() for cell in cells]):
            given = {key: (cells[n] for n in at if n < len(cells)) for key, at in columns.items()}
            yield {key: next(filter(None, values), "") for key, values in given.items()}
    raise Refusal(f"{path} has a quotation mark that is never closed. Export it again.")


def _is_wide(text: str, delimiter: str, header: int) -> bool:
    return len(next(islice(_cells(text, delimiter), header - 1, None))) > 6


def _cells(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)


def _header(text: str, delimiter: str) -> tuple[str, int, dict[str, list[int]]]:
    """Of the first rows, the one that names most columns: how many rows end with it, and those."""
    found: list[tuple[str, int, dict[str, list[int]]]] = [(delimiter, 0, {})]
    ranks = [(0, False)]
    for number, cells in enumerate(islice(_cells(text[:200_000], delimiter), TITLE_ROWS), 1):
        titles = [" ".join(re.findall(r"[^\W_]+", cell[:50].casefold())) for cell in cells]
        columns = {
            key: places
            for key, names in COLUMNS.items()
            if (places := [titles.index(name) for name in names if name in titles])
        }
        # Below the top, a lone "Tea" is a product's type or name, and no heading.
        is_plain = len(columns) > 1 or "name" in titles
        if "name" in columns and (is_plain or number == 1):
            found.append((delimiter, number, columns))
            ranks.append((len(columns), "name" in titles))
    return found[ranks.index(max(ranks))]


def _decode(path: Path) -> str:
    with path.open("rb") as file:
        raw = b"" if path.stat().st_size > MAX_BYTES else file.read(MAX_BYTES + 1)
    if max(len(raw), path.stat().st_size) > MAX_BYTES:
        raise Refusal(f"{path} is over the limit of 50 MB. Export fewer products.")
    if raw.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise Refusal(f"{path} is a workbook or an archive. Open it, and use Save As, CSV UTF-8.")
    for encoding in (unicode_encoding(raw), "cp1252"):
        try:
            text = raw.decode(encoding).removeprefix("\ufeff")
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            if encoding == "cp1252":
                print(f"{path} is read as Windows-1252. If names look wrong, save it as CSV UTF-8.")
            return text
    raise Refusal(f"{path} is not text that can be read. Use Save As, and choose CSV UTF-8.")
