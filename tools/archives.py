"""Collects the files for each archive of Python: the game's, the counter's and the editor's."""

from importlib.metadata import distribution
from pathlib import Path

from runtime.build import REPO, Archives
from tea_memory import package_data
from tea_memory.site.prepared import BESIDE_THE_RUNTIME

LIBRARIES = ("charset_normalizer", "idna", "segno", "tomlkit")
# The standard library imports these lazily. Naming them here gets them packed.
ON_DEMAND = b"import _ast_unparse, _strptime, glob, heapq, stringprep, textwrap, xml.parsers.expat"
COMMANDS = {"cli", "cli.py", "__main__.py"}


def sources() -> Archives:
    game = _read(REPO, "main.py", "game/**/*.py", "ui/**/*.py")
    counter = {name: game.pop(name) for name in list(game) if "counter" in name}
    # segno's own __init__ imports every way of saving a code.
    counter |= _read(_install_folder("segno"), "segno/consts.py", "segno/encoder.py")
    editor = _read(REPO, "editor/**/*.py", "tea_memory/**/*.py")
    for name in LIBRARIES:
        editor |= _read(_install_folder(name), f"{name}/**/*.py")
    return {
        "app": game,
        "counter": counter | {"segno/__init__.py": b""},
        "editor": editor | {"on_demand.py": ON_DEMAND},
    }


def _install_folder(library: str) -> Path:
    return Path(str(distribution(library).locate_file("")))


def _read(root: Path, *patterns: str) -> dict[str, bytes]:
    paths = (path.relative_to(root) for pattern in patterns for path in sorted(root.glob(pattern)))
    wanted = (path for path in paths if COMMANDS.isdisjoint(path.parts))
    return {path.as_posix(): (root / path).read_bytes() for path in wanted}


def editors_data(prepared: Path) -> dict[str, bytes]:
    files = {f"tea_memory/{name}": content for name, content in package_data.FILES.items()}
    for path in sorted(prepared.iterdir()):
        if path.is_file() and path.name not in BESIDE_THE_RUNTIME:
            files[f"prepared/{path.name}"] = path.read_bytes()
    return files


def notices(*libraries: str) -> str:
    parts = []
    for library in map(distribution, libraries):
        (file,) = (each for each in library.files or [] if each.name.startswith("LICENSE"))
        parts.append(f"\n\n==== {library.name} {library.version} ====\n\n{file.read_text('utf-8')}")
    return "".join(parts)


def editors_licences() -> str:
    cldr = (package_data.FOLDER / "texts/languages/cldr/LICENSE").read_text("utf-8")
    heading = "Besides what ../licences.txt lists, the editor is made with the software below."
    return f"{heading}\n\n\n==== Unicode CLDR ====\n\n{cldr}{notices(*LIBRARIES)}"
