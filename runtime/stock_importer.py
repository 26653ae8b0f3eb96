"""Replaces importer.py when the runtime is used as published. This file goes into app.zip."""

import sys


def import_main(archive: str) -> object:
    """Imports `main` afresh, since another shop on the page may be running another release."""
    for name in [*sys.modules]:
        if name.partition(".")[0] in ("main", "game", "ui"):
            del sys.modules[name]
    sys.path.insert(0, archive)
    return __import__("main")
