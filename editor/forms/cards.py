"""Draws a card as the game does, with the game's own code and styles."""

from editor.forms.form import Form
from game.setup.page_data import Face
from tea_memory.colours import theme_css
from tea_memory.shop.built_shop import BuiltShop
from ui.browser.dom import Element, make
from ui.pairs.faces import draw_face

# The game's frame has room around a board, and here is only one card.
BARE = "padding:0;background:none;border-radius:0"


def card(face: Face | None, url: str | None = None) -> Element:
    """Draws a card, or its back if `face` is None. Screen readers skip it."""
    inner = make("span", "tm-card", style="cursor:inherit")
    if face:
        inner.append(draw_face(face, make("img", src=url, alt="") if url else None))
    cell = make("div", "tm-cell tm-up" if face else "tm-cell", inner)
    return make("div", "tea-memory", cell, style=BARE, aria_hidden="true")


def face_of(shop: BuiltShop, index: int) -> tuple[Face, str | None]:
    """Returns the face and the image's URL for one of the shop's own teas."""
    tea, image = shop.config.tea[index], shop.images.get(("tea", index, "picture"))
    face = Face(name=tea.short or tea.name or "No name", fills=bool(image and image.fills))
    return face, image and image.url


def shops_colours(form: Form) -> Element:
    def css() -> str:
        shop = form.editor.shop
        back = shop.images.get(("card_back",)) if shop else None
        return theme_css(shop.colours, back and back.url, ".tea-memory") if shop else ""

    return form.live(make("style"), css, lambda rules: [rules])
