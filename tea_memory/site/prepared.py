"""The parts of a site that are the same for every shop. tools/prepare.py makes them."""

import hashlib
import json
import zlib
from collections.abc import Mapping
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any

from tea_memory.site.headers import content_type

# A page downloads these files, besides those in runtime/.
ON_DEMAND = ("counter.css", "counter.zip", "indexeddb.js")
DEFERRED = ("pyodide-deferred.bin", "python-deferred.bin")
BESIDE_THE_RUNTIME = ("app.zip", "editor.zip", *ON_DEMAND)

Site = dict[str, bytes]  # each file's bytes, by path
Descriptions = dict[str, dict[str, Any]]  # what the loader knows of each file, by name


def as_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def short_hash(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:12]


def describe(path: str, data: bytes) -> dict[str, Any]:
    digest = hashlib.sha256(data).hexdigest()
    description = {"path": path, "type": content_type(path), "size": len(data), "sha256": digest}
    return description | ({"module": True} if path.endswith(".js") else {})


def as_assets(*folders: Mapping[str, bytes]) -> tuple[Site, Descriptions]:
    """Puts each group of files into a folder that is named by a hash of its content."""
    site, files = {}, {}
    for folder in folders:
        prefix = f"assets/{short_hash(*folder.values())}/"
        for name, data in folder.items():
            site[prefix + name] = data
            files[name] = describe(prefix + name, data)
    return site, files


def _describe_unpacked(original: dict[str, Any], packed: dict[str, Any]) -> dict[str, Any]:
    """Describes a file that the server has only packed. The browser caches it at `path`."""
    path = str(PurePosixPath(packed["path"]).with_name(original["name"]))
    return {
        "path": path,
        "type": content_type(path),
        "size": original["size"],
        "sha256": original["sha256"],
        "packed": packed,
    }


class PreparedFiles:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = files

    def text(self, name: str) -> str:
        return self.files[name].decode().replace("\r\n", "\n")

    def script(self, name: str, release: object) -> bytes:
        return b"const RELEASE=" + as_json(release) + b";\n" + self.files[name]

    @cached_property
    def assets(self) -> tuple[Site, Descriptions]:
        """Returns the files that every shop has, and the loader's description of each.

        Pyodide and PyScript find their parts by name, so those share a folder.
        """
        names = sorted(name for name in self.files if name.startswith("runtime/"))
        runtime = {name.removeprefix("runtime/"): self.files[name] for name in names}
        alone = ({name: self.files[name]} for name in ("app.zip", *ON_DEMAND))
        site, files = as_assets(runtime, *alone)
        for packed_name, original in json.loads(self.files["packed.json"]).items():
            files[original["name"]] = _describe_unpacked(original, files.pop(packed_name))
        for name in runtime.keys() & DEFERRED:
            files[name] |= {"later": True, "crc32": zlib.crc32(runtime[name])}
        for name in ON_DEMAND:
            files[name] |= {"later": True, "optional": True}
        return site, files
