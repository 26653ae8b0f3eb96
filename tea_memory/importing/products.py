"""Reads the products in an export or a folder, and counts why the other rows are left out."""

import html
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import quote
from zlib import crc32

from game.pairs import rules
from tea_memory.images.folder import PICTURE_FILE
from tea_memory.importing.csv_reader import NO, YES, CsvTable, Row
from tea_memory.importing.platforms import (
    GENERIC_TABLE,
    NAMES,
    PHOTOS,
    SHOPIFY,
    WOOCOMMERCE,
    Platform,
)
from tea_memory.importing.tasting_notes import shortened, without_formula_guard
from tea_memory.problems import ValidationError
from tea_memory.schema import values
from tea_memory.texts.visible import visible_form

MAX_PRODUCTS = 10_000
SHOWN = YES | {
    "active",
    "visible",
    "catalog",
    "search",
    "publish",
    "published",
    "live",
    "in stock",
    "both",
}
NOT_SHOWN = {
    **dict.fromkeys(
        (*NO, "hidden", "unlisted", "private", "unavailable", "inactive", "none"), "hidden"
    ),
    **dict.fromkeys(("-1", "draft"), "drafts"),
    **dict.fromkeys(("2", "pending"), "pending"),
    "archived": "archived",
}
LIST_MARK = re.compile(r"^(\d{1,4}[.)]|[-*•–])\s+")
LIST_HEADING = re.compile(
    r"(?i)((our|my|all|the) )?(teas|products|names|(tea|product) (list|names))|.*:"
)
NO_LINK = ("n/a", "na", "none", "-", "–")
WEB_ADDRESS = re.compile(r"(?i)https?://")


class Product(NamedTuple):
    key: str  # stays the same in the next export
    name: str
    description: str
    picture: str  # an address, or a path beside the export
    link: str
    needs_store: bool  # whether its link needs the store's address
    groups: list[str]  # its type, tags and categories


def slug(text: str) -> str:
    return "-".join(re.findall(r"\w+", visible_form(text).casefold()))


def product_key(text: str) -> str:
    """A slug of `text`, with a checksum if two texts could differ by what the slug drops."""
    is_whole = re.fullmatch(r"[\w -]{1,100}", text)
    return slug(text)[:100] + ("" if is_whole else f"-{crc32(text.casefold().encode()):x}")


def name_of_photo(path: str) -> str:
    name = PurePosixPath(path).stem.replace("_", " ")
    if name.islower():
        return " ".join(word.capitalize() for word in name.replace("-", " ").split())
    return name


def table_of_photos(paths: Iterable[str], skipped: Counter[str]) -> CsvTable:
    """A table with a row for each photo. The names of a photo's sub-folders are its tags."""
    rows: list[Row] = []
    for path in paths:
        if PICTURE_FILE.fullmatch(path):
            folders = path.split("/")[:-1]
            rows.append({"name": [name_of_photo(path)], "picture": [path], "tags": folders})
        else:
            skipped["files that are not pictures"] += 1
    return CsvTable(PHOTOS, [], {}, rows)


def read_products(
    table: CsvTable, store: str, only: Sequence[str], skipped: Counter[str]
) -> list[Product]:
    products = []
    wanted = [f"-{slug(word)}-" for word in only]
    rows = _one_row_per_product(table, skipped)
    if table.platform in (NAMES, GENERIC_TABLE):
        rows = _as_plain_names(rows, may_have_heading=table.platform is NAMES)
    states = {cell.casefold() for row in rows for cell in row.get("visible", [])}
    # In the shopkeeper's own table, only the products on sale may have been ticked.
    blank_hides = table.platform is GENERIC_TABLE and bool(states) and states <= SHOWN
    for row in rows:
        product = _product(row, table.platform, store)
        groups = " ".join(f"-{slug(group)}-" for group in product.groups) if wanted else ""
        if reason := _reason_to_skip(row, product):
            skipped[reason] += 1
        elif blank_hides and not row["visible"]:
            skipped["not marked as on sale, though others are"] += 1
        elif wanted and not any(word in groups for word in wanted):
            skipped["not chosen by --only"] += 1
        else:
            products.append(product)
    return products


