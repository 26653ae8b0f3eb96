"""The screens that begin a campaign, and that edit one."""

import secrets
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

from editor.browser.navigation import go
from editor.forms.choices import checkbox
from editor.forms.fields import field, labelled
from editor.forms.form import Form
from editor.forms.layout import folded, hint, panel, row
from editor.forms.problems import problem_list
from editor.model import routes
from editor.model.shop import campaigns, edits, unfinished
from editor.model.shop.read_config import config_of
from editor.model.shop.translations import fallback
from editor.screens.offers.offer import first_and_last_day
from editor.screens.offers.summary import summary
from editor.screens.screen import Screen
from tea_memory.problems import Place
from tea_memory.schema.keys import keys_of
from tea_memory.schema.sections import MAX_REWARDS, CampaignConfig, keys_at
from tea_memory.shop.campaigns.data import dates_of
from tea_memory.shop.teas.ids import tea_id
from ui.browser.dom import Element, make

KINDS = {
    False: "Prizes for all of its days, such as a Valentine’s week",
    True: "A calendar: a door for each day, with its own tea and prize",
}


def new_campaign(form: Form) -> Screen:
    editor, title = form.editor, make("input", type="text", dir="auto", autocomplete="off")
    radios = {kind: make("input", type="radio", name="kind") for kind in KINDS}
    radios[False].checked = True
    choices = (make("label", "choice", radios[k], make("span", "", KINDS[k])) for k in KINDS)

    def add() -> None:
        if not title.value.strip():
            editor.notices.show("Give it a title first.", is_error=True)
            title.focus()
            return
        index, has_doors = len(editor.document.listed("campaign")), radios[True].checked
        secret = secrets.token_hex(2)
        editor.change(
            campaigns.with_new_campaign(editor.source, title.value.strip(), has_doors, secret)
        )
        form.leave(routes.CAMPAIGN, "Now give it its days.", indexes=[index])

    form.on_enter(title, lambda _: add())
    key = keys_of(CampaignConfig)["title"]
    parts = panel(
        "",
        labelled(form, ("title",), key.label, title, key.help),
        labelled(form, ("kind",), "What it has", make("div", "choices tall", *choices)),
    )
    return Screen(routes.NEW_CAMPAIGN.title, [parts, row(form.button("Next", add, "primary"))])


def run_again_button(form: Form, index: int) -> Element:
    editor = form.editor

    def run_again() -> None:
        if not dates_of(config_of(editor.source).campaign[index]):
            editor.notices.show("Give it its days first.", is_error=True)
            return
        copy, secret = len(editor.document.listed("campaign")), secrets.token_hex(2)
        editor.change(campaigns.with_run_again(editor.source, index, editor.today, secret))
        form.leave(routes.CAMPAIGN, "This is the copy. Check its days.", indexes=[copy])

    label = f"Run again: {campaigns.title_of(editor.document, index)}"
    return form.button("Run again", run_again, aria_label=label)


def campaign(form: Form, index: int) -> Screen | None:
    editor, place, keys = form.editor, ("campaign", index), keys_of(CampaignConfig)
    if index >= len(editor.document.listed("campaign")):
        return None

    def remove() -> None:
        editor.change(edits.without(editor.source, "campaign", index))
        form.leave(routes.OFFERS, "It was removed. Undo brings it back.")

    title, look, weekdays = (
        field(form, (*place, n), keys[n]) for n in ("title", "look", "weekdays")
    )
    rare = folded("More settings", [weekdays, _featured_teas(form, index)])
    own_problems = problem_list(form, lambda at: at in (place, (*place, "id"), (*place, "reward")))
    return Screen(
        routes.CAMPAIGN.title,
        [
            *_new_codes(form, index),
            panel("", title, first_and_last_day(form, place), look, rare, own_problems),
            _overlap(form, index),
            *_prizes(form, index),
            *_doors(form, index),
            row(
                make("a", "button primary", "Done", href=routes.OFFERS.href()),
                run_again_button(form, index),
                form.button("Remove", remove, "quiet danger"),
            ),
        ],
    )


