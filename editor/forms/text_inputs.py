"""Text boxes, for words, links and numbers."""

from editor.forms.form import Form
from editor.model.shop.translations import fallback, with_words, words_in
from tea_memory.problems import Place
from tea_memory.schema.keys import KeySpec
from tea_memory.schema.kinds import Widget
from tea_memory.schema.values import with_scheme
from ui.browser.dom import Element, make

AS_TYPED = {"spellcheck": "false", "autocapitalize": "off", "autocorrect": "off"}


def text(form: Form, place: Place, key: KeySpec, lang: str | None = None) -> Element:
    widget, languages = key.kind.widget, form.languages
    control = make("input", type="text", dir="auto", autocomplete="off")
    if widget is Widget.PARAGRAPH:
        control = make("textarea", rows=3, dir="auto")
    elif widget is Widget.CODE:
        control = make("input", "code", type="text", dir="auto", autocomplete="off", **AS_TYPED)
    elif widget is Widget.LINK:
        control = make("input", type="text", inputmode="url", placeholder="https://", **AS_TYPED)
    shown = control.lang = lang or languages[0]
    control.value = words_in(form.written(place), shown, languages)
    if not control.value and (instead := fallback(form.written(place), languages)):
        control.placeholder = instead

    def typed(_: object) -> None:
        words = control.value.strip()
        words = with_scheme(words) if widget is Widget.LINK else words
        form.type(place, with_words(form.written(place), shown, languages, words), (shown,))

    def show_written() -> None:
        if not control.matches(":focus"):
            control.value = words_in(form.written(place), shown, languages)

    form.on(control, "input", typed)
    if widget is Widget.LINK:  # A discount link changes with its code.
        form.on_refresh(show_written)
    return control


def lines(form: Form, place: Place, key: KeySpec) -> Element:
    def typed() -> list[str]:
        return list(map(with_scheme, control.value.split()))

    control = make("textarea", rows=3, placeholder="One on each line", **AS_TYPED)
    written = form.written(place)
    control.value = (
        "\n".join(map(str, written)) if isinstance(written, list) else str(written or "")
    )
    form.on(control, "input", lambda _: form.type(place, typed() or None))
    return control


def number(form: Form, place: Place, key: KeySpec) -> Element:
    control = make("input", "number", type="text", inputmode="numeric", autocomplete="off")
    control.placeholder = str(key.default or "")
    control.value = "" if form.written(place) is None else str(form.written(place))

    def typed(_: object) -> None:
        words = control.value.strip()[:12]
        form.type(place, int(words) if words.isdecimal() else words or None)

    form.on(control, "input", typed)
    return control
