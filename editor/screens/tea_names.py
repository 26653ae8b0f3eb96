"""The list in which newly added photos are named. Enter moves to the next."""

import asyncio

from editor.browser.navigation import current_location, go
from editor.browser.tasks import spawn
from editor.forms.form import Form
from editor.forms.layout import row
from editor.forms.problems import problem_list
from editor.forms.text_inputs import text
from editor.model import routes
from editor.screens.screen import Screen
from tea_memory.schema.keys import keys_of
from tea_memory.schema.sections import TeaConfig
from ui.browser.dom import Element, Event, make

ROWS_AT_ONCE = 12  # The page answers between one batch of rows and the next.


def tea_names(form: Form) -> Screen | None:
    """The address ends with the index of the first tea to list."""
    key = current_location().key or "0"
    indexes = range(int(key[:6]) if key.isdecimal() else 0, len(form.editor.document.listed("tea")))
    if not indexes:
        return None
    rows = make("ol", "panel names")

    async def add_the_other_rows() -> None:
        for start in range(ROWS_AT_ONCE, len(indexes), ROWS_AT_ONCE):
            await asyncio.sleep(0.01)
            if rows.isConnected:
                rows.append(*(_row(form, index) for index in indexes[start : start + ROWS_AT_ONCE]))

    def move_on(event: Event) -> None:
        if following := event.target.closest("li").nextElementSibling:
            following.querySelector("input").focus()
        else:
            go(routes.TEAS.href())

    rows.append(*(_row(form, index) for index in indexes[:ROWS_AT_ONCE]))
    rows.firstChild.dataset.place = f"names.{key}"  # The shell gives the focus to this row.
    spawn(add_the_other_rows())
    form.on_enter(rows, move_on)
    form.on(rows, "focusin", lambda event: event.target.select())
    done = make("a", "button primary", "Done", href=routes.TEAS.href())
    return Screen(routes.NAMES.title, [rows, row(done)], "Type each name, and press Enter.")


def _row(form: Form, index: int) -> Element:
    place = ("tea", index, "name")
    control = text(form, place, keys_of(TeaConfig)["name"])
    control.ariaLabel, control.enterKeyHint = f"Name of tea {index + 1}", "next"

    def picture() -> str | None:
        image = form.editor.shop.images.get(("tea", index, "picture")) if form.editor.shop else None
        return image.url if image else None

    thumbnail = form.live(
        make("span", "thumbnail"),
        picture,
        lambda url: [make("img", src=url, alt="")] if url else [],
    )
    return make(
        "li",
        "",
        thumbnail,
        make("div", "", control, problem_list(form, lambda at: at[:3] == place)),
    )
