"""Write `tea_memory/prepared/`: every part of the site that needs Node and no shop.

The wheel carries that folder, and `tea-memory build` makes a site from it in plain Python.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from runtime import build
from tools import archives
from tools.styles import hide_from_dark_reader, strengthen_root, with_own_rem

REPO = Path(__file__).resolve().parent.parent
RUNTIMES = {"cut": build.write_cut, "stock": build.write_stock}
STYLES_FOR = "chrome115,firefox128,safari16.4,ios16.4"
# These are older than the game needs, so that such browsers get our message, not a syntax error.
SCRIPTS_FOR = "chrome67,firefox67,safari12"


def run(program: str, *arguments: str) -> None:
    subprocess.run([shutil.which(program) or program, *arguments], cwd=REPO, check=True)


def bundle(out: Path, *entries: str, kind: str = "esm") -> None:
    target = STYLES_FOR if entries[0].endswith(".css") else SCRIPTS_FOR
    options = ["--bundle", "--minify", f"--format={kind}", f"--target={target}"]
    options.append("--supported:destructuring=true")
    output = [f"--outdir={out}", "--entry-names=[name]", "--log-level=warning"]
    run("npx", "--no-install", "esbuild", *entries, *options, *output)


def write_licences(out: Path) -> None:
    def fill(match: re.Match[str]) -> str:
        path = REPO / match[1]
        text = path.read_text("utf-8")
        return str(json.loads(text)["version"]) if path.suffix == ".json" else text.strip()

    notices = (REPO / "static/licences.txt").read_text("utf-8")
    filled = re.sub(r"\{\{(.+?)\}\}", fill, notices)
    (out / "licences.txt").write_text(filled + archives.notices("segno"), "utf-8")


def prepare(out: Path, runtime: str) -> None:
    if runtime not in RUNTIMES:
        sys.exit(f"RUNTIME must be {' or '.join(RUNTIMES)}, not {runtime}")
    shutil.rmtree(out, ignore_errors=True)
    RUNTIMES[runtime](out, archives.sources())
    bundle(out, "static/js/memory-game.js", "static/js/runtime/indexeddb.js")
    bundle(out, "static/js/sw.js", "static/js/embed.js", "static/js/page/preview.js", kind="iife")
    bundle(out / "runtime", "static/js/runtime/unpack.js", kind="iife")
    for name in ("page.css", "game.css", "counter.css"):
        bundle(out, f"static/css/{name}")
        sheet = out / name
        css = strengthen_root(sheet.read_text("utf-8"))
        sheet.write_text(css if name == "page.css" else with_own_rem(css), "utf-8")
    sheet = out / "game.css"
    sheet.write_text(hide_from_dark_reader(sheet.read_text("utf-8")), "utf-8")
    write_licences(out)
    for name in (
        "static/404.html",
        "static/memory-game.d.ts",
        "pyscript.toml",
        "netlify.toml",
        "index.html",
    ):
        shutil.copy(REPO / name, out)
    prepare_editor(out)


def prepare_editor(out: Path) -> None:
    bundle(out, "static/js/editor/editor.js", "static/js/editor/frame.js")
    bundle(out, "static/css/editor/editor.css")
    shutil.copy(REPO / "editor/index.html", out / "editor.html")
    shutil.copy(REPO / "editor/frame.html", out / "editor-frame.html")
    shutil.copy(REPO / "editor/staff.html", out)
    (out / "editor-licences.txt").write_text(archives.editors_licences(), "utf-8")
    build.add_to_zip(out / "editor.zip", archives.editors_data(out))


if __name__ == "__main__":
    prepare(REPO / "tea_memory/prepared", os.environ.get("TEA_MEMORY_RUNTIME", "cut"))
