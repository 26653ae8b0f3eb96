"""The Wording screen, which finds and rewords any text of the game."""

from collections.abc import Iterator
from typing import Any

from editor.browser.navigation import current_location
from editor.forms.choices import select
from editor.forms.fields import labelled
from editor.forms.form import Form
from editor.forms.layout import panel
from editor.model import routes
from editor.model.shop.languages import rewording, with_rewording, wording_place
from editor.screens.screen import Screen
from tea_memory.texts import catalogue, locales
from tea_memory.texts.translated import closest_language
from ui.browser.dom import Element, make

SHOWN = 20
OFTEN_CHANGED = ("hint", "won", "new_game", "play_again", "todays_puzzle", "description")
COUNTS = {
    "zero": "For none",
    "one": "For one",
    "two": "For two",
    "few": "For a few",
    "many": "For many",
}
LEAD = "Words in {braces} are filled in by the game. Empty a box to go back to our words."


def wording(form: Form) -> Screen:
    return Screen(routes.WORDING.title, _Wording(form).parts, LEAD)


class _Wording:
    def __init__(self, form: Form) -> None:
        # A problem's link names its text, as "won" or "fr.won".
        lang, _, self._linked = (current_location().key or "").rpartition(".")
        self._form, self._lang = form, closest_language(lang, form.languages) or form.languages[0]
        self._search, self._list = make("input", type="search"), make("div", "panel")
        self._count = make("p", "hint", role="status")
        form.on(self._search, "input", lambda _: self._draw())
        finding = [labelled(form, ("search",), "Find a text", self._search)]
        if form.languages[1:]:
            names = {lang: locales.own_name(lang) for lang in form.languages}
            which = select(form, names, self._lang, self._show)
            finding.append(labelled(form, ("in",), "Language", which))
        self.parts = [panel("", *finding, self._count), self._list]
        self._draw()

    def _show(self, lang: str) -> None:
        self._lang = lang
        self._draw()

    def _draw(self) -> None:
        form, word = self._form, self._search.value.strip().casefold()
        usual = catalogue.texts_in(self._lang)
        ours = {key: rewording(form.editor.document, self._lang, key) for key in usual}
        reworded = [key for key in usual if ours[key]]
        if word:
            matching = [
                key
                for key in dict.fromkeys([*reworded, *usual])
                if word in " ".join(_forms(usual[key], ours[key], catalogue.TEXTS[key])).casefold()
            ]
        else:
            matching = list(
                dict.fromkeys([*(usual.keys() & {self._linked}), *OFTEN_CHANGED, *reworded])
            )
        count = len(matching)
        if word and count <= SHOWN:
            self._count.textContent = f"{count} found."
        else:
            self._count.textContent = "Search to find any other text."
        self._list.hidden = not count
        drawn = (self._fields(key, usual[key], ours[key]) for key in matching[:SHOWN])
        self._list.replaceChildren(*(each for fields in drawn for each in fields))

    def _fields(self, key: str, usual: Any, ours: Any) -> Iterator[Element]:
        """Yields a field for each plural form of a text."""
        form, place = self._form, wording_place(self._form.editor.document, self._lang, key)
        forms = usual if isinstance(usual, dict) else {"other": usual}
        given = ours if isinstance(ours, dict) else dict.fromkeys(forms, ours or "")
        forms = forms | dict.fromkeys(given.keys() - forms.keys(), forms["other"])
        controls = {name: make("textarea", rows=1, dir="auto", lang=self._lang) for name in forms}

        def typed(_: object) -> None:
            written = {name: control.value.strip() for name, control in controls.items()}
            whole = {name: words or forms[name] for name, words in written.items()}
            value: object = whole if len(whole) > 1 else whole["other"]
            value = value if any(written.values()) else None
            form.editor.type(place, lambda source: with_rewording(source, self._lang, key, value))

        for name, control in controls.items():
            control.value = str(given.get(name, ""))
            form.on(control, "input", typed)
            at = place if name == "other" else (*place, name)
            yield labelled(form, at, forms[name], control, COUNTS.get(name, ""))


def _forms(*texts: object) -> Iterator[str]:
    for text in filter(None, texts):
        yield from map(str, text.values() if isinstance(text, dict) else [text])
