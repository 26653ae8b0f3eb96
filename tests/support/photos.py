"""Photos that are stored on their side, and photos with transparency."""

import io
from random import Random

from PIL import ExifTags, Image, ImageChops, ImageDraw, PngImagePlugin

CORNERS = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)]  # in reading order
STORED_AS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def encoded(image, kind, **options):
    output = io.BytesIO()
    image.save(output, kind, **options)
    return output.getvalue()


def turned_photo(kind, where, orientation, size=(120, 80), endian=">"):
    """A photo that shows CORNERS when it is upright. `where` is "exif", "xmp" or None."""
    image = Image.new("RGB", (2, 2))
    image.putdata(CORNERS)
    image = image.resize(size, Image.Resampling.NEAREST)
    if orientation in STORED_AS:
        image = image.transpose(STORED_AS[orientation])
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif.endian, exif[ExifTags.Base.Make] = endian, "Leaf"
    exif[ExifTags.Base.Orientation] = orientation
    xmp = f'<x:xmpmeta><rdf:Description tiff:Orientation="{orientation}"/></x:xmpmeta>'
    text.add_itxt("XML:com.adobe.xmp", xmp)
    options = {"exif": {"exif": exif.tobytes()}, "xmp": {"xmp": xmp.encode(), "pnginfo": text}}
    return encoded(image, kind, **options.get(where, {}))


def corners_of(data):
    quarters = Image.open(io.BytesIO(data)).convert("RGB").resize((2, 2), Image.Resampling.NEAREST)
    pixels = [quarters.getpixel((x, y)) for y in (0, 1) for x in (0, 1)]
    return [tuple(255 * (level > 127) for level in pixel) for pixel in pixels]


def cut_out(grain):
    """A PNG of a shaded disc on nothing, with noise of up to `grain` levels."""
    size, shade = (640, 640), Image.linear_gradient("L")
    image = Image.merge("RGB", (shade, shade.rotate(90), Image.radial_gradient("L"))).resize(size)
    noise = Image.frombytes("RGB", (320, 320), Random(0).randbytes(3 * 320 * 320)).resize(size)
    image = ImageChops.add_modulo(
        image.point(lambda level: level * 0.8), noise.point(lambda level: level * grain / 255)
    )
    disc = Image.new("L", size)
    ImageDraw.Draw(disc).ellipse((20, 20, 620, 620), fill=255)
    image.putalpha(disc)
    return encoded(image, "png")
