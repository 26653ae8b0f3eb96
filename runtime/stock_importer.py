"""What the loader calls of importer.py, for the runtime as published. It goes into app.zip."""

import sys


def import_main(archive: str) -> object:
    """Another shop on the page may be running another release."""
    for name in [*sys.modules]:
        if name.partition(".")[0] in ("main", "game", "ui"):
            del sys.modules[name]
    sys.path.insert(0, archive)
    return __import__("main")
