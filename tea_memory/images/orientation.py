"""Reads which way up a photo is, as Pillow does for the command.

Browsers differ: most ignore the Exif of a WebP, some that of a PNG, and all ignore XMP.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from struct import error as struct_error
from struct import unpack_from
from typing import NamedTuple

UPRIGHT, ORIENTATION_TAG = 1, 0x0112
JPEG, PNG = b"\xff\xd8", b"\x89PNG"
APP1, START_OF_SCAN, EXIF_PREFIX = 0xE1, 0xDA, b"Exif\0\0"
IN_XMP = re.compile(rb'tiff:Orientation(?:="|>)([0-9])')
# Each matrix is the (a, b, c, d) of a canvas's transform that turns the photo about its centre.
MATRICES = {
    1: (1, 0, 0, 1),
    2: (-1, 0, 0, 1),
    3: (-1, 0, 0, -1),
    4: (1, 0, 0, -1),
    5: (0, 1, 1, 0),
    6: (0, 1, -1, 0),
    7: (0, -1, -1, 0),
    8: (0, -1, 1, 0),
}


class _Chunk(NamedTuple):
    start: int
    end: int
    is_exif: bool  # The others may hold XMP.
    content: bytes


def split_orientation(photo: bytes) -> tuple[bytes, int]:
    """Returns a JPEG, PNG or WebP that no browser will turn, and its Exif orientation.

    Any other file is returned as it is.
    """
    chunks = list(_metadata(photo))
    exifs = [chunk for chunk in chunks if chunk.is_exif]
    in_exif = [_in_exif(chunk.content) for chunk in exifs]
    in_xmp = [int(found[1]) for chunk in chunks if (found := IN_XMP.search(chunk.content))]
    orientation = next((each for each in in_exif + in_xmp if each is not None), UPRIGHT)
    if orientation == UPRIGHT or orientation not in MATRICES:
        return photo, UPRIGHT
    for chunk in reversed(exifs):
        photo = photo[: chunk.start] + photo[chunk.end :]
    if photo.startswith(b"RIFF"):
        photo = b"RIFF" + (len(photo) - 8).to_bytes(4, "little") + photo[8:]
    return photo, orientation


def _metadata(photo: bytes) -> Iterator[_Chunk]:
    if photo.startswith(JPEG):
        yield from _jpeg_metadata(photo)
    elif photo.startswith(PNG):
        yield from _png_metadata(photo)
    elif photo.startswith(b"RIFF") and photo[8:12] == b"WEBP":
        yield from _webp_metadata(photo)


def _jpeg_metadata(photo: bytes) -> Iterator[_Chunk]:
    at = len(JPEG)
    while at + 4 < len(photo) and photo[at] == 0xFF and photo[at + 1] != START_OF_SCAN:
        if photo[at + 1] == 0xFF:  # This byte is padding.
            at += 1
            continue
        end = at + 2 + int.from_bytes(photo[at + 2 : at + 4])
        if photo[at + 1] == APP1:
            content = photo[at + 4 : end]
            yield _Chunk(at, end, content.startswith(EXIF_PREFIX), content)
        at = end


def _png_metadata(photo: bytes) -> Iterator[_Chunk]:
    at = 8
    while (name := photo[at + 4 : at + 8]).isalpha():
        end = at + 12 + int.from_bytes(photo[at : at + 4])
        if name in (b"eXIf", b"iTXt", b"tEXt"):
            yield _Chunk(at, end, name == b"eXIf", photo[at + 8 : end - 4])
        at = end


def _webp_metadata(photo: bytes) -> Iterator[_Chunk]:
    at = 12
    while (name := photo[at : at + 4]).strip().isalnum():
        length = int.from_bytes(photo[at + 4 : at + 8], "little")
        end = at + 8 + length + length % 2
        if name in (b"EXIF", b"XMP "):
            yield _Chunk(at, end, name == b"EXIF", photo[at + 8 : end])
        at = end


def _in_exif(exif: bytes) -> int | None:
    tiff = exif.removeprefix(EXIF_PREFIX)
    order = "<" if tiff.startswith(b"II") else ">"
    with suppress(struct_error, OverflowError):
        (directory,) = unpack_from(f"{order}I", tiff, 4)
        (count,) = unpack_from(f"{order}H", tiff, directory)
        for index in range(count):
            tag, _, _, value = unpack_from(f"{order}HHIH", tiff, directory + 2 + 12 * index)
            if tag == ORIENTATION_TAG:
                return int(value)
    return None
