"""A card as the game draws it, with the game's own code and styles."""

from editor.forms.form import Form
from game.setup import shop as page
from tea_memory.config.colours import theme_css
from tea_memory.config.shop import Shop
from ui.browser.dom import Element, make
from ui.pairs.faces import draw_face

# The game's frame has room around a board, and here is only one card.
BARE = "padding:0;background:none;border-radius:0"


def card(face: page.Face | None, url: str | None = None) -> Element:
    """With no face, its back. It is only a picture, so whatever holds it gives the name."""
    inner = make("span", "tm-card", style="cursor:inherit")
    if face:
        inner.append(draw_face(face, make("img", src=url, alt="") if url else None))
    cell = make("div", "tm-cell tm-up" if face else "tm-cell", inner)
    return make("div", "tea-memory", cell, style=BARE, aria_hidden="true")


def face_of(shop: Shop, index: int) -> tuple[page.Face, str | None]:
    """Of one of the shop's own teas."""
    tea, art = shop.given.tea[index], shop.art.get(("tea", index, "picture"))
    face = page.Face(name=tea.short or tea.name or "No name", fills=bool(art and art.fills))
    return face, art and art.url


def shops_colours(form: Form) -> Element:
    def css() -> str:
        shop = form.desk.shop
        back = shop.art.get(("card_back",)) if shop else None
        return theme_css(shop.colours, back and back.url, ".tea-memory") if shop else ""

    return form.live(make("style"), css, lambda rules: [rules])
