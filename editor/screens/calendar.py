"""The Calendar screen, which fills a range of days with teas and prizes."""

import json
import secrets
from collections.abc import Iterator, Mapping
from datetime import date
from itertools import cycle

import js

from editor.forms.choices import checkbox, select
from editor.forms.days import day_of, picker
from editor.forms.fields import labelled
from editor.forms.form import Form
from editor.forms.layout import panel, row
from editor.forms.text_inputs import AS_TYPED
from editor.model import routes
from editor.model.shop import edits
from editor.model.shop.calendar import MOST_DAYS, Calendar, Prize, prize_of, with_prizes, with_teas
from editor.model.shop.languages import rewording, with_rewording, wording_place
from editor.model.shop.translations import fallback
from editor.screens.screen import Screen
from game import days
from tea_memory.problems import ValidationError
from tea_memory.site.source import ShopSource
from tea_memory.texts.catalogue import texts_in
from tea_memory.texts.locales import own_name, spell_day
from ui.browser.dom import Element, js_object, make

LEAD = "Give each day its own tea, its own prize, or both. Customers get a calendar of doors."
ABOUT_THE_TEA = "Write {tea} for each day’s tea, as in “A free cup of {tea}”."
UNFINISHED_PRIZE = "tea-memory-editor:unfinished-prize"

State = tuple[list[date], Calendar, list[str], list[Prize]]


def calendar(form: Form) -> Screen:
    return Screen(routes.CALENDAR.title, _CalendarScreen(form).parts, LEAD)


def _days_in_history() -> tuple[date, date] | None:
    """The history's entry keeps the chosen days, so that they outlast Undo, Back and a reload."""
    first, last = (day_of(getattr(js.history.state, key, "")) for key in ("first", "last"))
    return (first, last) if first and last else None


def _unfinished_prize() -> list[str]:
    """The message and code that were typed and not yet added. They are no part of the shop."""
    stored = js.sessionStorage.getItem(UNFINISHED_PRIZE)
    return json.loads(stored) if stored else ["", ""]


