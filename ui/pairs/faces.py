"""The face of a card: a picture, an emoji or an initial, above its name."""

from zlib import crc32

from game.pairs.deal import Deal
from game.setup.page_data import Face
from game.setup.sizes import EASY, text_width
from ui.browser.dom import Element, make
from ui.browser.host import Pictures

# Widths in letters. A long name is set small, and a very long one needs the largest cards.
LONG_NAME, VERY_LONG_NAME = 22, 40
WARM_HUES = 190  # from red, through amber and green, to teal


def _caption(face: Face) -> str:
    return face.get("short", face["name"])


class Faces:
    def __init__(self, pictures: Pictures, deal: Deal) -> None:
        self._cards = deal.cards
        faces = [card.face for card in deal.cards]
        # Without a picture the name is the whole face, so it needs room.
        is_plain = any("picture" not in face and "glyph" not in face for face in faces)
        self.board_class = "tm-wordy" if is_plain else ""
        longest = max(text_width(_caption(face)) for face in faces)
        if longest > VERY_LONG_NAME and deal.game.pairs <= EASY:
            self.board_class = "tm-roomy"
        elif longest > LONG_NAME and deal.game.pairs <= EASY:
            self.board_class = "tm-wordy"
        pictures.want(" ".join({face.get("picture", "") for face in faces}))
        # The images are made now, outside the page, so that each has loaded before its flip.
        self._images = {
            position: pictures.image(face["picture"])
            for position, face in enumerate(faces)
            if "picture" in face
        }

    def draw(self, position: int) -> Element:
        _, tea, about = self._cards[position]
        return draw_face(about, self._images.get(position), is_partner=about is not tea)


def draw_face(about: Face, image: Element | None, is_partner: bool = False) -> Element:
    """Draws a face. The name is its only text, since the styles draw an emoji or an initial."""
    name = _caption(about)
    kinds = {
        "tm-face": True,
        "tm-partner": is_partner,
        "tm-photo": about.get("fills"),
        "tm-long": text_width(name) > LONG_NAME,
    }
    caption = make("span", "tm-name", make("span", "", name), dir="auto", data_name=name)
    face = make("span", " ".join(kind for kind in kinds if kinds[kind]), caption)
    if image:
        face.prepend(image)
    if "glyph" in about:
        face.dataset.glyph = about["glyph"]
    elif not (image and image.src):  # An initial shows until the picture arrives.
        face.dataset.initial = next((c for c in name if c.isalnum()), "❧").upper()[0]
        face.style.setProperty("--hue", crc32(name.encode(errors="replace")) % WARM_HUES)
    face.style.setProperty("--word", max(map(text_width, name.split())))
    if kinds["tm-long"]:
        face.style.setProperty("--bulk", round(text_width(name) ** 0.5, 2))
    return face
