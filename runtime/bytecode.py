"""Compile the standard library's modules in use, and our code, into archives. Runs in Pyodide.

Of what Pyodide and PyScript import, `python_stdlib.zip` holds the modules that a start runs, and
`python-deferred.bin` the others. Whatever else our code imports goes into `app.zip`, so that a new
import does not make every customer download the library again.
"""

import _imp
import ast
import importlib
import importlib.util
import json
import marshal
import sys
import traceback
import zipfile
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from types import CodeType

from _zstd import ZstdCompressor

from runtime import stand_ins

REPO = Path("/repo")
STDLIB = next(path for path in sys.path if path.endswith(".zip"))
PYSCRIPT = REPO / "node_modules/@pyscript/core/src/stdlib"
# The game imports these modules. In the library's archive they are not resent with each release.
LONG_IN_USE = ("annotationlib", "contextlib", "datetime", "random")
UNCHECKED_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def read_sources(root: Path, *patterns: str) -> dict[str, bytes]:
    paths = (path for pattern in patterns for path in sorted(root.glob(pattern)))
    return {str(path.relative_to(root)): path.read_bytes() for path in paths}


def import_stdlib_named_in(sources: Iterable[bytes]) -> None:
    for source in sources:
        for node in ast.walk(ast.parse(source)):
            names, inner = [], []
            if isinstance(node, ast.Import):
                names = [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names, inner = [node.module], [alias.name for alias in node.names]
            for name in names:
                if name.partition(".")[0] in {*sys.stdlib_module_names, "pyodide"}:
                    __import__(name, fromlist=inner)


def import_what_errors_need() -> None:
    """Formatting a traceback imports modules that a clean start never touches."""
    for faulty_code in ("1 / 0", "sys.pth", "é é"):
        try:
            eval(faulty_code)
        except Exception:
            traceback.format_exc()


def _files_of_modules() -> dict[str, str]:
    """The file of each library module imported so far, except those frozen into the wasm."""
    specs = {name: module.__spec__ for name, module in sys.modules.items()}
    origins = {name: getattr(spec, "origin", None) or "" for name, spec in specs.items()}
    inside = f"{STDLIB}/"
    return {name: at.removeprefix(inside) for name, at in origins.items() if at.startswith(inside)}


def loaded_stdlib() -> dict[str, bytes]:
    with zipfile.ZipFile(STDLIB) as archive:
        return {file: archive.read(file) for file in _files_of_modules().values()}


def without_columns(code: CodeType) -> CodeType:
    """Keeps line numbers for tracebacks, and drops column numbers, which compress badly."""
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


def with_short_names(code: CodeType) -> CodeType:
    """Drops the class from each function's qualified name. A traceback does not show it."""
    constants = tuple(with_short_names(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_qualname=code.co_name, co_consts=constants)


def without_annotations(source: bytes) -> ast.Module:
    """Parses a module and drops its annotations, which would compile to dead code."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.ClassDef) and _lists_fields(node):
            for field in node.body:  # A field needs an annotation, but any will do.
                if isinstance(field, ast.AnnAssign):
                    field.annotation = ast.copy_location(ast.Constant(None), field)
    return tree


def without_unused_imports(tree: ast.Module) -> ast.Module:
    """Drops the names that only annotations needed."""
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for node in list(tree.body):
        if isinstance(node, ast.ImportFrom):
            node.names = [alias for alias in node.names if (alias.asname or alias.name) in used]
            if not node.names:
                tree.body.remove(node)
    return tree


def _lists_fields(node: ast.ClassDef) -> bool:
    names = {base.id for base in node.bases if isinstance(base, ast.Name)}
    return bool(names & {"NamedTuple", "TypedDict", "Protocol"})


def compiled(sources: Mapping[str, bytes | ast.Module]) -> dict[str, bytes]:
    modules = {}
    for name, source in sorted(sources.items()):
        code = compile(source, name, "exec", dont_inherit=True, optimize=2)
        if name.startswith(("game/", "ui/", "main.py")):
            code = with_short_names(code)
        modules[name] = marshal.dumps(without_columns(code))
    return modules


def compress(data: bytes) -> bytes:
    return bytes(ZstdCompressor(level=19).compress(data, ZstdCompressor.FLUSH_FRAME))


def pack(modules: dict[str, bytes]) -> bytes:
    return compress(marshal.dumps(modules))


def write_deferred_wasm(folder: str) -> None:
    """Packs the deferred wasm with Zstandard, since the loader must unpack it synchronously."""
    wasm = (REPO / folder / "deferred.wasm").read_bytes()
    (REPO / folder / "pyodide-deferred.bin").write_bytes(compress(wasm))


def write_zip(path: Path, modules: bytes, loose: dict[str, bytes]) -> None:
    """Writes an archive. importer.py reads `modules`, and Python needs `loose` before that runs."""
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr(zipfile.ZipInfo("modules"), modules)
        for name, code in loose.items():
            archive.writestr(zipfile.ZipInfo(f"{name}c"), UNCHECKED_HEADER + code)


def check_stand_ins() -> None:
    for name, make_stand_ins in stand_ins.BY_MODULE.items():
        if name != "pyscript":  # PyScript needs a browser, and has no stand-ins.
            real = importlib.import_module(name)
            if missing := [key for key in make_stand_ins() if not hasattr(real, key)]:
                raise LookupError(
                    f"runtime/stand_ins.py has {missing[0]}, and {name} no longer does"
                )


def lighter_frozen_modules() -> Iterator[tuple[str, str]]:
    """Yields each frozen module's bytecode in hex: as the wasm has it, and as we compile it."""
    with zipfile.ZipFile(STDLIB) as archive:
        for name in _imp._frozen_module_names():  # type: ignore[attr-defined]
            frozen, _, original = _imp.find_frozen(name, withdata=True)  # type: ignore[misc]
            file = str(original).replace(".", "/") + ".py"
            if file in archive.namelist():
                (lighter,) = compiled({f"<frozen {original}>": archive.read(file)}).values()
                yield bytes(frozen or b"").hex(), lighter.hex()


def write_stdlib(folder: str, core_modules: Collection[str] | None = None) -> None:
    """Writes the library's two archives. Without `core_modules`, no module is deferred."""
    check_stand_ins()
    pyscript = read_sources(PYSCRIPT, "pyscript/*.py")
    import_stdlib_named_in(pyscript.values())
    import_what_errors_need()
    for name in LONG_IN_USE:
        importlib.import_module(name)
    sources = loaded_stdlib() | pyscript
    loose = {name: sources.pop(name) for name in list(sources) if name.startswith("encodings/")}
    loose["sitecustomize.py"] = (REPO / "runtime/importer.py").read_bytes()
    loose["stand_ins.py"] = (REPO / "runtime/stand_ins.py").read_bytes()
    modules = compiled(sources)
    needed = set(modules if core_modules is None else core_modules)
    core = {name: code if name in needed else b"" for name, code in modules.items()}
    deferred = {name: code for name, code in modules.items() if name not in needed}
    # This archive is sent in xz, which does better on bytes that are not compressed already.
    write_zip(REPO / folder / "python_stdlib.zip", marshal.dumps(core), compiled(loose))
    (REPO / folder / "python-deferred.bin").write_bytes(pack(deferred))
    index = {
        "modules": sorted([*needed, *loose]),
        "later": sorted(deferred),
        "frozen": dict(lighter_frozen_modules()),
    }
    (REPO / folder / "stdlib.json").write_text(json.dumps(index))


def write_archive(folder: str, name: str) -> None:
    """Packs the sources in `folder`/`name`, with the library modules that they add.

    The game must run without the deferred runtime, so it gets its own copy of a deferred module.
    """
    index = json.loads((REPO / folder / "stdlib.json").read_bytes())
    sent = set(index["modules"] if name == "app" else index["modules"] + index["later"])
    ours = read_sources(REPO / folder / name, "**/*.py")
    # These modules are forgotten, so that importing shows which of them our code needs.
    for module, file in _files_of_modules().items():
        if file not in sent and module.partition(".")[0] not in ("pyodide", "_pyodide"):
            del sys.modules[module]
    before = loaded_stdlib()
    import_stdlib_named_in(ours.values())
    added = {file: source for file, source in loaded_stdlib().items() if file not in before}
    if name == "editor":  # A product export may be in any code page.
        with zipfile.ZipFile(STDLIB) as archive:
            codecs = (file for file in archive.namelist() if file.startswith("encodings/"))
            added |= {file: archive.read(file) for file in codecs if file not in sent}
    trees = {file: without_annotations(source) for file, source in ours.items()}
    for file in trees:
        if name == "app" and not file.endswith("__init__.py"):  # A package may re-export names.
            trees[file] = without_unused_imports(trees[file])
    write_zip(REPO / folder / f"{name}.zip", pack(compiled(trees) | compiled(added)), {})
