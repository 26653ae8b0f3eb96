"""Compile the stdlib modules in use, and our code, into archives. Runs inside Pyodide.

Of what Pyodide and PyScript import, `python_stdlib.zip` holds the modules that ran in the profile,
and `python_rest.zst` the others. Whatever our code adds goes into `app.zip`, so that a new import
does not make every customer download the stdlib again.
"""

import ast
import importlib
import importlib.util
import marshal
import os
import sys
import traceback
import zipfile
from collections.abc import Iterable
from pathlib import Path
from types import CodeType

from _zstd import ZstdCompressor

REPO = Path("/repo")
OUT = REPO / "tea_memory/prepared"
STDLIB = next(path for path in sys.path if path.endswith(".zip"))
PYSCRIPT = REPO / "node_modules/@pyscript/core/src/stdlib"
# Pyodide builds its JavaScript types from these docstrings.
KEEP_DOCSTRINGS = ("pyodide/", "_pyodide/")
UNCHECKED_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def read_sources(root: Path, *patterns: str) -> dict[str, bytes]:
    paths = (path for pattern in patterns for path in sorted(root.glob(pattern)))
    return {str(path.relative_to(root)): path.read_bytes() for path in paths}


def import_stdlib_named_in(sources: Iterable[bytes]) -> None:
    for source in sources:
        for node in ast.walk(ast.parse(source)):
            names = []
            if isinstance(node, ast.Import):
                names = [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names = [node.module]
            for name in names:
                if name.partition(".")[0] in {*sys.stdlib_module_names, "pyodide"}:
                    importlib.import_module(name)


def import_what_errors_need() -> None:
    """Formatting a traceback imports modules that a clean start never touches."""
    for mistake in ("1 / 0", "sys.pth", "é é"):
        try:
            eval(mistake)
        except Exception:
            traceback.format_exc()


def loaded_stdlib() -> dict[str, bytes]:
    """The sources of the modules imported so far, less those frozen into the interpreter."""
    origins = (getattr(module.__spec__, "origin", None) or "" for module in sys.modules.values())
    names = {origin.removeprefix(f"{STDLIB}/") for origin in origins if origin.startswith(STDLIB)}
    with zipfile.ZipFile(STDLIB) as archive:
        return {name: archive.read(name) for name in names}


def without_columns(code: CodeType) -> CodeType:
    """Keep line numbers for tracebacks, and drop column numbers, which compress badly."""
    table, line = bytearray(), code.co_firstlineno
    for start, end, number in code.co_lines():
        for offset in range(start, end, 16):
            units = min(8, (end - offset) // 2)
            # The entry kinds and the varint are those of CPython's location table.
            table.append(0x80 | (15 if number is None else 13) << 3 | units - 1)
            if number is not None:
                step, line = number - line, number
                value = -step << 1 | 1 if step < 0 else step << 1
                while value >= 64:
                    table.append(64 | value & 63)
                    value >>= 6
                table.append(value)
    constants = tuple(without_columns(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_linetable=bytes(table), co_consts=constants)


def compiled(sources: dict[str, bytes]) -> dict[str, bytes]:
    modules = {}
    for name, source in sorted(sources.items()):
        optimize = 1 if name.startswith(KEEP_DOCSTRINGS) else 2
        code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
        modules[name] = marshal.dumps(without_columns(code))
    return modules


def pack(modules: dict[str, bytes]) -> bytes:
    return bytes(
        ZstdCompressor(level=19).compress(marshal.dumps(modules), ZstdCompressor.FLUSH_FRAME)
    )


def write_zip(path: Path, packed: dict[str, bytes], loose: dict[str, bytes]) -> None:
    """`packed` is for importer.py, and `loose` is what Python needs before that has run."""
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr(zipfile.ZipInfo("modules"), pack(packed))
        for name, code in loose.items():
            archive.writestr(zipfile.ZipInfo(f"{name}c"), UNCHECKED_HEADER + code)


def main() -> None:
    pyscript = read_sources(PYSCRIPT, "pyscript/*.py")
    import_stdlib_named_in(pyscript.values())
    import_what_errors_need()
    base = loaded_stdlib()
    first = {name: source for name, source in base.items() if name.startswith("encodings/")}
    rest = {name: source for name, source in base.items() if name not in first}
    first["sitecustomize.py"] = (REPO / "runtime/importer.py").read_bytes()
    modules = compiled(rest | pyscript)
    used = os.environ["USED_MODULES"].split() or modules
    early = {name: code if name in used else b"" for name, code in modules.items()}
    write_zip(OUT / "runtime/python_stdlib.zip", early, compiled(first))
    late = {name: code for name, code in modules.items() if name not in used}
    (OUT / "runtime/python_rest.zst").write_bytes(pack(late))

    ours = read_sources(REPO, "main.py", "game/**/*.py", "ui/**/*.py")
    import_stdlib_named_in(ours.values())
    added = {name: source for name, source in loaded_stdlib().items() if name not in base}
    write_zip(OUT / "app.zip", compiled(ours | added), {})


main()
