"""Writes and reads zips. A zip is never unpacked to disk, so its paths can do no harm."""

import io
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from typing import BinaryIO

from tea_memory.images.folder import MAX_BYTES, TOO_LARGE
from tea_memory.problems import ValidationError

MAX_ZIP, MAX_FILES = 300_000_000, 20_000
ZIP_TOO_LARGE = f"is over the limit of {MAX_ZIP / 1e6:g} MB. Unzip it, and open the folder."
TOO_MANY_FILES = f"has more than {MAX_FILES:,} files. Choose the shop’s own folder."
PACKED_ALREADY = (".bin", ".jpg", ".png", ".webp", ".zip")
UTF_8_FLAG = 0x800
EARLIEST_DATE = datetime(1980, 1, 1)  # The zip format has no earlier one.
DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)


def write_zip(files: Mapping[str, bytes], output: BinaryIO, made_at: datetime) -> Iterator[int]:
    """Yields a count after each file, so that a page can go on answering.

    Servers tell a changed file by its date and size, so each entry is dated `made_at`.
    """
    local_time = max(made_at, EARLIEST_DATE).timetuple()[:6]
    with zipfile.ZipFile(output, "w") as archive:
        for done, (path, data) in enumerate(files.items(), 1):
            entry = zipfile.ZipInfo(path, local_time)
            entry.external_attr = 0o100644 << 16  # a plain file that a web server may read
            method = zipfile.ZIP_STORED if path.endswith(PACKED_ALREADY) else zipfile.ZIP_DEFLATED
            archive.writestr(entry, data, method, compresslevel=1)
            yield done


def _name_of(entry: zipfile.ZipInfo) -> str:
    """macOS and `zip -r` write UTF-8 names without the flag that says so."""
    name = entry.filename
    if not entry.flag_bits & UTF_8_FLAG:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


class Zip:
    def __init__(self, data: bytes) -> None:
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        except DAMAGED:
            raise ValidationError("is not a zip that can be opened. Download it again.") from None
        entries = self._archive.infolist()
        if len(entries) > MAX_FILES:
            raise ValidationError(TOO_MANY_FILES)
        self._entries = {_name_of(each): each for each in entries}
        self.paths = [path for path in self._entries if not path.endswith("/")]

    async def read(self, path: str) -> bytes:
        if path not in self._entries:
            raise ValidationError("is missing.")
        entry = self._entries[path]
        if entry.file_size > MAX_BYTES:
            raise ValidationError(TOO_LARGE)
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValidationError("is packed in an unusual way. Unzip it, and open the folder.")
        try:
            with self._archive.open(entry) as file:
                return file.read(entry.file_size)
        except DAMAGED:
            raise ValidationError("is damaged, or needs a password.") from None
