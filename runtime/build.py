"""Writes the runtime's files, cut down or as published, with our code beside them."""

import hashlib
import json
import re
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Mapping
from pathlib import Path

from runtime import data, packing, parts, wasm
from runtime.split import split

Archives = Mapping[str, Mapping[str, bytes]]  # Python sources, by archive name and then by path

REPO = Path(__file__).resolve().parent.parent
PYODIDE = REPO / "node_modules/pyodide"
PUBLISHED = ("pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide.mjs", "python_stdlib.zip")
# The fingerprint of the one Pyodide that this folder's names and addresses were found in.
CUT_IS_FOR = "4b5768f3d8cdbfe0"
UPGRADE = """The runtime cannot be cut: {cause}.
To build on the runtime as published, with nothing cut: make build RUNTIME=stock
To cut this one, follow "Upgrading Pyodide" in docs/runtime.md:
  1. Set CUT_IS_FOR in runtime/build.py to "{fingerprint}".
  2. Find the addresses in runtime/data.py again.
  3. Mend each name that the build reports, in parts.py, script.mjs and stand_ins.py.
  4. Run make test, make test-release, make test-browsers and make bench."""


def write_cut(out: Path, archives: Archives) -> None:
    try:
        if fingerprint() != CUT_IS_FOR:
            raise ValueError("this is not the Pyodide that runtime/ was written for")
        cut_folder = _cached_cut()
        for name, sources in archives.items():
            shutil.rmtree(cut_folder / name, ignore_errors=True)
            for file, source in sources.items():
                (cut_folder / name / file).parent.mkdir(parents=True, exist_ok=True)
                (cut_folder / name / file).write_bytes(source)
            _node("in_pyodide.mjs", name, cut_folder.relative_to(REPO).as_posix())
    except (LookupError, ValueError) as error:
        cause = f"the wasm has no {error}" if isinstance(error, KeyError) else error
        sys.exit(UPGRADE.format(cause=cause, fingerprint=fingerprint()))
    shutil.copytree(cut_folder / "runtime", out / "runtime")
    (out / "runtime" / packing.INDEX).rename(out / packing.INDEX)
    for name in archives:
        shutil.copy(cut_folder / f"{name}.zip", out)
    (out / "absent.json").write_text(json.dumps([table[:2] for table in data.TABLES]))


def write_stock(out: Path, archives: Archives) -> None:
    _copy_published(out / "runtime")
    packing.rename_modules(out / "runtime")
    packing.pack_with_xz(out / "runtime")
    (out / "runtime" / packing.INDEX).rename(out / packing.INDEX)
    (out / "absent.json").write_text("[]")
    # zipimport finds a package's modules only in that package's own archive.
    in_packages = {name: code for name, code in archives["counter"].items() if "counter" in name}
    importer = {"sitecustomize.py": (REPO / "runtime/stock_importer.py").read_bytes()}
    for name, sources in archives.items():
        add_to_zip(out / f"{name}.zip", sources)
    add_to_zip(out / "app.zip", in_packages | importer)


def add_to_zip(path: Path, files: Mapping[str, bytes]) -> None:
    with zipfile.ZipFile(path, "a") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)


def fingerprint() -> str:
    return _hash(*(PYODIDE / name for name in PUBLISHED))


def exports_used_by(script: str, module: wasm.Module) -> set[str]:
    """The exports whose names occur in the script. A few too many cost next to nothing."""
    return module.exports.keys() & set(re.findall(r"[\w$]+", script))


def _copy_published(runtime: Path) -> None:
    runtime.mkdir(parents=True)
    for name in PUBLISHED:
        shutil.copyfile(PYODIDE / name, runtime / name)
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    (runtime / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}))
    # PyScript fetches its error plugin even when the config leaves it out.
    for pattern in ("core.js", "core-*.js", "error-*.js"):
        (path,) = (REPO / "node_modules/@pyscript/core/dist").glob(pattern)
        shutil.copyfile(path, runtime / path.name)


def _cached_cut() -> Path:
    """Returns the cached folder of the cut runtime. Cutting takes most of a minute."""
    inputs = [REPO / "package-lock.json", *sorted(REPO.glob("runtime/*.*"))]
    folder = REPO / "node_modules/.cache/tea-memory" / _hash(*inputs)
    if not (folder / "done").exists():
        shutil.rmtree(folder.parent, ignore_errors=True)
        folder.mkdir(parents=True)
        _cut(folder)
        (folder / "done").touch()
    return folder


def _cut(folder: Path) -> None:
    module = wasm.Module((PYODIDE / "pyodide.asm.wasm").read_bytes())
    _node("in_pyodide.mjs", "stdlib", folder.relative_to(REPO).as_posix())
    runtime = folder / "runtime"
    _copy_published(runtime)
    script = runtime / "pyodide.asm.mjs"
    _node("script.mjs", str(script), *module.imported(wasm.IS_FUNCTION))
    exported = exports_used_by(script.read_text("utf-8"), module)
    core_functions = parts.core_functions(module, exported)
    frozen = json.loads((folder / "stdlib.json").read_bytes())["frozen"]
    lighter = {bytes.fromhex(old): bytes.fromhex(new) for old, new in frozen.items()}
    split_wasm = split(
        module, core_functions, exported, data.divide(module, core_functions, lighter)
    )
    (runtime / "pyodide.asm.wasm").write_bytes(split_wasm.core)
    (folder / "deferred.wasm").write_bytes(split_wasm.deferred)
    _node("in_pyodide.mjs", "deferred", folder.relative_to(REPO).as_posix())
    for name in ("python_stdlib.zip", "python-deferred.bin", "pyodide-deferred.bin"):
        shutil.copy(folder / name, runtime)
    packing.rename_modules(runtime)
    packing.pack_with_xz(runtime)


def _node(script: str, *arguments: str) -> None:
    command = [shutil.which("node") or "node", f"runtime/{script}", *arguments]
    if subprocess.run(command, cwd=REPO, check=False).returncode:
        raise ValueError(f"runtime/{script} failed, as it says above")


def _hash(*paths: Path) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:16]
