import base64
import io

import pytest
from PIL import ExifTags, Image, ImageCms

from tea_memory import pictures
from tea_memory.mistakes import Mistake


def load(folder, name):
    return base64.b64decode(pictures.load(folder, name).url.partition(",")[2])


def test_a_phone_photo_is_turned_upright_scaled_and_stripped(folder):
    photo = Image.new("RGB", (4000, 3000), "blue")
    photo.paste("red", (0, 0, 2000, 3000))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "private"
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    photo.save(folder / "IMG.JPG", exif=exif, icc_profile=profile, comment="private")
    data = load(folder, "IMG.JPG")
    card = Image.open(io.BytesIO(data))
    assert card.size == (240, 320)
    assert card.getpixel((230, 10))[0] > 240
    assert b"private" not in data
    assert not card.info.keys() & {"exif", "icc_profile", "xmp"}


@pytest.mark.parametrize(
    ("mode", "colour", "name", "pixel"),
    [
        ("CMYK", (0, 0, 0, 128), "a.jpg", (127, 127, 127, 255)),
        ("I;16", 32768, "a.png", (128, 128, 128, 255)),
        ("LA", (128, 100), "a.png", (128, 128, 128, 100)),
        ("P", (128, 128, 128), "a.gif", (128, 128, 128, 255)),
    ],
)
def test_other_kinds_of_picture_keep_their_look(folder, mode, colour, name, pixel):
    Image.new(mode, (8, 8), colour).save(folder / name)
    card = Image.open(io.BytesIO(load(folder, name))).convert("RGBA")
    assert card.getpixel((4, 4)) == pytest.approx(pixel, abs=4)


def test_an_svg_keeps_only_its_drawing(folder):
    (folder / "a.svg").write_text(
        '<svg width="9px" height="9px" onload="alert(1)"><script>alert(1)</script>'
        '<a href="javascript:alert(1)"><set to="javascript:alert(1)"/><circle r="4"/></a>'
        "<foreignObject>alert</foreignObject></svg>"
    )
    assert load(folder, "a.svg") == (
        b'<svg xmlns="http://www.w3.org/2000/svg" width="9px" height="9px" viewBox="0 0 9 9">'
        b'<a><circle r="4" /></a></svg>'
    )


def test_broken_and_oversized_pictures_are_refused(folder):
    Image.effect_noise((200, 200), 50).save(folder / "whole.jpg")
    (folder / "cut.jpg").write_bytes((folder / "whole.jpg").read_bytes()[:2000])
    (folder / "cut.svg").write_text("<svg><g>")
    (folder / "large.svg").write_bytes(bytes(500_001))
    Image.new("1", (12_000, 11_000)).save(folder / "large.png")
    (folder / "linked.svg").write_text('<svg><image href="whole.jpg"/></svg>')
    causes = {
        "linked.svg": "embedded",
        "cut.jpg": "JPEG",
        "cut.svg": "as SVG",
        "large.svg": "0.5 MB",
        "large.png": "120 mega",
    }
    for name, cause in causes.items():
        with pytest.raises(Mistake, match=f"{name}.*{cause}"):
            load(folder, name)
