"""The screen that gives each door of a calendar its tea, its prize and its code."""

from collections.abc import Iterator
from functools import partial

from editor.forms.choices import select
from editor.forms.fields import place_name
from editor.forms.form import Form
from editor.forms.layout import row
from editor.forms.problems import problem_list
from editor.forms.text_inputs import AS_TYPED
from editor.model import routes
from editor.model.shop import campaigns
from editor.model.shop.campaigns import DoorRow
from editor.model.shop.read_config import config_of
from editor.screens.screen import Screen
from tea_memory.shop.teas.ids import tea_id
from tea_memory.texts.locales import spell_day
from ui.browser.dom import Element, make

LEAD = "Each door’s tea is in every game on its day. A code here replaces the prize’s own."


def doors(form: Form, index: int) -> Screen | None:
    if form.written(("campaign", index, "doors")) is None:
        return None
    return Screen(routes.DOORS.title, list(_Doors(form, index).parts()), LEAD)


class _Doors:
    def __init__(self, form: Form, index: int) -> None:
        self._form, self._editor, self._index = form, form.editor, index
        config = config_of(form.editor.source)
        self._rows = campaigns.door_rows(config.campaign[index])
        self._tea_ids = list(map(tea_id, config.tea))
        self._teas = {id: tea.name for id, tea in zip(self._tea_ids, config.tea, strict=True)}
        self._prizes = {
            each.id: each.message or "A reward" for each in config.campaign[index].reward
        }

    def parts(self) -> Iterator[Element]:
        form, place = self._form, ("campaign", self._index, "doors")
        if self._rows:
            fill_with_teas = partial(
                self._fill, "tea", self._teas, "Add some teas of your own first."
            )
            fill_with_prizes = partial(self._fill, "prize", self._prizes, "Add a prize first.")
            yield row(
                form.button("Fill with my teas", fill_with_teas, data_key="teas"),
                form.button("Fill with the prizes", fill_with_prizes, data_key="prizes"),
                form.button("Empty all", self._empty, "quiet danger", data_key="empty"),
            )
        else:
            yield make("p", "problem", "Give the campaign its first and last day first.")
        yield problem_list(form, lambda at: at == place)
        yield make("div", "stack", *(self._door(at, each) for at, each in enumerate(self._rows)))
        yield row(make("a", "button primary", "Done", href=routes.CAMPAIGN.href(self._index)))

    def _door(self, at: int, door: DoorRow) -> Element:
        form, editor, keys = self._form, self._editor, door.keys
        place, name = (
            ("campaign", self._index, "doors", at),
            spell_day("en", door.day, with_year=False),
        )

        def choose(key: str, value: str) -> None:
            editor.change(
                campaigns.with_doors(editor.source, self._index, {at: {key: value or None}})
            )
            if key == "prize":
                code.hidden, code.value = not value, form.written((*place, "code")) or ""

        def type_code(_: object) -> None:
            change = {at: {"code": code.value.strip() or None}}
            editor.type(place, lambda source: campaigns.with_doors(source, self._index, change))

        tea = keys.tea if keys.tea_index is None else self._tea_ids[keys.tea_index]
        code = make("input", "code", type="text", placeholder="Own code", **AS_TYPED)
        code.value, code.hidden = keys.code, not (keys.prize or keys.code)
        form.on(code, "input", type_code)
        controls = {
            "tea": select(form, {"": "No tea"} | self._teas, tea, partial(choose, "tea")),
            "prize": select(
                form, {"": "No prize"} | self._prizes, keys.prize, partial(choose, "prize")
            ),
            "code": code,
        }
        heading = name if door.is_open else f"{name}, when it does not run"
        element = make("div", "day", make("span", "", heading))
        for key, control in controls.items():
            control.ariaLabel = f"{key.capitalize()} on {name}"
            element.append(
                make("div", f"door-{key}", control, data_place=place_name((*place, key)))
            )
        element.append(problem_list(form, lambda problem_at: problem_at[:4] == place))
        return element

    def _fill(self, key: str, choices: dict[str, str], if_none: str) -> None:
        editor = self._editor
        if choices:
            editor.replace(
                campaigns.with_doors_filled(editor.source, self._index, key, list(choices))
            )
        else:
            editor.notices.show(if_none, is_error=True)

    def _empty(self) -> None:
        emptied = {at: {"tea": None, "prize": None} for at in range(len(self._rows))}
        self._editor.replace(campaigns.with_doors(self._editor.source, self._index, emptied))
