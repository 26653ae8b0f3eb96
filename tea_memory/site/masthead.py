"""The logo and the name, as HTML. A name that is in the logo is still the heading."""

from html import escape

from tea_memory.config.colours import DARK, LIGHT, WHITE, contrast, is_lost_on
from tea_memory.config.shop import Shop

CLEAR_IN_THE_DARK = 3  # contrast


def masthead(shop: Shop, on_paper: bool = False) -> str:
    unseen = "" if shop.given.show_name or not shop.given.logo else ' class="tm-unseen"'
    return f"{_logo(shop, on_paper)}<h1{unseen}>{escape(shop.page['name'])}</h1>"


def _logo(shop: Shop, on_paper: bool) -> str:
    """A logo that would be lost on a theme's background gets a plate in that theme."""
    logo, dark_logo = shop.art.get(("logo",)), shop.art.get(("dark_logo",))
    if not logo:
        return ""
    plates = {}
    if is_lost_on(logo.ink, WHITE if on_paper else shop.colours.light.background):
        plates["light"] = LIGHT.background if is_lost_on(logo.ink, DARK.background) else LIGHT.text
    is_clear = logo.ink and contrast(logo.ink, shop.colours.dark.background) >= CLEAR_IN_THE_DARK
    if not dark_logo and not is_clear:
        plates["dark"] = LIGHT.background
    classes = " ".join(f"tm-{theme}-plate" for theme in plates)
    style = ";".join(f"--{theme}-plate:{colour}" for theme, colour in plates.items())
    image = f'<img src="{logo.url}" alt="" class="tm-logo {classes}" style="{style}">'
    if dark_logo and not on_paper:
        return f'{image}<img src="{dark_logo.url}" alt="" class="tm-dark-logo">'
    return image
