"""Draws a tea's name, for the shelf and the calendar."""

from game.setup.page_data import Tea
from ui.browser.dom import Element, shop_link


def linked_name(tea: Tea) -> Element | str:
    """Returns the tea's name, as a link to its product if it has one."""
    name = tea["name"]
    return shop_link(name, tea["link"], "tea", name) if "link" in tea else name
