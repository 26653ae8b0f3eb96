import base64
import io
import shutil
import struct
from pathlib import Path

import pytest
from PIL import ExifTags, Image, ImageCms, PngImagePlugin

from tea_memory.cli.disk import DiskFolder
from tea_memory.cli.image_pipeline import ThreadedPipeline, run_sync
from tea_memory.cli.load_shop import site_of
from tea_memory.cli.pillow_backend import PillowBackend
from tea_memory.images.folder import find
from tea_memory.images.pipeline import FitJob
from tea_memory.problems import FatalError, ValidationError
from tests.support.shop_files import TWO_TEAS, read


def art(folder, name, fit="auto"):
    pipeline = ThreadedPipeline(DiskFolder(folder))
    result = run_sync(pipeline.attempt(FitJob(find(pipeline.folder, name), fit=fit)))
    if isinstance(result, ValidationError):
        raise result
    return result


def load(folder, name, fit="whole"):
    return art(folder, name, fit).data


def card(folder, name, fit="whole"):
    return Image.open(io.BytesIO(load(folder, name, fit))).convert("RGBA")


def profile_of(space):
    return ImageCms.ImageCmsProfile(ImageCms.createProfile(space)).tobytes()


def grey_profile():
    """The smallest valid grey ICC profile: a header and one curve."""
    header = struct.pack(
        ">I4sI4s4s4s12s4s", 160, b"", 0x02100000, b"mntr", b"GRAY", b"XYZ ", b"", b"acsp"
    )
    white = struct.pack(">3I", 63190, 65536, 54061)
    table = struct.pack(">I4sII", 1, b"kTRC", 144, 14) + struct.pack(
        ">4sIIHH", b"curv", 0, 1, 563, 0
    )
    return (header.ljust(68, b"\0") + white).ljust(128, b"\0") + table


def test_a_phone_photo_is_turned_upright_scaled_and_stripped(folder):
    photo = Image.new("RGB", (4000, 3000), "blue")
    photo.paste("red", (0, 0, 2000, 3000))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "private"
    photo.save(folder / "IMG.JPG", exif=exif, icc_profile=profile_of("sRGB"), comment="private")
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
    (folder / "large.svg").write_text(f'<svg><path d="{"M0 0" * 130_000}"/></svg>')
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
        with pytest.raises(ValidationError, match=f"{name}.*{cause}"):
            load(folder, name)


@pytest.mark.parametrize(
    ("ground", "fit", "size"),
    [
        ("white", "auto", (116, 320)),
        ("#f7f7f5", "auto", (116, 320)),
        ((0, 0, 0, 0), "auto", (116, 320)),
        ("brown", "auto", (320, 320)),
        ("brown", "contain", (320, 240)),
        ("white", "cover", (320, 320)),
    ],
)
def test_a_product_is_trimmed_and_a_full_photo_fills_the_card(folder, ground, fit, size):
    photo = Image.new("RGBA", (1200, 900), ground)
    photo.paste("green", (100, 50, 300, 670))
    photo.save(folder / "tin.png")
    assert card(folder, "tin.png", fit).size == pytest.approx(size, abs=2)


def test_an_iphones_heic_is_read_upright(folder):
    shutil.copy(Path(__file__).parents[1] / "fixtures/turned.heic", folder)
    image = card(folder, "turned.heic")
    assert (image.size, image.getpixel((32, 8))[0] > 200) == ((64, 96), True)


def test_profiles_keep_transparency_and_large_metadata_is_no_fault(folder):
    Image.new("LA", (8, 8), (128, 200)).save(folder / "grey.png", icc_profile=grey_profile())
    assert card(folder, "grey.png").getpixel((4, 4)) == pytest.approx((128, 128, 128, 200), abs=4)
    keyed = {"transparency": (255, 0, 0), "icc_profile": profile_of("sRGB")}
    Image.new("RGB", (8, 8), "red").save(folder / "keyed.png", **keyed)
    assert card(folder, "keyed.png").getpixel((4, 4))[3] == 0
    notes = PngImagePlugin.PngInfo()
    notes.add_itxt("XML:com.adobe.xmp", "x" * 5_000_000, zip=True)
    Image.new("RGB", (8, 8)).save(folder / "edited.png", pnginfo=notes)
    assert card(folder, "edited.png").size == (8, 8)


