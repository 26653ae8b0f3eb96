"""The Offers screen: the next twelve months, the standing offers and the stamp card."""

import secrets
from collections.abc import Iterator

from editor.browser.navigation import go
from editor.forms.choices import checkbox
from editor.forms.fields import field, fields
from editor.forms.form import Form
from editor.forms.layout import folded, hint, panel, row
from editor.forms.problems import problem_list
from editor.model import routes
from editor.model.shop import unfinished
from editor.screens.games import board_field
from editor.screens.offers.summary import summary
from editor.screens.offers.year import past, twelve_months
from editor.screens.screen import Screen
from editor.screens.teas import move_buttons
from tea_memory.schema.keys import Panel, keys_of
from tea_memory.schema.sections import MAX_REWARDS, ShopConfig, SignupConfig
from tea_memory.shop import starter
from ui.browser.dom import Element, make

ABOUT_THE_ORDER = "A win gets the first offer that it earns, so put the hardest first."


def offers(form: Form) -> Screen:
    editor = form.editor

    def add() -> None:
        index = len(editor.document.listed("reward"))
        if index >= MAX_REWARDS:
            editor.notices.show(
                f"The game takes {MAX_REWARDS} offers. Remove one first.", is_error=True
            )
            return
        editor.change(unfinished.with_new_offer(editor.source, secrets.token_hex(4)))
        go(routes.OFFER.href(index, key="message"))

    def add_stamps() -> None:
        editor.change(unfinished.with_new_stamp_card(editor.source, secrets.token_hex(4)))
        go(routes.STAMPS.href(key="message"))

    def draw_rewards(_: object) -> Iterator[Element]:
        rewards = editor.shop.config.reward if editor.shop else []
        shown = [at for at, each in enumerate(rewards) if not "" < each.until < str(editor.today)]
        for index in shown:
            item = make("li", "offer", summary(form, ("reward", index), routes.OFFER.href(index)))
            if shown[1:]:
                name = rewards[index].message or "the offer"
                item.append(move_buttons(form, "reward", index, shown, name, ("up", "down")))
            yield item

    def draw_stamps(_: object) -> Iterator[Element]:
        if editor.shop and editor.shop.config.stamps:
            yield make("div", "offer", summary(form, ("stamps",), routes.STAMPS.href()))
        elif editor.shop:
            yield hint("Each day with a win earns a stamp, and a full card earns a prize.")
            yield row(form.button("Add a stamp card", add_stamps))

    def state() -> object:
        return editor.shop and editor.shop.offers, list(editor.problems)

    return Screen(
        "Offers",
        [
            row(
                form.button("Add an offer", add, "primary"),
                make("a", "button", "Add a campaign", href=routes.NEW_CAMPAIGN.href()),
            ),
            problem_list(form, lambda place: place in (("reward",), ("campaign",))),
            twelve_months(form),
            make("h2", "", "Standing offers"),
            hint(f"{ABOUT_THE_ORDER} A running campaign’s prizes come before these."),
            form.live(make("ul", "stack"), state, draw_rewards),
            make("h2", "", "Stamp card"),
            form.live(make("div", "stack"), state, draw_stamps),
            past(form),
            panel("After a win", *fields(form, SignupConfig, ("signup",), Panel.MAIN)),
            panel("For all offers", board_field(form, "min_size"), *_link_tags(form)),
        ],
    )


def _link_tags(form: Form) -> list[Element]:
    place = ("link_tags",)

    def switch(is_on: bool) -> None:
        form.editor.set({place: starter.LINK_TAGS if is_on else None})
        form.editor.on_replaced()

    label = "Tag my links, so that my shop’s statistics show what the game sold"
    box = checkbox(form, label, bool(form.written(place)), switch)
    return [box, folded("My own tags", [field(form, place, keys_of(ShopConfig)["link_tags"])])]
