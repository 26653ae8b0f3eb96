"""The Games and boards screen: the difficulty and today's puzzle, with the rest folded."""

from dataclasses import replace

from editor.forms.choices import checkbox
from editor.forms.fields import field
from editor.forms.form import Form
from editor.forms.layout import folded, panel
from editor.model import routes
from editor.model.shop.boards import boards_too_large, with_daily_puzzle
from editor.model.shop.read_config import config_of
from editor.screens.screen import Screen
from tea_memory.schema.keys import Panel, keys_of
from tea_memory.schema.sections import ShopConfig
from ui.browser.dom import Element, make


def games(form: Form) -> Screen:
    editor = form.editor

    def switch_puzzle(is_on: bool) -> None:
        editor.replace(with_daily_puzzle(editor.source, is_on))

    def has_puzzle() -> bool:
        return "daily" in config_of(editor.source).modes

    puzzle = checkbox(
        form, "Offer today’s puzzle, the same deal for everyone", has_puzzle(), switch_puzzle
    )
    form.on_refresh(lambda: setattr(puzzle.control, "checked", has_puzzle()))
    names = [name for name, key in keys_of(ShopConfig).items() if key.panel is Panel.GAMES]
    rest = [board_field(form, name) for name in names if name != "size"]
    return Screen(
        routes.GAMES.title,
        [panel("", board_field(form, "size"), puzzle, folded("More settings", rest))],
    )


def board_field(form: Form, name: str) -> Element:
    """Builds a key's field, without the boards that the shop's teas cannot fill."""
    key = keys_of(ShopConfig)[name]
    if name not in ("size", "sizes", "min_size"):
        return field(form, (name,), key)

    def too_large() -> set[str]:
        return boards_too_large(form.editor.shop, name) if form.editor.shop else set()

    def draw(left_out: set[str]) -> list[Element]:
        choices = {word: label for word, label in key.kind.choices.items() if word not in left_out}
        return [field(form, (name,), replace(key, kind=replace(key.kind, choices=choices)))]

    return form.live(make("div"), too_large, draw)
