"""The Shop screen, with the shop's name, logo and colours."""

import secrets
from collections.abc import Iterator

from editor.browser.navigation import go
from editor.forms import cards
from editor.forms.choices import checkbox
from editor.forms.fields import field, fields
from editor.forms.form import Form
from editor.forms.layout import folded, panel
from editor.model import routes
from editor.model.shop import edits
from editor.screens.screen import Screen
from tea_memory.colours import readable
from tea_memory.problems import Place
from tea_memory.schema.keys import Panel, keys_of
from tea_memory.schema.sections import ColoursConfig, ShopConfig
from ui.browser.dom import Element, make

WIDE_LOGO = 1.8  # times as wide as it is high


def shop(form: Form) -> Screen:
    back = field(form, ("card_back",), keys_of(ShopConfig)["card_back"])
    name, logo = fields(form, ShopConfig, (), Panel.SHOP)
    rare = [
        *fields(form, ShopConfig, (), Panel.LOOK, "card_back"),
        *fields(form, ColoursConfig, ("colours",), Panel.RARE),
    ]
    return Screen(
        "Your shop",
        [
            _welcome(form),
            panel("", name, logo, _name_in_logo(form)),
            panel(
                "Colours",
                _from_the_logo(form),
                make("div", "pair", *fields(form, ColoursConfig, ("colours",), Panel.MAIN)),
                make("div", "beside", back, cards.card(None)),
                folded("More settings", rare),
            ),
        ],
        "Changes stay in this browser until you publish.",
    )


def _welcome(form: Form) -> Element:
    editor = form.editor

    def begin() -> None:
        editor.change_to_another_shop(edits.new_shop(secrets.token_hex(16), editor.today))
        editor.on_replaced()
        go(routes.SHOP.href(key="name"))

    # The welcome stays while the screen does, so that typing a name does not move the field.
    if editor.live_site.folder or editor.document.data:
        return make("div")
    start = form.button("Start your own", begin, "primary")
    return make("div", "row spread welcome", make("p", "", "This is an example."), start)


def _name_in_logo(form: Form) -> Element:
    """A wide logo usually has the shop's name in it, which would then show twice."""

    def logo_url() -> str | None:
        logo = form.editor.shop.images.get(("logo",)) if form.editor.shop else None
        return logo.url if logo else None

    def answer(has_name: bool) -> None:
        form.editor.set({("show_name",): False if has_name else None})
        form.editor.on_replaced()

    def draw(url: str | None) -> Iterator[Element]:
        if not url:
            return
        label = "My logo has my shop’s name in it, so do not show the name again"
        box = checkbox(form, label, form.written(("show_name",)) is False, answer)
        question, image = make("div", "", box, hidden=""), make("img", src=url)

        def measure(_: object) -> None:
            question.hidden = image.naturalWidth < WIDE_LOGO * image.naturalHeight

        form.on(image, "load", measure)
        yield question

    return form.live(make("div"), logo_url, draw)


def _from_the_logo(form: Form) -> Element:
    def suggestion() -> str | None:
        shop = form.editor.shop
        logo = shop.images.get(("logo",)) if shop else None
        if not (shop and logo and logo.main_colour):
            return None
        colour = readable(logo.main_colour, shop.colours.light.background)
        return None if colour == shop.colours.light.accent else colour

    def draw(colour: str | None) -> Iterator[Element]:
        if colour:
            accent: dict[Place, object] = {("colours", "accent"): colour}
            button = form.button("Use your logo’s colour", lambda: form.editor.set(accent))
            button.prepend(make("span", "swatch", style=f"background:{colour}"))
            yield button

    return form.live(make("div"), suggestion, draw)
