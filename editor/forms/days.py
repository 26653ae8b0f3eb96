"""Date pickers, for one day or several."""

from collections.abc import Iterator
from datetime import date

from editor.forms.form import Form
from editor.model.shop import edits
from editor.model.shop.unfinished import UNFINISHED_DAY
from game import days as calendar
from tea_memory.problems import Place
from tea_memory.schema import dates
from tea_memory.schema.dates import day_of
from tea_memory.schema.keys import KeySpec
from tea_memory.site.source import ShopSource
from ui.browser.dom import Element, make


def picker(day: date | None) -> Element:
    return make("input", type="date", min="2000-01-01", max="2999-12-31", value=day or "")


def day(form: Form, place: Place, key: KeySpec) -> Element:
    control = picker(day_of(form.written(place)))
    was_unreadable = False

    def write(_: object) -> None:
        nonlocal was_unreadable
        was_unreadable = bool(control.validity.badInput)
        form.type(place, UNFINISHED_DAY if was_unreadable else calendar.read_day(control.value))

    def write_if_unreadable(event: object) -> None:
        # A picker sends no `input` event while what it shows is not a day.
        if was_unreadable or control.validity.badInput:
            write(event)

    form.on(control, "input", write)
    for kind in ("keyup", "focusout"):  # Back and a reload leave the field with no `focusout`.
        form.on(control, kind, write_if_unreadable)
    return control


def clear_button(form: Form, place: Place, key: KeySpec) -> Element:
    """A picker shows nothing for a day that cannot be read, so there is nothing in it to delete."""

    def is_unreadable() -> bool:
        written = form.written(place)
        return written is not None and day_of(written) is None

    def clear() -> None:
        form.editor.set({place: None})
        form.editor.on_replaced()

    def draw(is_due: bool) -> Iterator[Element]:
        if is_due:
            yield form.button("Clear", clear, "quiet", aria_label=f"Clear: {key.label}")

    return form.live(make("div"), is_unreadable, draw)


def days(form: Form, place: Place, key: KeySpec) -> Element:
    def days_in(source: ShopSource) -> list[date]:
        written = source.document.get(place)
        return sorted(
            filter(None, map(day_of, written if isinstance(written, list) else [written]))
        )

    def chosen() -> list[date]:
        return days_in(form.editor.source)

    def with_day(source: ShopSource) -> ShopSource:
        day = day_of(control.value) if control.validity.valid else None
        return (
            edits.with_values(source, {place: sorted({*days_in(source), day})}) if day else source
        )

    def add_another() -> None:
        control.value = ""
        control.focus()

    def chip(day: date) -> Element:
        def remove() -> None:
            form.editor.set({place: [each for each in chosen() if each != day] or None})

        words = dates.in_words(day)
        return form.button(words, remove, "chip", aria_label=f"Remove {words}")

    def draw(listed: list[date]) -> Iterator[Element]:
        return map(chip, listed)

    control = picker(None)
    control.setAttribute("aria-label", "A day to add")
    # A day counts as soon as it is chosen, so that no way of leaving the screen drops it.
    form.on(control, "input", lambda _: form.editor.type(place, with_day))
    adding = make("div", "row", control, form.button("Add another day", add_another))
    return make("div", "stack", adding, form.live(make("div", "row"), chosen, draw))
