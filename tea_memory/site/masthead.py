"""Renders the logo and the name as HTML. A hidden name is still the page's heading."""

from html import escape

from tea_memory.colours import DARK, LIGHT, WHITE, contrast, is_invisible_on
from tea_memory.shop.built_shop import BuiltShop

MIN_DARK_CONTRAST = 3  # the least contrast


def masthead(shop: BuiltShop, on_paper: bool = False) -> str:
    unseen = "" if shop.config.show_name or not shop.config.logo else ' class="tm-unseen"'
    return f"{_logo(shop, on_paper)}<h1{unseen}>{escape(shop.page['name'])}</h1>"


def _logo(shop: BuiltShop, on_paper: bool) -> str:
    """The logo's HTML, with a plate behind it in any theme whose background would hide it."""
    logo, dark_logo = shop.images.get(("logo",)), shop.images.get(("dark_logo",))
    if not logo:
        return ""
    plates = {}
    if is_invisible_on(logo.mean_colour, WHITE if on_paper else shop.colours.light.background):
        plates["light"] = (
            LIGHT.background if is_invisible_on(logo.mean_colour, DARK.background) else LIGHT.text
        )
    is_clear = (
        logo.mean_colour
        and contrast(logo.mean_colour, shop.colours.dark.background) >= MIN_DARK_CONTRAST
    )
    if not dark_logo and not is_clear:
        plates["dark"] = LIGHT.background
    classes = " ".join(f"tm-{theme}-plate" for theme in plates)
    style = ";".join(f"--{theme}-plate:{colour}" for theme, colour in plates.items())
    image = f'<img src="{logo.url}" alt="" class="tm-logo {classes}" style="{style}">'
    if dark_logo and not on_paper:
        return f'{image}<img src="{dark_logo.url}" alt="" class="tm-dark-logo">'
    return image
