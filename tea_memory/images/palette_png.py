"""Writes a PNG of few colours, which is the only small format with transparency in Safari."""

import zlib
from collections import Counter
from operator import itemgetter
from struct import pack

from tea_memory.images.backend import Size

Colour = tuple[int, ...]  # red, green, blue, alpha, and the number of pixels
CHANNELS, ALPHA, COUNT = range(4), 3, 4
# Rounding each channel to 32 levels leaves far fewer colours to sort.
ROUNDED = bytes(round(round(level * 31 / 255) * 255 / 31) for level in range(256))


def palette_png(pixels: bytes, size: Size, most_colours: int) -> bytes:
    """Encodes rows of red, green, blue and alpha. An invisible pixel stays invisible."""
    packed = memoryview(pixels.translate(ROUNDED)).cast("I")
    colours = {(*pack("I", key), count): key for key, count in Counter(packed).items()}
    groups = _similar_groups([each for each in colours if each[ALPHA]], most_colours - 1)
    index_of = dict.fromkeys(colours.values(), 0)
    for index, group in enumerate(groups, 1):
        index_of.update((colours[each], index) for each in group)
    palette = [bytes(4), *map(_mean, groups)]
    indexes, width = bytes(map(index_of.__getitem__, packed)), size[0]
    rows = b"".join(b"\0" + indexes[at : at + width] for at in range(0, len(indexes), width))
    chunks = {
        b"IHDR": pack(">IIBBBBB", *size, 8, 3, 0, 0, 0),  # 8 bits for each index into a palette
        b"PLTE": b"".join(colour[:ALPHA] for colour in palette),
        b"tRNS": bytes(colour[ALPHA] for colour in palette),
        b"IDAT": zlib.compress(rows),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        pack(">I", len(data)) + name + data + pack(">I", zlib.crc32(name + data))
        for name, data in chunks.items()
    )


def _similar_groups(colours: list[Colour], most_groups: int) -> list[list[Colour]]:
    """Groups similar colours. Solid ones keep apart from the others, and so stay solid."""
    solid = [each for each in colours if each[ALPHA] == 255]
    partial = [each for each in colours if each[ALPHA] < 255]
    groups = [_measured(group) for group in (solid, partial) if group]
    while 0 < len(groups) < most_groups:
        groups.sort(key=itemgetter(0))
        error, channel, group = groups[-1]
        if not error:
            break
        levels = list(map(itemgetter(channel), group))
        middle = (min(levels) + max(levels)) / 2
        groups[-1:] = [
            _measured([each for each in group if each[channel] <= middle]),
            _measured([each for each in group if each[channel] > middle]),
        ]
    return [group for *_, group in groups]


def _measured(group: list[Colour]) -> tuple[int, int, list[Colour]]:
    """Returns how badly one colour would stand for the group, its widest channel, and the group."""
    *channels, counts = zip(*group, strict=True)
    ranges = [max(levels) - min(levels) for levels in channels]
    return max(ranges) ** 2 * sum(counts), ranges.index(max(ranges)), group


def _mean(group: list[Colour]) -> bytes:
    total = sum(each[COUNT] for each in group)
    return bytes(round(sum(each[at] * each[COUNT] for each in group) / total) for at in CHANNELS)
