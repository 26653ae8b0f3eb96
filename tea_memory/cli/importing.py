"""`tea-memory import` reads the products, fetches their pictures, and reports what it did."""

import secrets
import shutil
import tempfile
from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import count
from pathlib import Path

from game.pairs import rules
from tea_memory.cli import disk, downloads, pillow_backend, progress
from tea_memory.cli.disk import DiskFolder
from tea_memory.cli.image_pipeline import ThreadedPipeline, run_sync
from tea_memory.cli.load_shop import as_lines, printable
from tea_memory.images.folder import MemoryFolder, Picture, files_in, find
from tea_memory.images.pipeline import FitJob
from tea_memory.importing.csv_reader import (
    MAX_BYTES,
    TOO_LARGE,
    UnknownColumnsError,
)
from tea_memory.importing.job import ImportJob, ImportOptions
from tea_memory.importing.merging import ProductMerger
from tea_memory.importing.products import WEB_ADDRESS, Product
from tea_memory.problems import FatalError, ValidationError
from tea_memory.shop import starter
from tea_memory.toml.document import Document


def import_teas(
    source: Path,
    folder: Path | None,
    store: str | None = None,
    only: Sequence[str] = (),
    update: bool = False,
    encoding: str | None = None,
    column: Sequence[tuple[str, str]] = (),
) -> None:
    folder = folder or Path()
    path = folder / "shop.toml"
    try:
        job = _read_source(source, ImportOptions(encoding, dict(column), store or "", only, update))
    except UnknownColumnsError as error:
        headings = printable(", ".join(error.headings))
        fix = "Say which is which, as in --column name=Nombre --column visible=Activo"
        if error.role == "visible":
            fix += ", or --column visible= if none says so"
        raise FatalError(f"{source} {error} Its headings are: {headings}.\n{fix}") from None
    except ValidationError as error:
        raise FatalError(f"{source} {error}") from None
    _print_source_summary(source, job)
    if not job.products:
        raise FatalError(f"{source} has no products to add. {_skipped_text(job.skipped)}".strip())

    wanted = _load_and_match(path, job)[1].pictures_wanted()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        fetched = _fetch_pictures(wanted, source, folder, Path(scratch))
        # The shopkeeper may have saved an edit in the meantime.
        before, merger = _load_and_match(path, job)
        pictures, failures = merger.select_pictures(fetched)
        (folder / "pictures").mkdir(parents=True, exist_ok=True)
        for key, picture in pictures.items():
            pictures[key] = picture._replace(path=_copy_into_shop(Path(picture.path), folder))
    after = merger.merged(pictures)
    if after.text != before.text:
        disk.replace(path, after.to_bytes())

    skipped = (
        job.skipped
        + merger.skipped
        + Counter({"listed before": len(merger.listed) - merger.changed})
    )
    total = len(merger.teas) + len(merger.new)
    print(
        f"Teas added to {path}: {len(merger.new)}, making {total}. {_skipped_text(skipped)}".strip()
    )
    if merger.changed:
        print(f"Teas that got a picture, a note or a link: {merger.changed}.")
    if merger.samples_removed:
        print(f"Sample teas that gave way: {merger.samples_removed}.")
    if total == 1:
        print("A game needs at least two teas, so add another.")
    if failures:
        print("These pictures did not come. Import again to retry, or add your own:")
        print("".join(f"  {printable(failure)}\n" for failure in failures), end="")
    if job.needs_store:
        print("For links to the products, import again with --store https://YOUR-SHOP")
    elif store and not any(product.link for product in job.products):
        print("No links were made, since this file does not give its products' addresses.")
    print(f'See your game with: tea-memory serve "{folder}"')


def _read_source(source: Path, options: ImportOptions) -> ImportJob:
    if source.is_dir():
        return ImportJob.from_photos(files_in(DiskFolder(source)), options)
    if source.stat().st_size > MAX_BYTES:
        raise ValidationError(TOO_LARGE)
    return ImportJob.from_csv(disk.read_up_to(source, MAX_BYTES), options)


