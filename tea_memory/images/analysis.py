"""Analyses a picture: where its product stands, its colours, and whether it is blank."""

from collections import Counter
from colorsys import rgb_to_hsv

from tea_memory.images.backend import Box, Image, Size

ANALYSIS_SIDE, SAMPLES = 512, 4000
NEAR_WHITE, NEAR_BLACK, FAINT = 236, 12, 16
BELOW = [bytes(level < limit for level in range(256)) for limit in range(256)]
VISIBLE = bytes(level > FAINT for level in range(256))


def fit_within(size: tuple[float, float], box: Size) -> Size:
    """Returns `size` scaled down to fit in `box`, with the same proportions."""
    scale = min(1, box[0] / size[0], box[1] / size[1])
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


class ImageAnalysis:
    """Measures a small copy of an image by whole channels, since a loop over pixels is slow."""

    def __init__(self, image: Image) -> None:
        self._full = image.size
        self._width, self._height = size = fit_within(image.size, (ANALYSIS_SIDE, ANALYSIS_SIDE))
        pixels = image.scaled((0, 0, *image.size), size).pixels()
        *self._channels, self._alpha = (pixels[start::4] for start in range(4))
        # The threshold ignores the stray pixels or faint edge that an editor leaves on a photo.
        self.is_transparent = self._alpha.translate(BELOW[250]).count(1) > len(self._alpha) / 100

    def visible(self) -> Box | None:
        return self._box_around(self._alpha.translate(VISIBLE))

    def is_blank(self) -> bool:
        if self.is_transparent:
            return self.visible() is None
        is_white = not any(1 in each.translate(BELOW[250]) for each in self._channels)
        return is_white or not any(
            0 in each.translate(BELOW[NEAR_BLACK]) for each in self._channels
        )

    def product(self) -> Box | None:
        """The box around a product that stands on white or on nothing. None for a full photo."""
        whole = (0, 0, *self._full)
        if self.is_transparent:
            return self.visible() or whole
        width = self._width
        edges = (
            c[:width] + c[-width:] + c[::width] + c[width - 1 :: width] for c in self._channels
        )
        darkest = list(map(min, *edges))
        white = [level for level in darkest if level >= NEAR_WHITE]
        if len(white) < 0.6 * len(darkest):
            return None
        # A fainter mark counts here, so that the pale edge of a white tin is not cut off.
        background = Counter(white).most_common(1)[0][0]
        marked = 0
        for channel in self._channels:
            marked |= int.from_bytes(channel.translate(BELOW[background - 6]))
        return self._box_around(marked.to_bytes(len(self._alpha))) or whole

    def colours(self) -> tuple[str | None, str | None]:
        """The mean colour of the visible pixels, and their commonest colour that is not a grey."""
        step = len(self._alpha) // SAMPLES | 1
        samples = zip(*(each[::step] for each in (*self._channels, self._alpha)), strict=True)
        seen = [sample[:3] for sample in samples if sample[3] > 127]
        buckets: dict[tuple[int, ...], list[tuple[int, ...]]] = {}
        for colour in seen:
            _, saturation, value = rgb_to_hsv(*colour)
            if saturation > 0.25 and value > 40:
                buckets.setdefault(tuple(level // 32 for level in colour), []).append(colour)
        return _mean(seen), _mean(max(buckets.values(), key=len, default=[]))

    def _box_around(self, marks: bytes) -> Box | None:
        if 1 not in marks:
            return None
        width = self._width
        top, bottom = marks.find(1) // width, marks.rfind(1) // width + 1
        rows = [marks[row * width : (row + 1) * width] for row in range(top, bottom)]
        left = min(row.find(1) for row in rows if 1 in row)
        right = max(row.rfind(1) for row in rows) + 1
        across, down = self._full[0] / width, self._full[1] / self._height
        return left * across, top * down, right * across, bottom * down


def _mean(colours: list[tuple[int, ...]]) -> str | None:
    levels = (round(sum(channel) / len(colours)) for channel in zip(*colours, strict=True))
    return "#" + bytes(levels).hex() if colours else None
