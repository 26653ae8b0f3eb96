"""Add the new products to shop.toml as text, so that all that the shopkeeper wrote stays."""

import json
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tea_memory.cli import painter as photos
from tea_memory.cli.downloads import download, each_with_progress
from tea_memory.config import starter, values
from tea_memory.config.document import ShopFile
from tea_memory.config.teas import as_seen
from tea_memory.images import pictures
from tea_memory.importing.notes import first_sentence
from tea_memory.importing.products import Product, read_products
from tea_memory.problems import Mistake, Refusal
from tea_memory.rules import rules

IMPORTED = re.compile(r"(?m)^[^\S\n]*imported\s*=\s*\[[^\]]*\].*\n?")


def import_teas(source: Path, folder: Path, store: str = "", only: Sequence[str] = ()) -> None:
    products, skipped = read_products(source, store, only)
    path = folder / "shop.toml"
    file = ShopFile(path) if path.exists() else None
    text, data = (file.written, file.data) if file else (starter.without_teas(), {})
    teas = data.get("tea", [])
    if not isinstance(teas, list) or re.search(r"(?m)^\s*tea\s*=", text):
        raise Refusal(f"{path}: begin each tea with [[tea]], so that more can be added.")
    try:
        imported = values.texts(data.get("imported", []))
    except Mistake as mistake:
        raise Refusal(f"{path}: imported: {mistake}") from None
    new = _new_among(products, teas, imported, skipped)
    if len(teas) + len(new) > rules.MAX_NAMES:
        raise Refusal(_how_to_choose(new, len(teas)))
    if not products:
        raise Refusal(f"{source} has no products to add. {_summary(skipped)}".strip())

    before, text = text, _with_links(text + "".join(map(_section, new)), products)
    waiting = [each for each in products if each.picture and _to_come(each) in text]
    (folder / "pictures").mkdir(parents=True, exist_ok=True)
    text, failures = _add_pictures(text, waiting, source, folder, teas)
    if new:
        text = _with_top_keys(text, "rotate" not in data, imported + [each.key for each in new])
    if text != before:
        _replace(path, text, file.newline if file else "\n")
    added = f"Teas added to {path}: {len(new)}, making {len(teas) + len(new)}."
    print(f"{added} {_summary(skipped)}".strip())
    if failures:
        print("These have no picture yet. Import again to retry, or add your own:")
        print("".join(f"  {failure}\n" for failure in failures), end="")
    if "# link to import: " in text and not store:
        print("For links to the products, import again with --store https://YOUR-SHOP")
    print(f'See your game with: tea-memory serve "{folder}"')


def _new_among(
    products: list[Product], teas: list[object], imported: list[str], skipped: Counter[str]
) -> list[Product]:
    given = (tea.get("name") for tea in teas if isinstance(tea, dict))
    spellings = (each.values() if isinstance(each, dict) else [each] for each in given)
    listed = {as_seen(str(name)).casefold() for names in spellings for name in names}
    known, new = set(imported), dict[str, Product]()
    for product in products:
        name = as_seen(product.name).casefold()
        if product.key in known or name in listed:
            skipped["imported or listed before"] += 1
        elif new.setdefault(name, product) is not product:
            skipped["with the same name as another"] += 1
    return list(new.values())


def _summary(skipped: Counter[str]) -> str:
    reasons = "".join(f"\n  {count} {reason}" for reason, count in skipped.most_common())
    return reasons and f"Skipped:{reasons}"


def _how_to_choose(new: list[Product], listed: int) -> str:
    groups = Counter(group for product in new for group in set(product.groups))
    fitting = [f"{name} ({n})" for name, n in groups.most_common() if n + listed <= rules.MAX_NAMES]
    cure = f"Choose with --only and a type, tag or category, such as: {', '.join(fitting[:8])}."
    return f"That would make {listed + len(new)} teas, and the game takes {rules.MAX_NAMES}. " + (
        cure if fitting else "Remove some from a copy of it, or add tags and use --only."
    )


def _quoted(words: object) -> str:
    return json.dumps(words, ensure_ascii=False).replace("\x7f", "")


