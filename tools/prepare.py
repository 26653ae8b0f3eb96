"""Write `tea_memory/prepared/`: every part of the site that needs Node and no shop.

The wheel carries that folder, and `tea-memory build` makes a site from it in plain Python.
"""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Collection
from pathlib import Path

from runtime import profile, split
from tools.styles import harden

REPO = Path(__file__).resolve().parent.parent
OUT = REPO / "tea_memory/prepared"
NPM = REPO / "node_modules"
EVERY_FUNCTION = 65_536
STYLES_FOR = "chrome115,firefox128,safari16.4,ios16.4"
# Older than the game can run on, so that those browsers get our message and no syntax error.
SCRIPTS_FOR = "chrome67,firefox67,safari12"


def run(program: str, *arguments: str) -> None:
    subprocess.run([shutil.which(program) or program, *arguments], cwd=REPO, check=True)


def copy_pyodide(runtime: Path) -> None:
    for name in ("pyodide.mjs", "pyodide.asm.mjs"):
        shutil.copyfile(NPM / "pyodide" / name, runtime / name)
    lock = json.loads((NPM / "pyodide/pyodide-lock.json").read_bytes())
    (runtime / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}))


def split_wasm(runtime: Path, functions: Collection[int], recording: bool) -> None:
    binary = profile.WASM.read_bytes()
    tables = split.TABLES if profile.wasm_hash() == split.TABLES_ARE_FOR else ()
    halves = split.split(binary, split.widened(binary, functions), tables)
    (runtime / "pyodide.asm.wasm").write_bytes(
        split.instrument(binary) if recording else halves.first
    )
    (runtime / "pyodide.rest.wasm").write_bytes(halves.rest)
    (OUT / "absent.json").write_text(json.dumps(halves.absent))


def copy_pyscript(runtime: Path) -> None:
    # PyScript fetches its error plugin even when the config leaves it out.
    for pattern in ("core.js", "core-*.js", "error-*.js"):
        (path,) = (NPM / "@pyscript/core/dist").glob(pattern)
        shutil.copyfile(path, runtime / path.name)


def bundle(*entries: str, kind: str = "esm") -> None:
    target = STYLES_FOR if entries[0].endswith(".css") else SCRIPTS_FOR
    options = ["--bundle", "--minify", f"--format={kind}", f"--target={target}"]
    options.append("--supported:destructuring=true")
    output = [f"--outdir={OUT}", "--entry-names=[name]", "--log-level=warning"]
    run("npx", "--no-install", "esbuild", *entries, *options, *output)


def write_licences() -> None:
    def fill(match: re.Match[str]) -> str:
        path = REPO / match[1]
        text = path.read_text("utf-8")
        return str(json.loads(text)["version"]) if path.suffix == ".json" else text.strip()

    notices = (REPO / "static/licences.txt").read_text("utf-8")
    (OUT / "licences.txt").write_text(re.sub(r"\{\{(.+?)\}\}", fill, notices), "utf-8")


def prepare(recording: bool) -> None:
    """With a profile of another Pyodide, or while recording one, nothing is left for later."""
    used = profile.read()
    if recording or used.wasm != profile.wasm_hash():
        used = profile.Profile("", set(range(EVERY_FUNCTION)), set())
    shutil.rmtree(OUT, ignore_errors=True)
    runtime = OUT / "runtime"
    runtime.mkdir(parents=True)
    copy_pyodide(runtime)
    split_wasm(runtime, used.functions, recording)
    copy_pyscript(runtime)
    run("node", "runtime/pyodide.mjs", "runtime/bytecode.py", " ".join(sorted(used.modules)))
    bundle("static/js/memory-game.js", "static/js/runtime/indexeddb.js")
    bundle("static/js/sw.js", "static/js/embed.js", "static/js/page/preview.js", kind="iife")
    bundle("static/css/page.css", "static/css/game.css")
    for sheet in (OUT / "page.css", OUT / "game.css"):
        sheet.write_text(harden(sheet.read_text("utf-8")), "utf-8")
    write_licences()
    for name in (
        "static/404.html",
        "static/memory-game.d.ts",
        "pyscript.toml",
        "netlify.toml",
        "index.html",
    ):
        shutil.copy(REPO / name, OUT)


if __name__ == "__main__":
    prepare(recording="--record" in sys.argv)
