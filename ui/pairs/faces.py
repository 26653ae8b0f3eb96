"""The face of a card: a picture, an emoji or an initial, above its name."""

from unicodedata import east_asian_width
from zlib import crc32

from game.pairs.deal import Deal
from ui.context import Context
from ui.dom import Element, make

LONG_NAME = 22
WARM_HUES = 190  # from red, through amber and green, to teal


class Faces:
    def __init__(self, context: Context, deal: Deal) -> None:
        self._faces = [card.face for card in deal.cards]
        self.any_plain = any("picture" not in f and "glyph" not in f for f in self._faces)
        # Made now, and kept out of the page, so that each has loaded before its flip.
        self._images = {
            position: getattr(context.host.pictures, face["picture"]).cloneNode()
            for position, face in enumerate(self._faces)
            if "picture" in face
        }

    def draw(self, position: int) -> Element:
        """The name is the only text inside it; the styles draw an emoji or an initial."""
        about = self._faces[position]
        name = about["name"]
        caption = make("span", "tm-name", make("span", "", name), dir="auto", data_name=name)
        face = make("span", "tm-face", caption)
        if "picture" in about:
            face.prepend(self._images[position])
        elif "glyph" in about:
            face.dataset.glyph = about["glyph"]
        else:
            face.dataset.initial = next((c for c in name if c.isalnum()), "❧").upper()[0]
            face.style.setProperty("--hue", crc32(name.encode(errors="replace")) % WARM_HUES)
        face.style.setProperty("--word", max(map(_width, name.split())))
        if _width(name) > LONG_NAME:
            face.classList.add("tm-long")
            face.style.setProperty("--bulk", round(_width(name) ** 0.5, 2))
        return face


def _width(words: str) -> int:
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in words)