def _to_come(product: Product, key: str = "picture") -> str:
    """Holds a key's place until its value is known, through this import or a later one."""
    return f"# {key} to import: {product.key}\n"


def _still_open(text: str, key: str) -> str:
    """The sections in which the shopkeeper has not filled that key in."""
    has_own = re.compile(rf"(?m)^\s*{key}\s*[=.]")
    return "".join(part for part in re.split(r"(?m)^(?=\s*\[)", text) if not has_own.search(part))


def _with_links(text: str, products: list[Product]) -> str:
    open_places = set(_still_open(text, "link").splitlines(keepends=True))
    for product in products:
        if _to_come(product, "link") in open_places:
            with suppress(Mistake):
                line = f"link = {_quoted(values.link(product.link))}\n"
                text = text.replace(_to_come(product, "link"), line, 1)
    return text


def _section(product: Product) -> str:
    lines = f"\n[[tea]]\nname = {_quoted(product.name)}\n"
    lines += _to_come(product) if product.picture else ""
    if note := first_sentence(product.description):
        lines += f"note = {_quoted(note)}\n"
    return lines + (_to_come(product, "link") if product.link or product.needs_store else "")


def _add_pictures(
    text: str, waiting: list[Product], source: Path, folder: Path, teas: list[object]
) -> tuple[str, list[str]]:
    def obtain(product: Product) -> str:
        if re.match(r"(?i)https?://", product.picture):
            data = download(product.picture)
        else:
            local = pictures.find(source if source.is_dir() else source.parent, product.picture)
            if local.path.is_relative_to(folder.resolve()):
                return pictures.find(folder, str(local.path.relative_to(folder.resolve()))).file
            data = local.path.read_bytes()
        return _keep(folder, product.key, data)

    def checked(product: Product) -> str:
        file = obtain(product)
        looks[file] = pictures.art(pictures.find(folder, file)).url
        return file

    looks: dict[str, str] = {}
    taken, failures = set(), []
    for tea in teas if waiting else []:
        with suppress(Mistake):
            given = tea.get("picture") if isinstance(tea, dict) else None
            taken.add(pictures.art(pictures.find(folder, given)).url)
    open_places = _still_open(text, "picture")
    waiting = [product for product in waiting if _to_come(product) in open_places]
    for product, file in zip(waiting, each_with_progress(checked, waiting), strict=True):
        if isinstance(file, Mistake) or looks[file] in taken:
            cause = file if isinstance(file, Mistake) else "another tea has the same picture."
            failures.append(f"{product.name}: {cause}")
        else:
            taken.add(looks[file])
            text = text.replace(_to_come(product), f"picture = {_quoted(file)}\n", 1)
    return text, failures


def _keep(folder: Path, key: str, data: bytes) -> str:
    """Under a name of its own: no file that is there is overwritten."""
    suffix = (
        ".svg" if b"<svg" in data[:2000] and b"<html" not in data[:2000] else photos.suffix(data)
    )
    number = 1
    while True:
        file = f"pictures/{key[:50]}{f'-{number}' * (number > 1)}{suffix}"
        with suppress(FileExistsError), (folder / file).open("xb") as new:
            new.write(data)
        if (folder / file).read_bytes() == data:
            return file
        number += 1


def _with_top_keys(text: str, rotate: bool, imported: list[str]) -> str:
    """They go below the last key at the top, and so above any comment on the first section."""
    text = IMPORTED.sub("", text)
    first_section = re.search(r"(?m)^[^\S\n]*\[\[?[\w. -]+\]", text)
    top = text[: first_section.start()] if first_section else text
    end = max((line.end() for line in re.finditer(r"(?m)^[^\S\n]*[^#\s].*\n", top)), default=0)
    lines = "rotate = true  # Each deal prefers the teas that a player has not met.\n" * rotate
    lines += f"imported = {_quoted(imported)}  # Not added again, even if you remove them.\n"
    return text[:end] + lines + text[end:]


def _replace(path: Path, text: str, newline: str) -> None:
    path = path.resolve()
    with tempfile.TemporaryDirectory(prefix=".importing-", dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        draft.write_text(text, "utf-8", newline=newline)
        ShopFile(draft)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
