"""The face of a card: a picture, an emoji or an initial, above its name."""

from typing import Any
from unicodedata import east_asian_width
from zlib import crc32

from game.deals import Deal
from ui.context import Context
from ui.dom import Element, make

LONG_NAME = 22
WARM_HUES = 190  # from red, through amber and green, to teal


class Faces:
    def __init__(self, context: Context, deal: Deal) -> None:
        # The host page's own cards get a picture too, if they are among the shop's teas.
        listed = context.shop["decks"].get(deal.deck or "teas", [])
        self._by_name: dict[str, dict[str, str]] = {face["name"]: face for face in listed}
        self._layout = deal.game.layout
        # Made now, and kept out of the page, so that each has loaded before its flip.
        self._images = {
            position: getattr(context.host.pictures, key).cloneNode()
            for position, name in enumerate(self._layout)
            if (key := self.about(name).get("picture"))
        }

    def about(self, name: str) -> dict[str, Any]:
        """Any of `picture`, `glyph`, `note` and `link`."""
        return self._by_name.get(name, {})

    def is_plain(self, name: str) -> bool:
        return not self.about(name).keys() & {"picture", "glyph"}

    def draw(self, position: int) -> Element:
        """The name is the only text inside it; the styles draw an emoji or an initial."""
        name = self._layout[position]
        about = self.about(name)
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