def _print_source_summary(source: Path, job: ImportJob) -> None:
    table = job.table
    columns = printable(", ".join(table.columns_read()))
    columns_read = f" Columns read: {columns}." if columns else ""
    print(f"Read {source} as {table.platform.name}.{columns_read}")
    if table.is_guessed_encoding:
        fix = "If names look wrong, name its code page, as in --encoding cp1251."
        print(f"Warning: {source} is not Unicode, so it was read as Windows-1252. {fix}")
    if table.headings and job.lacks_pictures:
        print("No picture was found for any product. Import a folder of photos next.")
    if table.headings and job.lacks_notes:
        print("No note was found for any product.")


def _load_and_match(path: Path, job: ImportJob) -> tuple[Document, ProductMerger]:
    """Reads shop.toml as it is now, and matches the job's products to its teas."""
    if path.exists():
        document = disk.read_document(path)
    else:
        document = starter.without_teas(secrets.token_hex(16), date.today())
    # Saving a file that may have been misread would make the wrong letters final.
    if problems := document.read_errors:
        raise FatalError("\n".join(as_lines(path, document, problems)))
    if document.data.get("tea") and not document.listed("tea"):
        raise FatalError(f"{path}: begin each tea with [[tea]], so that more can be added.")
    try:
        merger = job.merger(document, DiskFolder(path.parent))
    except ValidationError as error:
        raise FatalError(f"{path}: imported: {error}") from None
    if merger.excess:
        raise FatalError(printable(_too_many_message(merger.new, len(merger.teas))))
    return document, merger


def _skipped_text(skipped: Counter[str]) -> str:
    reasons = "".join(f"\n  {n} {printable(reason)}" for reason, n in skipped.most_common(12))
    return f"Skipped:{reasons}" if reasons else ""


def _too_many_message(new: list[Product], existing: int) -> str:
    groups = Counter(group for product in new for group in set(product.groups))
    fitting = [
        f"{name} ({n})" for name, n in groups.most_common() if n + existing <= rules.MAX_NAMES
    ]
    fix = f"Choose with --only and a type, tag or category, such as: {', '.join(fitting[:8])}."
    return f"That would make {existing + len(new)} teas, and the game takes {rules.MAX_NAMES}. " + (
        fix if fitting else "Remove some from a copy of it, or add tags and use --only."
    )


def _fetch_pictures(
    wanted: list[Product], source: Path, folder: Path, scratch: Path
) -> dict[str, Picture | ValidationError]:
    """Returns each product's picture or error, by product key. A picture's path is absolute."""
    source_folder = source if source.is_dir() else source.parent

    def fetch(product: Product) -> Picture:
        local_file = None
        if WEB_ADDRESS.match(product.picture):
            data = downloads.download(product.picture)
        else:
            local_file = (
                source_folder.resolve() / find(DiskFolder(source_folder), product.picture).path
            )
            data = local_file.read_bytes()
        name = product.key[:50] + pillow_backend.suffix(data)
        files = MemoryFolder({name: data})
        result = run_sync(ThreadedPipeline(files).attempt(FitJob(files.picture(name))))
        if isinstance(result, ValidationError):
            raise result
        if not (local_file and local_file.is_relative_to(folder.resolve())):
            local_file = Path(tempfile.mkdtemp(dir=scratch), name)
            local_file.write_bytes(data)
        return Picture(str(local_file), files.picture(name).version)

    def attempt(product: Product) -> Picture | ValidationError:
        try:
            return fetch(product)
        except ValidationError as error:
            return error

    results = progress.each(attempt, wanted, downloads.AT_ONCE)
    return {product.key: result for product, result in zip(wanted, results, strict=True)}


def _copy_into_shop(file: Path, folder: Path) -> str:
    """Copies a file into the shop's folder unless it is there, and returns its path there.

    No existing file is overwritten.
    """
    if file.is_relative_to(folder.resolve()):
        return file.relative_to(folder.resolve()).as_posix()
    for number in count(1):
        name = file.name if number == 1 else f"{file.stem}-{number}{file.suffix}"
        path = f"pictures/{name}"
        if not (folder / path).exists():
            shutil.copyfile(file, folder / path)
        if (folder / path).read_bytes() == file.read_bytes():
            break
    return path