def test_an_svg_may_embed_a_jpg(folder):
    Image.new("RGB", (8, 8)).save(folder / "a.jpg")
    photo = base64.b64encode((folder / "a.jpg").read_bytes())
    (folder / "a.svg").write_bytes(b'<svg><image href="data:image/jpg;base64,%s"/></svg>' % photo)
    assert b"data:image/jpeg;base64," + photo in load(folder, "a.svg")


def test_a_later_build_converts_only_the_photos_that_changed(folder, monkeypatch):
    Image.new("RGB", (8, 8), "red").save(folder / "a.png")
    first = load(folder, "a.png")
    with monkeypatch.context() as patch:
        patch.delattr(PillowBackend, "decode")
        assert load(folder, "a.png") == first
    Image.new("RGB", (9, 9), "blue").save(folder / "a.png")
    assert card(folder, "a.png").size == (9, 9)


def test_a_stray_transparent_pixel_does_not_make_a_photo_a_cut_out(folder):
    photo = Image.new("RGBA", (400, 300), "brown")
    photo.putpixel((0, 0), (0, 0, 0, 0))
    photo.save(folder / "a.png")
    assert art(folder, "a.png").fills


def made(folder, toml, name):
    (data,) = (body for path, body in site_of(read(folder, toml)).items() if name in path)
    return Image.open(io.BytesIO(data)).convert("RGB")


@pytest.mark.parametrize("size", ["210mm", "595pt", "8in", "21cm"])
def test_an_svg_in_a_printers_units_is_in_the_icon_and_the_shared_picture(folder, size):
    drawing = f'<svg width="{size}" height="{size}"><rect width="100%" height="100%" fill="red"/>'
    (folder / "red.svg").write_text(f"{drawing}</svg>")
    toml = f'logo = "red.svg"\nurl = "https://shop.example"\n{TWO_TEAS}picture = "red.svg"'
    assert made(folder, toml, "icon-512").getpixel((256, 256)) == (255, 0, 0)
    assert made(folder, toml, "share.png").getpixel((830, 197)) == (255, 0, 0)


def test_a_failure_to_draw_stops_the_build(folder, monkeypatch):
    shop = read(folder, '[colours]\naccent = "#010203"')

    async def fail(*_):
        raise ValidationError("cannot be drawn.")

    monkeypatch.setattr(PillowBackend, "draw", fail)
    with pytest.raises(FatalError, match="cannot be drawn"):
        site_of(shop)


@pytest.mark.parametrize(("ink", "plated"), [("white", "light"), ("black", "dark")])
def test_a_logo_gets_a_ground_on_which_it_shows(folder, ink, plated):
    logo = Image.new("RGBA", (200, 200))
    logo.paste(ink, (50, 50, 150, 150))
    logo.save(folder / "logo.png")
    page = site_of(read(folder, 'logo = "logo.png"'))["index.html"].decode()
    assert f'class="tm-logo tm-{plated}-plate"' in page
    icon = made(folder, 'logo = "logo.png"', "icon-512").convert("L")
    assert abs(icon.getpixel((256, 256)) - icon.getpixel((5, 5))) > 150


def test_a_picture_that_comes_out_blank_gets_a_warning(folder):
    frames = [Image.new("RGB", (20, 20), colour) for colour in ("white", "red")]
    frames[0].save(folder / "a.gif", save_all=True, append_images=frames[1:])
    (folder / "a.svg").write_text('<svg viewBox="0 0 9 9"><foreignObject>Tea</foreignObject></svg>')
    for name in ("a.gif", "a.svg"):
        (warning,) = read(folder, f'{TWO_TEAS}picture = "{name}"').warnings
        assert "comes out blank" in warning


def test_a_drawing_programs_private_data_does_not_count_toward_the_limit(folder):
    private = f'<i:pgf xmlns:i="urn:drawing">{"A" * 900_000}</i:pgf>'
    (folder / "a.svg").write_text(f'<svg viewBox="0 0 9 9"><circle r="4"/>{private}</svg>')
    assert len(load(folder, "a.svg")) < 200
