"""The editor makes of a photo what the command does, in any browser."""

import base64
import io

import pytest
from PIL import Image

from tea_memory.images.backend import WORKING_SIDE
from tests.support.editor import Editor
from tests.support.photos import CORNERS, corners_of, cut_out, turned_photo

SHOP = 'name = "Leaf"\neditor = "back-room-of-the-leaf"\n'
NO_WEBP = """
const convert = OffscreenCanvas.prototype.convertToBlob;
OffscreenCanvas.prototype.convertToBlob = function (options) {
  return convert.call(this, options.type === "image/webp" ? {} : options);
};"""


@pytest.fixture
def editor(page, serve, shop_site):
    editor = Editor(page).open(f"{serve(shop_site(SHOP)).base}back-room-of-the-leaf/")
    editor.press("Teas")
    return editor


def add(editor, folder, photos):
    """Adds the photos, and returns the bytes of each card's image by the tea's name."""
    for name, data in photos.items():
        (folder / name).write_bytes(data)
    editor.add_photos(*(folder / name for name in photos))
    urls = editor.page.each("a.tile img", "e.src")
    images = [base64.b64decode(url.partition(",")[2]) for url in urls]
    return dict(zip(editor.teas, images, strict=True))


def test_photos_are_upright_and_in_the_order_chosen(editor, tmp_path):
    cases = [("webp", "exif", orientation) for orientation in range(1, 9)]
    cases += [(kind, "xmp", 6) for kind in ("jpeg", "png", "webp")]
    cases += [(kind, "exif", each) for kind in ("jpeg", "png", "avif") for each in (2, 7)]
    # The large photos come first, and so are ready after later ones.
    photos = {
        "large.jpeg": turned_photo("jpeg", "exif", 6, (4001, 3001)),
        "wide.webp": turned_photo("webp", "exif", 8, (1600, 1200)),
    }
    for number, (kind, where, orientation) in enumerate(cases):
        size = 120 + 4 * number, 80  # The editor refuses a photo that it already has.
        photos[f"{kind} {where} {orientation}.{kind}"] = turned_photo(
            kind, where, orientation, size
        )
    cards = add(editor, tmp_path, photos)
    found = [(name.lower().split(",")[0], corners_of(data)) for name, data in cards.items()]
    assert found == [(name.partition(".")[0], CORNERS) for name in photos]


def test_a_large_photo_with_no_metadata_is_scaled_down(editor, tmp_path):
    photos = {
        "wide.jpg": turned_photo("jpeg", None, 1, (2400, 1800)),
        "flat.png": turned_photo("png", None, 1, (2400, 1200)),
        "small.png": turned_photo("png", None, 1, (90, 60)),
    }
    add(editor, tmp_path, photos)
    site = editor.download()
    sources = [data for path, data in site.items() if "/source/pictures/" in path]
    widths = sorted(Image.open(io.BytesIO(data)).width for data in sources)
    assert widths == [90, WORKING_SIDE, WORKING_SIDE]


def test_a_cut_out_is_small_where_the_canvas_writes_no_webp(page, editor, tmp_path):
    page.js(NO_WEBP)
    [data] = add(editor, tmp_path, {"tin.png": cut_out(grain=12)}).values()
    card = Image.open(io.BytesIO(data))
    assert (card.format, len(data) <= 20_480) == ("PNG", True)
    alpha = card.convert("RGBA").getchannel("A")
    assert (alpha.getpixel((0, 0)), alpha.getpixel((card.width // 2, card.height // 2))) == (0, 255)
