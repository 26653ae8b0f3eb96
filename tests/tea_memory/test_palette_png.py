"""A card with transparency stays small where WebP cannot be written."""

import asyncio
import io

import pytest
from PIL import Image, ImageChops, ImageStat

from tea_memory.cli.pillow_backend import PillowBackend, PillowImage
from tea_memory.images import fitting
from tea_memory.images.palette_png import palette_png
from tests.support.photos import cut_out


def card_of(photo):
    return asyncio.run(
        fitting.fit_picture(PillowBackend(), photo, False, fitting.CARD, "auto")
    ).data


def on_grey(data):
    image = Image.open(io.BytesIO(data)).convert("RGBA").resize((40, 40))
    return Image.alpha_composite(Image.new("RGBA", image.size, "grey"), image).convert("RGB")


@pytest.mark.parametrize("grain", [0, 12, 50])
def test_a_cut_out_is_as_small_as_a_webp_and_looks_like_it(monkeypatch, grain):
    photo, encoded = cut_out(grain), PillowImage.encoded
    webp = card_of(photo)

    async def without_webp(image, kind, quality=100):
        return None if kind == "webp" else await encoded(image, kind, quality)

    monkeypatch.setattr(PillowImage, "encoded", without_webp)
    png = card_of(photo)
    card = Image.open(io.BytesIO(png))
    assert (card.format, len(png) <= 20_480, card.width >= 200) == ("PNG", True, True)
    assert max(ImageStat.Stat(ImageChops.difference(on_grey(png), on_grey(webp))).mean) < 8


@pytest.mark.parametrize(
    "pixels", [bytes(8), bytes([255, 255, 255, 255, 0, 0, 0, 0, 255, 0, 0, 132, 0, 0, 0, 255])]
)
def test_a_few_colours_and_their_transparency_are_kept(pixels):
    png = palette_png(pixels, (2, len(pixels) // 8), 32)
    assert Image.open(io.BytesIO(png)).convert("RGBA").tobytes() == pixels
