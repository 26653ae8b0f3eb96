"""What a CDN sends for a file, and the heaviest photo there can be."""

from functools import cache
from random import Random

import brotli
from PIL import Image


def is_compressible(path: str) -> bool:
    return not path.endswith((".zip", ".png", ".bin"))


@cache
def compressed(path: str, body: bytes) -> bytes:
    return brotli.compress(body, quality=9) if is_compressible(path) else body


def noise_photo(seed: int) -> Image.Image:
    """A photo of noise, which compresses to the largest size that the build allows."""
    return Image.frombytes("RGB", (80, 80), Random(seed).randbytes(3 * 80 * 80)).resize((320, 320))
