"""Replaces importer.py when the runtime is used as published. This file goes into app.zip."""

import sys


def import_main(archive: str) -> object:
    sys.path.insert(0, archive)
    return __import__("main")
