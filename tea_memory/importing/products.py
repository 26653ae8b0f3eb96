"""The products in an export or a folder, and why the other rows are left out."""

import html
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote
from zlib import crc32

from tea_memory.config.teas import as_seen
from tea_memory.images.pictures import PICTURE_FILE
from tea_memory.importing.notes import shortened
from tea_memory.importing.table import Row, read_rows
from tea_memory.problems import Refusal
from tea_memory.rules import rules

MAX_PRODUCTS = 10_000
NO = ("0", "-1", "false", "no", "falsch", "faux", "falso")  # Spreadsheets translate FALSE.


class Product(NamedTuple):
    key: str  # the same in the next export
    name: str
    description: str
    picture: str
    link: str
    needs_store: bool  # for a link
    groups: list[str]  # its type, tags and categories


def slug(words: str) -> str:
    return "-".join(re.findall(r"\w+", as_seen(words).casefold()))


def read_products(
    source: Path, store: str, only: Sequence[str]
) -> tuple[list[Product], Counter[str]]:
    rows = _photos(source) if source.is_dir() else read_rows(source)
    products, skipped, handles, count = [], Counter[str](), set(), 0
    wanted = [f"-{slug(word)}-" for word in only]
    for row in rows:
        handle = row.get("handle", "").casefold()
        if handle in handles or "variation" in row.get("type", "").casefold().split(", "):
            skipped["rows for a variant or an extra picture"] += 1
            continue
        handles |= {handle} - {""}
        if (count := count + 1) > MAX_PRODUCTS:
            raise Refusal(f"{source} has more than {MAX_PRODUCTS:,} products. Export fewer.")
        product = _product(row, store)
        groups = " ".join(f"-{slug(group)}-" for group in product.groups) if wanted else ""
        if reason := _reason_to_skip(row, product):
            skipped[reason] += 1
        elif wanted and not any(word in groups for word in wanted):
            skipped["not chosen by --only"] += 1
        else:
            products.append(product)
    return products, skipped


def _photos(folder: Path) -> Iterator[Row]:
    for path in sorted(folder.iterdir()):
        if PICTURE_FILE.fullmatch(path.name):
            name = path.stem.replace("_", " ")
            if name.islower():
                name = " ".join(word.capitalize() for word in name.replace("-", " ").split())
            yield {"name": name, "picture": path.name}


def _reason_to_skip(row: Row, product: Product) -> str:
    cells = {key: value.casefold() for key, value in row.items() if len(value) < 20}
    status, published = cells.get("status"), cells.get("published", "").lstrip("'")
    reasons = {
        "drafts": status == "draft" or published == "-1",
        "archived": status == "archived",
        "hidden": published in NO or status == "unlisted" or cells.get("visibility") == "hidden",
        "gift cards": cells.get("gift_card") == "true",
        "without a name": not slug(product.name),
    }
    return next((reason for reason, holds in reasons.items() if holds), "")


def _key(words: str) -> str:
    """A checksum keeps apart two names that differ by what a slug drops."""
    is_whole = re.fullmatch(r"[\w -]{1,100}", words)
    return slug(words)[:100] + ("" if is_whole else f"-{crc32(words.casefold().encode()):x}")


def _product(row: Row, store: str) -> Product:
    written = unicodedata.normalize("NFC", html.unescape(row["name"][:400]))
    name = "".join(letter for letter in " ".join(written.split()) if letter >= " ")
    is_woocommerce = "visibility" in row or {"id", "published"} <= row.keys()
    handle, number = row.get("handle", ""), row.get("id", "") if is_woocommerce else ""
    link = re.sub(r"(?i)^www\.", "https://www.", row.get("link", ""))
    store = (store or "").removesuffix("index.html")
    if store and handle:
        link = f"{store}products/{quote(handle.lower())}"
    elif store and number:  # Its export has no addresses, and WordPress redirects this to one.
        link = f"{store}?post_type=product&p={quote(number)}"
    elif store and link and "//" not in link:
        link = store + link.lstrip("/")
    kinds = ("tags", "category") if is_woocommerce else ("type", "tags", "category")
    groups = re.split(r"\s*[,>]\s*", ",".join(row.get(key, "")[:2000] for key in kinds))
    picture = re.split(r",\s*(?=https?://)", row.get("picture", ""), maxsplit=1)[0]
    return Product(
        key=_key(handle or number or name),
        name=shortened(name, rules.MAX_NAME_LENGTH),
        description=row.get("note", ""),
        picture=picture,
        link=link,
        needs_store="//" not in link and bool(link or handle or number),
        groups=list(filter(None, groups)),
    )
