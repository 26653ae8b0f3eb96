"""What goes into `editor.zip`: the editor, the builder's core, their libraries and their data."""

from importlib.metadata import distribution
from pathlib import Path

from runtime.build import REPO
from tea_memory import package
from tea_memory.site.prepared import BESIDE_THE_RUNTIME

LIBRARIES = ("charset_normalizer", "idna", "segno", "tomlkit")
# The standard library imports these only when it needs them. Naming them has them packed.
ON_DEMAND = b"import _ast_unparse, _strptime, glob, heapq, stringprep, textwrap, xml.parsers.expat"
COMMANDS = {"cli", "cli.py", "__main__.py"}


def sources() -> dict[str, bytes]:
    roots = {"editor": REPO, "tea_memory": REPO}
    roots |= {name: Path(str(distribution(name).locate_file(""))) for name in LIBRARIES}
    return {"on_demand.py": ON_DEMAND} | {
        path.relative_to(root).as_posix(): path.read_bytes()
        for name, root in roots.items()
        for path in sorted((root / name).rglob("*.py"))
        if COMMANDS.isdisjoint(path.relative_to(root).parts)
    }


def data(prepared: Path) -> dict[str, bytes]:
    files = {f"tea_memory/{name}": content for name, content in package.FILES.items()}
    for path in sorted(prepared.iterdir()):
        if path.is_file() and path.name not in BESIDE_THE_RUNTIME:
            files[f"prepared/{path.name}"] = path.read_bytes()
    return files


def licences() -> str:
    notices = {"Unicode CLDR": (package.FOLDER / "texts/languages/cldr/LICENSE").read_text("utf-8")}
    for library in map(distribution, LIBRARIES):
        (file,) = (each for each in library.files or [] if each.name.startswith("LICENSE"))
        notices[f"{library.name} {library.version}"] = file.read_text("utf-8")
    heading = "Besides what ../licences.txt lists, the editor is made with the software below.\n"
    return heading + "".join(f"\n\n==== {name} ====\n\n{text}" for name, text in notices.items())