class _CalendarScreen:
    def __init__(self, form: Form) -> None:
        self._form, self._editor = form, form.editor
        today, known = form.editor.today, Calendar.of(form.editor.source)
        first, last = _days_in_history() or known.days_to_show(today)
        self._first, self._last = picker(first), picker(last)
        self._listed = list(form.editor.draft.snapshot.spare_prizes)
        self._ticked = [
            prize_of(form.written(("reward", index)))
            for day, index in known.offers.items()
            if first <= day <= last
        ]
        self._ticked += self._listed
        self._message = make("input", type="text", dir="auto")
        self._code = make("input", "code", type="text", **AS_TYPED)
        for control in (self._first, self._last):
            form.on(control, "input", lambda _: self._on_days_chosen())
        self._message.value, self._code.value = _unfinished_prize()
        for control in (self._message, self._code):
            form.on(control, "input", lambda _: self._keep_unfinished_prize())
            form.on_enter(control, lambda _: self._ask_for_or_add_prize())
        done = make("a", "button primary", "Done", href=routes.OFFERS.href())
        form.on(done, "click", lambda _: self._add_prize())
        self.parts = [
            panel(
                "The days",
                make(
                    "div",
                    "pair",
                    labelled(form, ("first",), "First day", self._first),
                    labelled(form, ("last",), "Last day", self._last),
                ),
                *(self._title_field(lang) for lang in form.languages),
            ),
            panel(
                "Prizes to choose from",
                form.live(make("div", "choices tall"), lambda: self._state()[3], self._draw_prizes),
                make(
                    "div",
                    "pair",
                    labelled(form, ("prize",), "A new prize", self._message, ABOUT_THE_TEA),
                    labelled(form, ("code",), "Its code for the till", self._code),
                ),
                row(form.button("Add this prize", self._ask_for_or_add_prize)),
            ),
            panel(
                "Fill them",
                row(
                    form.button("With my teas, in turn", self._fill_with_teas),
                    form.button("With the ticked prizes, in turn", self._fill_with_prizes),
                    form.button("Empty all", self._empty, "quiet danger"),
                ),
                form.live(make("div", "stack"), self._state, self._draw_days),
            ),
            row(done),
        ]

    def _title_field(self, lang: str) -> Element:
        form, editor = self._form, self._editor
        place = wording_place(editor.document, lang, "calendar")
        box = make("input", type="text", dir="auto", placeholder=texts_in(lang)["calendar"])
        box.value = str(rewording(editor.document, lang, "calendar") or "")

        def typed(_: object) -> None:
            title = box.value.strip() or None
            editor.type(place, lambda source: with_rewording(source, lang, "calendar", title))

        form.on(box, "input", typed)
        label = f"Title in {own_name(lang)}" if form.languages[1:] else "Title"
        return labelled(form, place, label, box)

    def _on_days_chosen(self) -> None:
        js.history.replaceState(js_object(first=self._first.value, last=self._last.value), "")
        self._form.refresh()

    def _days(self) -> list[date]:
        first, last = day_of(self._first.value), day_of(self._last.value)
        count = (last - first).days + 1 if first and last else 0
        return (
            [days.days_later(first, n) for n in range(count)]
            if first and count <= MOST_DAYS
            else []
        )

    def _state(self) -> State:
        known = Calendar.of(self._editor.source)
        names = [edits.names_of(tea)[0] for tea in self._editor.document.listed("tea")]
        prizes = [*known.prizes, *(each for each in self._listed if each not in known.prizes)]
        self._listed = prizes  # A prize that no day has any longer can still be chosen.
        return self._days(), known, names, prizes

    def _label(self, prize: Prize) -> str:
        message = fallback(prize.get("message"), self._form.languages)
        return " · ".join(filter(None, [message, str(prize.get("code", ""))])) or "A reward"

    def _draw_prizes(self, prizes: list[Prize]) -> Iterator[Element]:
        def box(prize: Prize) -> Element:
            def switch(is_on: bool) -> None:
                others = [each for each in self._ticked if each != prize]
                self._ticked = [*others, prize] if is_on else others
                self._change(self._editor.source)

            return checkbox(self._form, self._label(prize), prize in self._ticked, switch)

        return map(box, prizes)

    def _draw_days(self, state: State) -> Iterator[Element]:
        shown, known, names, prizes = state
        if not shown:
            yield make("p", "problem", f"Choose a first and a last day, up to {MOST_DAYS} in all.")
        teas = {"": "No tea"} | {str(index): name for index, name in enumerate(names)}
        labels = {"": "No prize"} | {str(n): self._label(prize) for n, prize in enumerate(prizes)}
        for day in shown:
            yield self._day(day, known, teas, labels, prizes)

    def _day(
        self,
        day: date,
        known: Calendar,
        teas: dict[str, str],
        labels: dict[str, str],
        prizes: list[Prize],
    ) -> Element:
        form, editor, name = self._form, self._editor, spell_day("en", day, with_year=False)
        offer = known.offers.get(day)
        prize = (
            "" if offer is None else str(prizes.index(prize_of(form.written(("reward", offer)))))
        )

        def choose_tea(value: str) -> None:
            editor.change(with_teas(editor.source, {day: int(value) if value else None}))

        def choose_prize(value: str) -> None:
            self._set_prizes({day: prizes[int(value)] if value else None})

        controls = {
            "Tea": select(form, teas, str(known.teas.get(day, "")), choose_tea),
            "Prize": select(form, labels, prize, choose_prize),
        }
        for what, control in controls.items():
            control.ariaLabel = control.dataset.key = f"{what} on {name}"
        heading = make("span", "", name)
        if offer is not None:
            heading = make("a", "", name, href=routes.OFFER.href(offer))
        return make("div", "day", heading, *controls.values())

    def _keep_unfinished_prize(self) -> None:
        typed = self._message.value, self._code.value
        js.sessionStorage.setItem(UNFINISHED_PRIZE, json.dumps(typed))

    def _ask_for_or_add_prize(self) -> None:
        if self._message.value.strip():
            self._add_prize()
        else:
            self._message.focus()

    def _add_prize(self) -> None:
        typed = {"message": self._message.value.strip(), "code": self._code.value.strip()}
        if not typed["message"]:
            return
        prize = prize_of({key: words for key, words in typed.items() if words})
        if prize not in self._listed:
            self._listed = [*self._listed, prize]
        self._ticked.append(prize)
        self._message.value = self._code.value = ""
        self._keep_unfinished_prize()
        self._change(self._editor.source)
        self._form.refresh()

    def _change(self, source: ShopSource) -> None:
        """Edits the draft, which also keeps each ticked prize that no offer has."""
        in_use = Calendar.of(source).prizes
        spare = [each for each in self._listed if each in self._ticked and each not in in_use]
        self._editor.change_with_spare_prizes(source, spare)

    def _fill_with_teas(self) -> None:
        shown, known, names, _ = self._state()
        if not names:
            self._editor.notices.show("Add some teas of your own first.", is_error=True)
        empty = (day for day in shown if day not in known.teas)
        chosen = dict(zip(empty, cycle(range(len(names))), strict=False))
        self._editor.change(with_teas(self._editor.source, chosen))

    def _fill_with_prizes(self) -> None:
        shown, known, _, listed = self._state()
        prizes = [prize for prize in listed if prize in self._ticked]
        if not prizes:
            self._editor.notices.show("Add a prize first, or tick one.", is_error=True)
        empty = (day for day in shown if day not in known.offers)
        self._set_prizes(dict(zip(empty, cycle(prizes), strict=False)))

    def _empty(self) -> None:
        nothing = dict.fromkeys(self._days())
        self._change(with_prizes(with_teas(self._editor.source, nothing), nothing, ""))

    def _set_prizes(self, chosen: Mapping[date, Prize | None]) -> None:
        try:
            self._change(with_prizes(self._editor.source, chosen, secrets.token_hex(2)))
        except ValidationError as error:
            self._editor.notices.show(error.message, is_error=True)
            self._editor.on_replaced()
