"""Builds the field for any key of the schema: its label, control, help and problems."""

from collections.abc import Callable, Iterator
from typing import Any

from editor.forms import choices, colours_and_pictures, days, text_inputs
from editor.forms.form import Form
from editor.forms.layout import folded
from editor.forms.problems import problem_list
from editor.model.shop.unfinished import with_confirmed
from tea_memory.problems import Place, Severity
from tea_memory.schema.keys import KeySpec, Panel, keys_of
from tea_memory.schema.kinds import Widget
from tea_memory.texts import locales
from ui.browser.dom import Element, make

# Each function returns one control, which gets the label, or a group with labels of its own.
CONTROLS: dict[Widget, Callable[[Form, Place, KeySpec], Element]] = {
    Widget.LINE: text_inputs.text,
    Widget.PARAGRAPH: text_inputs.text,
    Widget.CODE: text_inputs.text,
    Widget.LINK: text_inputs.text,
    Widget.LINES: text_inputs.lines,
    Widget.NUMBER: text_inputs.number,
    Widget.FLAG: choices.flag,
    Widget.ONE_OF: choices.one_of,
    Widget.SOME_OF: choices.some_of,
    Widget.LANGUAGE: choices.language,
    Widget.LANGUAGES: choices.languages,
    Widget.COLOUR: colours_and_pictures.colour,
    Widget.PICTURE: colours_and_pictures.picture,
    Widget.COLOUR_OR_PICTURE: colours_and_pictures.colour_or_picture,
    Widget.DAY: days.day,
    Widget.DAYS: days.days,
}


def fields(form: Form, section: type[Any], place: Place, panel: Panel, *but: str) -> list[Element]:
    keys = keys_of(section).items()
    wanted = ((name, key) for name, key in keys if key.panel is panel and name not in but)
    return [field(form, (*place, name), key) for name, key in wanted]


def more_settings(form: Form, section: type[Any], place: Place) -> Element:
    return folded("More settings", fields(form, section, place, Panel.RARE))


def field(form: Form, place: Place, key: KeySpec) -> Element:
    element = labelled(
        form, place, key.label, CONTROLS[key.kind.widget](form, place, key), key.help
    )
    element.classList.add(f"of-{key.kind.widget.name.lower()}")
    if key.kind.widget is Widget.DAY:
        element.append(days.clear_button(form, place, key))
    if key.kind.is_translated and form.languages[1:]:
        others = [translation(form, place, key, lang) for lang in form.languages[1:]]
        fold = folded(f"{key.label} in other languages", others)
        fold.open = any(each.place[:-1] == place for each in form.editor.problems.errors)
        element.append(fold)
    return element


def translation(form: Form, place: Place, key: KeySpec, lang: str, label: str = "") -> Element:
    control = text_inputs.text(form, place, key, lang)
    element = labelled(form, (*place, lang), label or locales.own_name(lang), control)

    def is_outdated() -> bool:
        return f"{place[-1]}.{lang}" in (form.written((*place[:-1], "outdated")) or [])

    def confirm() -> None:
        form.editor.change(with_confirmed(form.editor.source, place, lang))

    def draw(is_due: bool) -> Iterator[Element]:
        if is_due:
            if fold := element.closest("details"):
                fold.open = True
            yield form.button("It is still right", confirm)

    if place[-1] in ("message", "terms"):
        element.append(form.live(make("div"), is_outdated, draw))
    return element


def labelled(form: Form, place: Place, label: str, control: Element, help: str = "") -> Element:
    id = form.new_id()
    notes = make("div", "notes", id=f"{id}-notes")
    if help:
        notes.append(make("p", "hint", help))
    notes.append(problem_list(form, lambda at: at[: len(place)] == place, place))
    control.setAttribute("aria-describedby", notes.id)
    if control.tagName == "DIV":
        control.setAttribute("role", "group")
        control.setAttribute("aria-labelledby", id)
        caption = make("span", "label", label, id=id)
    else:
        control.id, caption = id, make("label", "label", label, for_=id)
    element = make("div", "field", caption, control, notes, data_place=place_name(place))
    was_wrong = False

    def mark() -> None:
        nonlocal was_wrong
        problems = form.editor.field_problems
        is_wrong = any(p.place == place and p.severity is Severity.ERROR for p in problems)
        if is_wrong != was_wrong and control.tagName != "DIV":
            control.setAttribute("aria-invalid", "true" if is_wrong else "false")
        was_wrong = is_wrong

    form.on_refresh(mark)
    return element


def place_name(place: Place) -> str:
    return ".".join(map(str, place))