def _as_plain_names(rows: list[Row], may_have_heading: bool) -> list[Row]:
    """Drops a list's heading, and its numbers or bullets if every name has one."""
    names = [_cell(row, "name") for row in rows]
    is_marked = len(names) > 1 and all(map(LIST_MARK.match, names[1:]))
    if may_have_heading and names[1:]:
        is_heading = LIST_HEADING.fullmatch(names[0]) or (
            is_marked and not LIST_MARK.match(names[0])
        )
        if is_heading:
            rows, names = rows[1:], names[1:]
    if len(names) < 2 or not all(map(LIST_MARK.match, names)):
        return rows
    return [
        row | {"name": [LIST_MARK.sub("", name)]} for row, name in zip(rows, names, strict=True)
    ]


def _cell(row: Row, role: str) -> str:
    return next(iter(row.get(role, [])), "")


def _one_row_per_product(table: CsvTable, skipped: Counter[str]) -> list[Row]:
    """Returns one row for each product. A row with no picture takes one from its variants."""
    platform = table.platform
    products: dict[object, Row] = {}
    last: Row = {}
    for number, row in enumerate(table.rows):
        key: object = number
        if platform.shares_key and _cell(row, "key"):
            key = _cell(row, "key").casefold()
        if key not in products and re.fullmatch(
            platform.product_rows, _cell(row, "kind").lower(), re.DOTALL
        ):
            products[key] = last = row
            if len(products) > MAX_PRODUCTS:
                raise ValidationError(f"has more than {MAX_PRODUCTS:,} products. Export fewer.")
            continue
        skipped["rows for a variant or an extra picture"] += 1
        owner = products.get(key, last if platform.pictures_follow else {})
        # Sorting put a variant first.
        if key in products and row.get("name") and not owner.get("name"):
            products[key], owner, row = row, row, owner
        owner["picture"] = owner.get("picture") or row.get("picture", [])
    return list(products.values())


def _reason_to_skip(row: Row, product: Product) -> str:
    for cell in row.get("visible", []):
        state = without_formula_guard(cell[:30]).casefold()
        if state not in SHOWN:
            return NOT_SHOWN.get(state, f'marked "{state}", which may mean hidden')
    if any(cell.casefold() not in NO for cell in row.get("archived", [])):
        return "archived"
    if _cell(row, "gift_card").casefold() in {*YES, "gift_card", "gift card"}:
        return "gift cards"
    return "" if slug(product.name) else "without a name"


def _product(row: Row, platform: Platform, store: str) -> Product:
    written = unicodedata.normalize(
        "NFC", html.unescape(without_formula_guard(_cell(row, "name")[:400]))
    )
    name = "".join(letter for letter in " ".join(written.split()) if letter >= " ")
    picture = re.split(platform.between_pictures, _cell(row, "picture"), maxsplit=1)[0].strip()
    if picture and not WEB_ADDRESS.match(picture):
        picture = platform.pictures_at + picture
    if platform is WOOCOMMERCE:
        picture = picture.replace("\\,", ",")
    groups = re.split(r"\s*(?:(?<!\\),|[>;])\s*", ",".join(row.get("tags", []))[:6000])
    link, after_store = _links(row, platform)
    if store and after_store:
        link = store.removesuffix("index.html") + after_store
    return Product(
        key=product_key(_cell(row, "key").strip("/") or name),
        name=shortened(name, rules.MAX_NAME_LENGTH),
        description=_cell(row, "note"),
        picture=picture,
        link=_link_if_valid(link),
        needs_store=bool(after_store and not link),
        groups=[group.replace("\\,", ",").strip("/") for group in groups if group],
    )


def _links(row: Row, platform: Platform) -> tuple[str, str]:
    """Returns the row's whole link, and the path that would follow the store's address."""
    link = "" if _cell(row, "link").casefold() in NO_LINK else _cell(row, "link")
    link = values.with_scheme(link)
    if platform is GENERIC_TABLE:
        return (link, "") if "//" in link else ("", link.lstrip("/"))
    parts = {role: _cell(row, role).strip("/") for role in re.findall(r"{(\w+)}", platform.link)}
    if WEB_ADDRESS.match(parts.get("key", "")):
        return _cell(row, "key"), ""
    if platform is SHOPIFY:
        parts["key"] = parts["key"].lower()
    if platform.link == "{key}":  # The key's closing slash is part of the link.
        parts["key"] = _cell(row, "key").lstrip("/")
    path = platform.link.format_map({role: quote(part, "/%") for role, part in parts.items()})
    return _link_if_valid(link), path if all(parts.values()) else ""


def _link_if_valid(link: str) -> str:
    try:
        return values.link(link)
    except ValidationError:
        return ""
