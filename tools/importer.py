"""Imports the modules that bytecode.py packs. The page's Python runs this first, as sitecustomize.

zipimport reads and unpacks every module twice, which is a third of the time that imports take.
One Zstandard stream is quicker than that, and a quarter smaller than a zip's separate members.
"""

import marshal
import sys
import zipimport
from _frozen_importlib import ModuleSpec

from _zstd import ZstdDecompressor


class Importer:
    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def add(self, archive: str) -> None:
        packed = zipimport.zipimporter(archive).get_data("modules")
        self._code |= marshal.loads(ZstdDecompressor().decompress(packed))

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file, is_package in ((f"{stem}.py", False), (f"{stem}/__init__.py", True)):
            if file in self._code:
                spec = ModuleSpec(name, self, origin=file, is_package=is_package)  # type: ignore[arg-type]
                spec.has_location = True
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: object) -> None:
        names = vars(module)
        exec(marshal.loads(self._code[names["__file__"]]), names)


def import_main(archive: str) -> object:
    """Another shop on the page may be running another release."""
    for name in [*sys.modules]:
        if name.partition(".")[0] in ("main", "game", "ui"):
            del sys.modules[name]
    importer.add(archive)
    return __import__("main")


importer = Importer()
importer.add(__file__.rpartition("/")[0])
# First, so that it also wins over the sources that PyScript writes to the working directory.
sys.meta_path.insert(0, importer)
