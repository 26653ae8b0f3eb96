"""The builder's view of a shop's files, and how it finds a picture among them by name."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import lru_cache
from pathlib import PurePosixPath, PureWindowsPath
from typing import NamedTuple, Protocol

from tea_memory.problems import ValidationError

MAX_BYTES = 50_000_000
FOLDERS_SEARCHED = 200
PICTURE_FILE = re.compile(r"(?i)[^.].*\.(jpe?g|jfif|png|webp|avif|gif|bmp|tiff?|svg|hei[cf])")
OUTSIDE = "is outside the shop's folder. Copy it in, and give its name there."
TOO_LARGE = f"is over the limit of {MAX_BYTES / 1e6:g} MB. Save a smaller copy."


class Picture(NamedTuple):
    path: str  # within the shop's folder, spelt as the folder spells it
    version: str  # changes whenever the file's content does

    @property
    def file(self) -> str:
        """The path in Unicode's NFC form, which is the same on every system."""
        return unicodedata.normalize("NFC", self.path)

    @property
    def is_svg(self) -> bool:
        return self.path.lower().endswith(".svg")


class FolderIndex(Protocol):
    """Lists a shop's files. Each method raises a ValidationError for an unusable file."""

    def names_in(self, path: str) -> Mapping[str, bool]:
        """Maps each name under `path` to whether it is a folder. The shop's own path is ""."""

    def picture(self, path: str) -> Picture: ...


class Folder(FolderIndex, Protocol):
    async def read(self, picture: Picture) -> bytes: ...


class KnownFiles:
    """A folder whose files are all known, by their paths and versions."""

    def __init__(self, versions: Mapping[str, str]) -> None:
        self._versions = versions
        self._names: dict[str, dict[str, bool]] = {}
        for path in versions:
            parts = path.split("/")
            for depth, part in enumerate(parts):
                self._names.setdefault("/".join(parts[:depth]), {})[part] = depth < len(parts) - 1

    def names_in(self, path: str) -> Mapping[str, bool]:
        return self._names.get(path, {})

    def picture(self, path: str) -> Picture:
        return Picture(path, self._versions[path])


class MemoryFolder(KnownFiles):
    def __init__(self, files: Mapping[str, bytes]) -> None:
        super().__init__({path: version_of(data) for path, data in files.items()})
        self._files = files

    async def read(self, picture: Picture) -> bytes:
        return self._files[picture.path]


def version_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


def find(folder: FolderIndex, name: str) -> Picture:
    try:
        return folder.picture(_path_of(folder, name))
    except ValidationError as error:
        raise ValidationError(f'"{name}" {error.message}', error.toml_hint) from None


@lru_cache(maxsize=1024)
def _windows_path(name: str) -> PureWindowsPath:
    return PureWindowsPath(name)


def _folded(part: str) -> str:
    return unicodedata.normalize("NFKC", part).casefold()


def _path_of(folder: FolderIndex, name: str) -> str:
    """Finds a file as loosely as Windows and macOS do, so that a shop builds alike everywhere."""
    if re.search(r"[\0-\x1f]", name):
        raise ValidationError(
            'has a backslash code in it. Use forward slashes, as in "pictures/tea.jpg".'
        )
    if re.match(r"(?i)(https?:)?//|www\.", name):
        fix = "Save the picture in the shop's folder and give its name, or use tea-memory import."
        raise ValidationError("is a web address.", fix)
    written = _windows_path(name)
    if written.anchor:
        inside = "/".join(written.parts[1:])
        if inside in pictures_in(folder):
            raise ValidationError("begins with a slash.", f'Write "{inside}".')
        raise ValidationError(OUTSIDE)
    parts: list[str] = []
    is_folder = True
    for part in written.parts:
        if part == "..":
            if not parts:
                raise ValidationError(OUTSIDE)
            parts.pop()
            continue
        names = folder.names_in("/".join(parts))
        if part not in names:
            matches = [each for each in sorted(names) if _folded(each) == _folded(part)]
            if not matches:
                raise ValidationError("was not found.", _suggest_similar(folder, written.name))
            part = matches[-1]
        parts.append(part)
        is_folder = names[part]
    if is_folder:
        raise ValidationError("is not a file. Give the name of a picture.")
    return "/".join(parts)


def files_in(folder: FolderIndex) -> Iterator[str]:
    """Yields the path of each file that is not hidden, the shallowest first."""
    queue = [""]
    for path in queue:
        for name, is_folder in sorted(folder.names_in(path).items()):
            inner = f"{path}/{name}".lstrip("/")
            if name.startswith("."):
                continue
            if not is_folder:
                yield inner
            elif len(queue) < FOLDERS_SEARCHED:
                queue.append(inner)


def pictures_in(folder: FolderIndex) -> Iterator[str]:
    return filter(PICTURE_FILE.fullmatch, files_in(folder))


def _suggest_similar(folder: FolderIndex, name: str) -> str:
    """Suggests a picture with this name, or nearly, in any folder of the shop."""
    found: dict[str, str] = {}
    for path in pictures_in(folder):
        found.setdefault(PurePosixPath(path).name.lower(), path)
        found.setdefault(PurePosixPath(path).stem.lower(), path)
    wanted = name.lower() if name.lower() in found else PurePosixPath(name).stem.lower()
    close = get_close_matches(wanted, found, 1, 0.75)
    return f'Did you mean "{found[close[0]]}"?' if close else "Check its name and its folder."
