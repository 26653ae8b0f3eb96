"""Checkboxes and drop-down lists."""

from collections.abc import Callable, Mapping, Sequence

from editor.forms.form import Form
from editor.model.shop.languages import with_main_language, with_other_languages
from tea_memory.problems import Place
from tea_memory.schema.keys import KeySpec
from tea_memory.texts import catalogue, locales
from ui.browser.dom import Element, make

UNSET = "Not set"


def select(
    form: Form, choices: Mapping[str, str], chosen: str, choose: Callable[[str], object]
) -> Element:
    """Builds a drop-down list. `chosen` is shown even if it is not among the choices."""
    shown = choices if chosen in choices else {**choices, chosen: chosen}
    options = (make("option", "", label, value=value) for value, label in shown.items())
    control = make("select", "", *options)
    control.value = chosen
    form.on(control, "change", lambda _: choose(control.value))
    return control


def checkbox(form: Form, label: str, is_on: bool, switch: Callable[[bool], object]) -> Element:
    box = make("input", type="checkbox")
    box.checked = is_on
    form.on(box, "change", lambda _: switch(box.checked))
    return make("label", "choice", box, make("span", "", label, dir="auto"))


def flag(form: Form, place: Place, key: KeySpec) -> Element:
    box = make("input", type="checkbox")
    written = form.written(place)
    box.checked = bool(key.default if written is None else written)
    form.on(box, "change", lambda _: form.editor.set({place: bool(box.checked)}))
    return box


def one_of(form: Form, place: Place, key: KeySpec) -> Element:
    choices = key.kind.choices if key.default else {"": UNSET, **key.kind.choices}
    chosen = _word(form.written(place) or key.default or "")
    return select(form, choices, chosen, lambda value: form.editor.set({place: value or None}))


def some_of(form: Form, place: Place, key: KeySpec) -> Element:
    def chosen() -> list[str]:
        written = form.written(place)
        return list(map(_word, written)) if isinstance(written, list) else list(key.kind.choices)

    def put_first(value: str) -> None:
        form.editor.set({place: list(dict.fromkeys([value, *chosen()]))})

    def draw_first(values: list[str]) -> Sequence[Element]:
        if len(values) < 2 or not key.default:
            return []
        among = {value: key.kind.choices.get(value, value) for value in values}
        return [make("label", "inline", "Shown first", select(form, among, values[0], put_first))]

    boxes = _boxes(form, key.kind.choices, chosen, lambda values: form.editor.set({place: values}))
    return make("div", "", boxes, form.live(make("div"), chosen, draw_first))


def language(form: Form, place: Place, key: KeySpec) -> Element:
    def choose(lang: str) -> None:
        # Arrow keys choose each language on the way, so each choice replaces the one before.
        form.editor.type(place, lambda source: with_main_language(source, lang))
        form.editor.on_replaced()

    return select(form, _languages(form), form.languages[0], choose)


def languages(form: Form, place: Place, key: KeySpec) -> Element:
    def choose(others: list[str]) -> None:
        form.editor.change(with_other_languages(form.editor.source, others))

    own = form.languages[0]
    others = {lang: name for lang, name in _languages(form).items() if lang != own}
    return make("div", "", _boxes(form, others, lambda: form.languages[1:], choose))


def _languages(form: Form) -> dict[str, str]:
    return {lang: locales.own_name(lang) for lang in ["en", *catalogue.SHIPPED, *form.languages]}


def _word(written: object) -> str:
    word = str(written).strip().lower().replace("×", "x")
    return "medium" if word == "4x4" else word


def _boxes(
    form: Form,
    choices: Mapping[str, str],
    chosen: Callable[[], list[str]],
    choose: Callable[[list[str]], object],
) -> Element:
    def box(value: str, label: str) -> Element:
        def switch(is_on: bool) -> None:
            others = [each for each in chosen() if each != value and each in choices]
            choose([*others, value] if is_on else others)

        return checkbox(form, label, value in chosen(), switch)

    return make("div", "choices", *(box(*choice) for choice in choices.items()))
