"""Writes a whole site into a folder, or none of it, without harm to other files there."""

import json
import re
import secrets
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from filelock import FileLock

from tea_memory.cli.load_shop import LoadedShop
from tea_memory.cli.server import Site
from tea_memory.problems import FatalError
from tea_memory.site.build import RECORD, with_record
from tea_memory.site.editor_folder import MANIFEST, paths_listed_in, retired_editor_files
from tea_memory.site.prepared import short_hash
from tea_memory.site.shop_files import NO_PRIZES, PRIZES, page_file

STAGING = ".building-*"
READ_ERRORS = (OSError, ValueError, TypeError, KeyError)
BUILT_PATH = re.compile(r"assets/[0-9a-f]{12}/[\w.-]+|[\w.-]+")


def write_site(site: Site, out: Path) -> None:
    """Replaces the site in `out`. Files that no build made, such as a CNAME, are left alone."""
    lock = Path(tempfile.gettempdir(), f"tea-memory-{short_hash(bytes(out.resolve()))}.lock")
    with FileLock(lock):
        _write(site, out)


def _write(site: Site, out: Path) -> None:
    if out.exists() and not _is_ours_or_empty(out):
        raise FatalError(
            f"{out} holds files that tea-memory did not make. Choose a new or empty folder."
        )
    before = _written_before(out)
    site = {**_retired_files(out), **site}
    for name in site.keys() - before:
        if (out / name).is_file() and (out / name).read_bytes() != site[name]:
            raise FatalError(f"{out / name} is a file that tea-memory did not make. Move it away.")
    files = with_record(site)
    # tempfile is not used, since its private permissions would stay with the files on Windows.
    staging = out / STAGING.replace("*", secrets.token_hex(4))
    staging.mkdir(parents=True)
    try:
        # This record lets the next build clean up if this one is killed.
        (staging / RECORD).write_text(json.dumps(sorted(site)))
        _put_in_place(files, out, staging)
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    for name in before - site.keys():
        _remove(out, name)
    for left_behind in out.glob(STAGING):
        shutil.rmtree(left_behind, ignore_errors=True)


def _retired_files(out: Path) -> Site:
    """These blank each secret address in `out`, since an upload may not delete old files."""
    files = {f"{PRIZES}{path.name}": NO_PRIZES for path in _prize_files(out)}
    for manifest in out.glob(f"*/{MANIFEST}"):
        folder = manifest.parent.name
        files |= {f"{folder}/{path}": data for path, data in retired_editor_files().items()}
    return files


def _prize_files(out: Path) -> list[Path]:
    return list(out.glob(f"{PRIZES}{'[0-9a-f]' * 32}.json"))


def _put_in_place(files: Site, out: Path, staging: Path) -> None:
    # Assets go first, so that no page ever names a file that is not there.
    names = sorted(files, key=lambda name: not name.startswith("assets/"))
    for number, name in enumerate(names):
        (staging / f"new-{number}").write_bytes(files[name])
        if (out / name).is_file():
            shutil.copyfile(out / name, staging / f"old-{number}")
    try:
        for number, name in enumerate(names):
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / f"new-{number}").replace(out / name)
    except BaseException:
        for number, name in reversed(list(enumerate(names))):
            if not (staging / f"old-{number}").exists():
                _remove(out, name)
            elif not (staging / f"new-{number}").exists():
                shutil.copyfile(staging / f"old-{number}", out / name)
        raise


def _remove(out: Path, name: str) -> None:
    with suppress(OSError):
        (out / name).unlink(missing_ok=True)
        for folder in Path(name).parents[:-1]:
            (out / folder).rmdir()  # This fails unless the folder is empty.


def _written_before(out: Path) -> set[str]:
    """The paths that earlier builds wrote."""
    names: list[str] = []
    with suppress(*READ_ERRORS):
        names += map(str, json.loads((out / RECORD).read_bytes()))
    names = list(filter(BUILT_PATH.fullmatch, names))
    names += (f"{PRIZES}{path.name}" for path in _prize_files(out))
    for record in out.glob(f"{STAGING}/{RECORD}"):
        with suppress(*READ_ERRORS):
            names += map(str, json.loads(record.read_bytes()))
    for manifest in out.glob(f"*/{MANIFEST}"):
        with suppress(*READ_ERRORS):
            paths = paths_listed_in(manifest.read_bytes())
            names += (f"{manifest.parent.name}/{path}" for path in paths)
    return {name for name in names if (out / name).parent.resolve().is_relative_to(out.resolve())}


def _is_ours_or_empty(out: Path) -> bool:
    page = out / "index.html"
    if page.is_file():
        return b'name="tea-memory-release"' in page.read_bytes()
    if any(out.glob(STAGING)):
        return True
    return out.is_dir() and all(path.name.startswith(".") for path in out.iterdir())


def refuse_another_shops_site(shop: LoadedShop, out: Path) -> None:
    """A shop is known by its id. One that had none is known by its name, or else by its teas."""
    if not (out / "index.html").exists():
        return
    for path in out.glob("assets/*/shop*.json"):
        with suppress(*READ_ERRORS):
            built = json.loads(path.read_bytes())
            if not _is_same_shop(built, shop):
                message = f"{out} has the site of another shop, {built['name']!r}."
                raise FatalError(f"{message} Check shop.toml, or choose another folder.")


def _is_same_shop(built: dict[str, Any], shop: LoadedShop) -> bool:
    page = shop.pages.get(built.get("lang", ""), shop.page)
    if built.get("id"):
        return bool(built["id"] == page["id"])
    if not shop.document.data:  # An emptied file must not replace a shop with the example.
        return bool(built == json.loads(page_file(page)))
    teas = {tea["name"] for tea in page["decks"].get("teas", [])}
    shares_a_tea = any(tea["name"] in teas for tea in built["decks"].get("teas", []))
    has_teas_of_its_own = bool(shop.config.tea)
    is_unnamed = built["name"] == built["texts"]["title"]
    return is_unnamed or built["name"] == page["name"] or (shares_a_tea and has_teas_of_its_own)
