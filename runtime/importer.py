"""Imports the modules that bytecode.py packs. The page's Python runs this first, as sitecustomize.

zipimport reads and unpacks every module twice, which is a third of the time that imports take.
One Zstandard stream is quicker than that, and a quarter smaller than a zip's separate members.
"""

import gc
import marshal
import sys
import zipimport
from _frozen_importlib import ModuleSpec

from _zstd import ZstdDecompressor
from stand_ins import BY_MODULE as LAZY


def _modules_in(archive: str) -> bytes:
    return zipimport.zipimporter(archive).get_data("modules")


class Importer:
    def __init__(self, library: str) -> None:
        # A deferred module's code is empty.
        self._code: dict[str, bytes] = marshal.loads(_modules_in(library))
        self.ran: set[str] = set()

    def add(self, archive: str) -> None:
        self._unpack(_modules_in(archive))

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file, is_package in ((f"{stem}.py", False), (f"{stem}/__init__.py", True)):
            if file in self._code:
                spec = ModuleSpec(name, self, origin=file, is_package=is_package)  # type: ignore[arg-type]
                spec.has_location = True
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> object:
        """Reuses the module if loading a lazy package has already imported it."""
        return sys.modules.get(spec.name)

    def exec_module(self, module: object) -> None:
        names = vars(module)
        if "__builtins__" in names:
            return
        if names["__name__"] not in LAZY:
            self._run(names)
            return
        package = {key: names.pop(key) for key in names.keys() & {"__path__"}}

        def load_on_first_use(key: str) -> object:
            if key.startswith("__") and key not in ("__all__", *package):
                raise AttributeError(key)
            del names["__getattr__"]
            names.update(package)
            self._run(names)
            if names["__name__"] in ("asyncio", "pyodide.webloop"):
                self._start_event_loop()
            return getattr(module, key)

        names.update(LAZY[names["__name__"]](), __getattr__=load_on_first_use)

    def _start_event_loop(self) -> None:
        """Starts the event loop as Pyodide would have. asyncio and webloop load each other."""
        webloop = sys.modules["pyodide.webloop"]
        if "WebLoop" in vars(webloop) or "__getattr__" in vars(webloop):
            webloop.WebLoop  # noqa: B018
            webloop._initialize_event_loop()

    def _run(self, names: dict[str, object]) -> None:
        file = str(names["__file__"])
        if not self._code[file]:
            import js

            shared = js.Reflect.get(js.window, js.Symbol.for_("tea-memory"))
            self._unpack(shared.deferredRuntime.modules().to_bytes())
        self.ran.add(file)
        exec(marshal.loads(self._code[file]), names)

    def _unpack(self, packed: bytes) -> None:
        self._code |= marshal.loads(ZstdDecompressor().decompress(packed))


def import_main(archive: str) -> object:
    importer.add(archive)
    try:
        return __import__("main")
    finally:
        gc.enable()


gc.disable()  # The start makes next to no garbage, and looking for it takes time.
del sys.modules["_zstd"]  # Its compressor is in the deferred runtime.
importer = Importer(__file__.rpartition("/")[0])
# Our importer goes first, so that it wins over the sources that PyScript writes to disk.
sys.meta_path.insert(0, importer)
