"""Tells whether a picture's file holds nothing but the picture."""

import re

from tea_memory.images.orientation import JPEG, PNG

# Tables, frames and scans, and the segments for JFIF, colour profiles and Adobe's colour model
JPEG_SEGMENTS = {*range(0xC0, 0xD0), 0xDA, 0xDB, 0xDD}
JPEG_LABELS = (b"\xe0JFIF", b"\xe2ICC_", b"\xeeAdob")
JPEG_MARKER, END_OF_JPEG = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]"), 0xD9
PNG_CHUNKS = b"IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP pHYs sBIT bKGD".split()
WEBP_CHUNKS = (b"VP8 ", b"VP8L", b"VP8X", b"ALPH", b"ICCP")


def kind_if_bare(data: bytes) -> str | None:
    """Returns "jpeg", "png" or "webp" for such a file with no other data in it or after it."""
    if data.startswith(JPEG) and _is_bare_jpeg(data):
        return "jpeg"
    if data.startswith(PNG) and _is_bare_png(data):
        return "png"
    if data.startswith(b"RIFF") and _is_bare_webp(data):
        return "webp"
    return None


def _is_bare_jpeg(data: bytes) -> bool:
    at = len(JPEG)
    while marker := JPEG_MARKER.search(data, at):
        at, kind = marker.end(), marker[0][1]
        if kind == END_OF_JPEG:
            return at == len(data)
        if kind not in JPEG_SEGMENTS and bytes([kind]) + data[at + 2 : at + 6] not in JPEG_LABELS:
            return False
        at += int.from_bytes(data[at : at + 2])
    return False


def _is_bare_png(data: bytes) -> bool:
    at = 8
    while data[at + 4 : at + 8] in PNG_CHUNKS:
        at += 12 + int.from_bytes(data[at : at + 4])
    return at == len(data)


def _is_bare_webp(data: bytes) -> bool:
    at = 12
    while data[at : at + 4] in WEBP_CHUNKS:
        length = int.from_bytes(data[at + 4 : at + 8], "little")
        at += 8 + length + length % 2
    return at == len(data)
