"""Write a site into a folder, without harm to whatever else is there."""

import re
import shutil
import tempfile
from pathlib import Path

from tea_memory.mistakes import Refusal
from tea_memory.server import Site


def write_site(site: Site, out: Path) -> None:
    """Files that a build did not make, such as a CNAME beside the site, are left alone."""
    if out.exists() and not _is_ours_or_empty(out):
        raise Refusal(
            f"{out} holds files that tea-memory did not make. Choose a new or empty folder."
        )
    out.mkdir(parents=True, exist_ok=True)
    # Everything is written before anything is replaced, so a full disk leaves the old site whole.
    with tempfile.TemporaryDirectory(prefix=".building-", dir=out) as staging:
        names = sorted(site, key=lambda name: not name.startswith("assets/"))
        for number, name in enumerate(names):
            Path(staging, str(number)).write_bytes(site[name])
        for number, name in enumerate(names):
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            Path(staging, str(number)).replace(out / name)
    in_use = {(out / name).parent for name in site}
    for folder in (out / "assets").iterdir():
        if re.fullmatch(r"[0-9a-f]{12}", folder.name) and folder not in in_use:
            shutil.rmtree(folder)


def _is_ours_or_empty(out: Path) -> bool:
    page = out / "index.html"
    if page.is_file():
        return b'name="tea-memory-release"' in page.read_bytes()
    return out.is_dir() and all(path.name.startswith(".") for path in out.iterdir())
