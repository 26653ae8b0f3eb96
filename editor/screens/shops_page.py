"""The part of Share that asks for the shop's page, and keeps it once the tag there has answered."""

import secrets
from collections.abc import Iterator

import js
from pyodide.ffi import jsnull

from editor.forms.fields import labelled
from editor.forms.form import Form
from editor.forms.layout import hint, row
from editor.forms.text_inputs import AS_TYPED
from editor.model.publish import page_check
from editor.model.publish.page_check import PageAnswer
from tea_memory.problems import ValidationError
from tea_memory.schema import values
from tea_memory.schema.keys import keys_of
from tea_memory.schema.sections import ShopConfig
from ui.browser.dom import Element, Event, make

PLACE = ("page",)
BLOCKED = "Your browser blocked the page. Allow pop-ups, and check again."


class ShopsPage:
    def __init__(self, form: Form) -> None:
        self._form, self._key = form, secrets.token_hex(8)
        self._asked: str | None = None  # the page whose answer is awaited
        self._game = ""
        self._box = make("input", type="text", inputmode="url", placeholder="https://", **AS_TYPED)
        self._box.value = form.written(PLACE) or ""
        self._problem = make("div", role="alert")
        key = keys_of(ShopConfig)["page"]
        self._element = make(
            "div",
            "stack",
            labelled(form, PLACE, key.label, self._box, key.help),
            self._problem,
            form.live(make("div", "stack"), lambda: form.written(PLACE), self._draw_state),
        )
        form.on_enter(self._box, lambda _: self._check())
        form.on(js.window, "message", self._on_message)
        form.on(js.window, "focus", lambda _: self._on_return())
        form.on(js.document, "visibilitychange", lambda _: self._on_return())

    def element_for(self, game: str) -> Element:
        """`game` is the folder that the tag on the page must load."""
        self._game = js.URL.new(game).href
        return self._element

    def _draw_state(self, page: object) -> Iterator[Element]:
        buttons = row(self._form.button("Check my page", self._check))
        if page:
            yield hint(f"Your links lead to {page}")
            buttons.append(self._form.button("Stop using it", self._remove, "quiet"))
        yield buttons

    def _check(self) -> None:
        try:
            page = values.page(values.with_scheme(self._box.value))
        except ValidationError as error:
            self._show(error.message[0].upper() + error.message[1:])
            return
        is_open = js.open(page_check.address_to_open(page, self._key)) is not jsnull
        self._asked = page if is_open else None
        self._show(None if is_open else BLOCKED)

    def _on_message(self, event: Event) -> None:
        data = event.data
        if not self._asked or getattr(data, "teaMemoryPage", None) != self._key:
            return
        problem = PageAnswer(data.game, data.isAllowed, data.canKeep).problem(self._game)
        self._show(problem)
        if not problem:
            page, self._asked = self._asked, None
            self._box.value = page
            self._form.editor.set({PLACE: page})
            event.source.close()

    def _on_return(self) -> None:
        if self._asked and not js.document.hidden and not self._problem.textContent:
            self._show(page_check.NO_ANSWER)

    def _remove(self) -> None:
        self._box.value = ""
        self._form.editor.set({PLACE: None})

    def _show(self, problem: str | None) -> None:
        lines = [make("p", "problem bad", problem)] if problem else []
        self._problem.replaceChildren(*lines)
