"""Cleans an SVG of scripts, embedded pages, outside links and editors' notes."""

import re
from xml.etree import ElementTree

from tea_memory.problems import ValidationError

MAX_BYTES, MAX_AS_SAVED = 500_000, 10_000_000
SVG = "http://www.w3.org/2000/svg"
PIXELS_IN = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
INSIDE_LINK = re.compile(r"(?i)\s*(#|data:(image|img)/(png|jpe?g|webp|gif)(;[^,]*)?;base64,)")
REMOVED_TAGS = ("script", "foreignobject", "metadata", "set", "title", "desc")
UNREADABLE = "cannot be read as SVG. Export it again, or save it as PNG."
TOO_LARGE = f"is over the limit of {MAX_BYTES / 1e6:g} MB. Save a smaller copy, or a PNG."
ElementTree.register_namespace("", SVG)


def looks_like_svg(data: bytes) -> bool:
    return bool(re.match(rb"(?s)\W{0,9}<.{0,2000}?(?<=<)svg", data)) and b"<html" not in data[:2000]


def cleaned(source: bytes) -> bytes:
    if len(source) > MAX_AS_SAVED:
        raise ValidationError(TOO_LARGE)
    try:
        root = ElementTree.fromstring(source.strip(b" \t\r\n") if source[:1].isspace() else source)
        if root.tag not in ("svg", f"{{{SVG}}}svg"):
            raise ValidationError(UNREADABLE)
        _strip(root)
        if "viewBox" not in root.attrib and (size := _stated_size(root)):
            root.set("viewBox", f"0 0 {size[0]:g} {size[1]:g}")
        drawing = ElementTree.tostring(root, encoding="unicode").encode()
    except (ElementTree.ParseError, LookupError, ValueError, RecursionError):
        raise ValidationError(UNREADABLE) from None
    if min(len(drawing), len(source)) > MAX_BYTES or len(drawing) > 2 * MAX_BYTES:
        raise ValidationError(TOO_LARGE)
    return drawing


def sized(drawing: bytes, side: int) -> bytes:
    """Sets an SVG's longer side in pixels, the one unit that every backend knows."""
    root = ElementTree.fromstring(drawing)
    try:
        _, _, width, height = map(float, re.split(r"[\s,]+", root.get("viewBox", "").strip()))
        scale = side / max(width, height)
        root.set("width", str(max(1, round(width * scale))))
        root.set("height", str(max(1, round(height * scale))))
    except (ValueError, ArithmeticError):
        root.attrib |= {"width": str(side), "height": str(side)}
    return ElementTree.tostring(root, encoding="unicode").encode()


def _stated_size(root: ElementTree.Element) -> list[float] | None:
    lengths = []
    for side in ("width", "height"):
        found = re.fullmatch(r"\s*(\d*\.?\d+)\s*([a-z]*)\s*", root.get(side, ""))
        if not found or found[2] not in PIXELS_IN:
            return None
        lengths.append(float(found[1]) * PIXELS_IN[found[2]])
    return lengths


def _strip(element: ElementTree.Element) -> None:
    if not element.tag.startswith("{"):
        element.tag = f"{{{SVG}}}{element.tag}"
    for key, value in list(element.attrib.items()):
        name = key.rpartition("}")[2].lower()
        is_outside_link = name == "href" and not INSIDE_LINK.match(value)
        is_editor_data = key.startswith("{") and name not in ("href", "space")
        if is_outside_link and element.tag == f"{{{SVG}}}image":
            raise ValidationError(
                "links to another picture. Export it with images embedded, or as PNG."
            )
        if name.startswith("on") or is_outside_link or is_editor_data:
            del element.attrib[key]
        elif name == "href":  # Design tools write these, and not every renderer knows them.
            value = re.sub(r"(?i)^\s*data:(image|img)/", "data:image/", value)
            element.set(key, value.replace("image/jpg", "image/jpeg", 1))
    for child in list(element):
        name = child.tag.removeprefix(f"{{{SVG}}}").lower()
        if name.startswith(("{", "animate")) or name in REMOVED_TAGS:
            element.remove(child)
        else:
            _strip(child)
