"""Puts the runtime's files into forms that any static server sends correctly, in few bytes."""

import hashlib
import json
import lzma
from pathlib import Path

# The loader unpacks these as they arrive. No server adds a Content-Encoding to a .bin file.
PACKED_NAMES = {"pyodide.asm.wasm": "pyodide-core.bin", "python_stdlib.zip": "python-core.bin"}
INDEX = "packed.json"


def pack_with_xz(folder: Path) -> None:
    """Replaces the heavy files in `folder`, and describes each original in an index."""
    index = {}
    for name, packed_name in PACKED_NAMES.items():
        data = (folder / name).read_bytes()
        # The browser allocates the whole dictionary, so it is no larger than the file.
        settings = {"id": lzma.FILTER_LZMA2, "preset": 9, "nice_len": 273, "dict_size": len(data)}
        packed = lzma.compress(data, check=lzma.CHECK_CRC32, filters=[settings])
        (folder / packed_name).write_bytes(packed)
        (folder / name).unlink()
        digest = hashlib.sha256(data).hexdigest()
        index[packed_name] = {"name": name, "size": len(data), "sha256": digest}
    (folder / INDEX).write_text(json.dumps(index))


def rename_modules(folder: Path) -> None:
    """Renames .mjs to .js. Many servers have no type for .mjs, and browsers then refuse it."""
    for path in list(folder.glob("*.mjs")):
        script = path.read_bytes().replace(b"pyodide.asm.mjs", b"pyodide.asm.js")
        path.with_suffix(".js").write_bytes(script)
        path.unlink()
