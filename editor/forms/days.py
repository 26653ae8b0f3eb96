"""Date pickers, for one day or several."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from editor.forms.form import Form
from game import days as calendar
from tea_memory.problems import Place, ValidationError
from tea_memory.schema import dates
from tea_memory.schema.keys import KeySpec
from ui.browser.dom import Element, make


def day_of(written: object) -> date | None:
    with suppress(ValidationError):
        return date.fromisoformat(dates.day(written))
    return None


def picker(day: date | None) -> Element:
    return make("input", type="date", min="2000-01-01", max="2999-12-31", value=day or "")


def day(form: Form, place: Place, key: KeySpec) -> Element:
    control = picker(day_of(form.written(place)))
    form.on(control, "input", lambda _: form.type(place, calendar.read_day(control.value)))
    return control


def days(form: Form, place: Place, key: KeySpec) -> Element:
    def chosen() -> list[date]:
        written = form.written(place)
        return sorted(
            filter(None, map(day_of, written if isinstance(written, list) else [written]))
        )

    def add() -> None:
        if day := day_of(control.value):
            form.editor.set({place: sorted({*chosen(), day})})
            control.value = ""

    def chip(day: date) -> Element:
        def remove() -> None:
            form.editor.set({place: [each for each in chosen() if each != day] or None})

        words = dates.in_words(day)
        return form.button(words, remove, "chip", aria_label=f"Remove {words}")

    def draw(listed: list[date]) -> Iterator[Element]:
        return map(chip, listed)

    control = picker(None)
    control.setAttribute("aria-label", "A day to add")
    adding = make("div", "row", control, form.button("Add day", add))
    return make("div", "stack", adding, form.live(make("div", "row"), chosen, draw))
