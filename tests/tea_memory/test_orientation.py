"""The editor reads a photo's orientation as the command does."""

import asyncio
import io

import pytest
from PIL import ExifTags, Image

from tea_memory.cli.pillow_backend import PillowBackend
from tea_memory.images.orientation import split_orientation
from tests.support.photos import CORNERS, corners_of, turned_photo

KINDS = ["jpeg", "png", "webp"]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("where", "endian"), [("exif", "<"), ("exif", ">"), ("xmp", ">")])
def test_it_finds_each_orientation_that_the_command_follows(kind, where, endian):
    for orientation in range(1, 9):
        photo = turned_photo(kind, where, orientation, endian=endian)
        by_command = asyncio.run(PillowBackend().decode(photo))
        assert corners_of(asyncio.run(by_command.encoded("png"))) == CORNERS
        assert split_orientation(photo)[1] == orientation


@pytest.mark.parametrize("kind", KINDS)
def test_no_exif_is_left_for_a_browser_to_follow(kind):
    photo = turned_photo(kind, "exif", 6)
    plain = Image.open(io.BytesIO(split_orientation(photo)[0]))
    assert ExifTags.Base.Orientation not in plain.getexif()
    assert plain.tobytes() == Image.open(io.BytesIO(photo)).tobytes()


@pytest.mark.parametrize("kind", KINDS)
def test_a_cut_short_file_or_an_unknown_orientation_raises_nothing(kind):
    photo = turned_photo(kind, "exif", 6)
    assert {split_orientation(photo[:end])[1] for end in range(len(photo) + 1)} == {1, 6}
    unknown = turned_photo(kind, "exif", 9)
    assert split_orientation(unknown) == (unknown, 1)