def _new_codes(form: Form, index: int) -> Iterator[Element]:
    """Asks for each code that Run again has left out. Enter leads on to the next."""

    def code_field(place: Place) -> Element:
        prize = fallback(form.written((*place[:-1], "message")), form.languages)
        label = f"For “{prize}”" if place[2] == "reward" else f"For door {int(place[3]) + 1}"
        key = replace(keys_of(keys_at(place))["code"], label=label, help="")
        return field(form, place, key)

    parts = list(map(code_field, campaigns.unfinished_codes(form.editor.document, index)))
    for own, following in pairwise(part.querySelector("input") for part in parts):
        form.on_enter(own, partial(_focus, following))
    if parts:
        yield panel("New codes", hint("Last time’s codes are known by now."), *parts)


def _focus(control: Element, _: object) -> None:
    control.focus()


def _featured_teas(form: Form, index: int) -> Element:
    editor, place = form.editor, ("campaign", index, "featured")
    config = config_of(editor.source)
    ids = list(map(tea_id, config.tea))
    chosen = [ids[at] for at in config.campaign[index].featured_indexes]

    def switch(id: str, is_on: bool) -> None:
        chosen[:] = [*chosen, id] if is_on else [each for each in chosen if each != id]
        editor.set({place: list(chosen) or None})

    boxes = (
        checkbox(form, tea.name, id in chosen, partial(switch, id))
        for id, tea in zip(ids, config.tea, strict=True)
    )
    return labelled(form, place, "Teas in every game", make("div", "choices", *boxes))


def _overlap(form: Form, index: int) -> Element:
    editor = form.editor

    def rival() -> int | None:
        listed = editor.shop.config.campaign if editor.shop else []
        return campaigns.first_rival(listed, index) if index < len(listed) else None

    def draw(other: int | None) -> Iterator[Element]:
        if other is None:
            return

        def put_first() -> None:
            editor.change(edits.with_moved(editor.source, "campaign", index, other))
            form.leave(routes.CAMPAIGN, "This campaign now comes first.", indexes=[other])

        title = campaigns.title_of(editor.document, other)
        yield hint(f"“{title}” shares days with this. Its look and its prizes come first on those.")
        yield row(form.button("Put this one first", put_first))

    return form.live(make("div", "stack"), rival, draw)


def _prizes(form: Form, index: int) -> Iterator[Element]:
    editor, place = form.editor, ("campaign", index, "reward")
    has_doors = form.written(("campaign", index, "doors")) is not None

    def add() -> None:
        count = len(editor.document.listed(*place))
        if count >= MAX_REWARDS:
            editor.notices.show(f"A campaign takes {MAX_REWARDS} prizes.", is_error=True)
            return
        editor.change(unfinished.with_new_prize(editor.source, index, secrets.token_hex(4)))
        go(routes.PRIZE.href(index, count, key="message"))

    def move_up(prize: int) -> None:
        editor.change(campaigns.with_prize_moved_up(editor.source, index, prize))

    def draw(state: tuple[list[dict[str, Any]], object, object]) -> Iterator[Element]:
        for at in range(len(state[0])):
            item = make("li", "offer", summary(form, (*place, at), routes.PRIZE.href(index, at)))
            if at and not has_doors:
                label = f"Move prize {at + 1} earlier"
                mover = form.button("", partial(move_up, at), "icon up", aria_label=label)
                item.append(make("div", "movers", mover))
            yield item

    def state() -> tuple[list[dict[str, Any]], object, object]:
        offers = editor.shop and editor.shop.offers
        return editor.document.listed(*place), offers, list(editor.problems)

    yield make("h2", "", "Prizes")
    yield form.live(make("ul", "stack"), state, draw)
    yield row(form.button("Add a prize", add))


def _doors(form: Form, index: int) -> Iterator[Element]:
    place = ("campaign", index, "doors")
    if form.written(place) is None:
        return

    def counts() -> str:
        doors = form.editor.document.listed(*place)
        teas, prizes = (sum(key in door for door in doors) for key in ("tea", "prize"))
        return f"Doors with a tea: {teas}. With a prize: {prizes}."

    yield make("h2", "", "Doors")
    yield form.live(make("p", "hint"), counts, lambda words: [words])
    yield problem_list(form, lambda at: at[:3] == place and at[-1] != "code")
    yield row(make("a", "button", "Fill the doors", href=routes.DOORS.href(index)))
