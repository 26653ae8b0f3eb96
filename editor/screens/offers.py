"""The Offers screen, and the screens of one offer and of the stamp card."""

import secrets
from collections.abc import Iterator
from urllib.parse import urljoin

from editor.browser.navigation import go
from editor.forms.choices import checkbox
from editor.forms.fields import field, fields, labelled, more_settings
from editor.forms.form import Form
from editor.forms.layout import folded, hint, panel, row
from editor.forms.problems import problem_list, sentence, severity_class
from editor.model import routes
from editor.model.shop import edits, unfinished
from editor.model.shop.offers import Timeline, calendar_offers, difficulty
from editor.model.shop.translations import fallback, with_each_language
from editor.screens.screen import Screen
from editor.screens.teas import move_buttons
from game import stars
from game.rewards import offers as rules
from game.setup import sizes
from tea_memory.problems import Place, ValidationError
from tea_memory.schema.dates import in_words
from tea_memory.schema.keys import Panel, keys_of
from tea_memory.schema.links import discount_code_in, shopify_discount
from tea_memory.schema.sections import (
    MAX_REWARDS,
    RewardConfig,
    ShopConfig,
    SignupConfig,
    StampsConfig,
)
from tea_memory.shop import starter
from tea_memory.shop.offers.descriptions import how_it_is_won, how_long_it_lasts
from ui.browser.dom import Element, make

OffersAndPairs = tuple[list[rules.Offer], int]  # with the pairs on the usual board


def _offers_and_pairs(form: Form) -> OffersAndPairs:
    shop = form.editor.shop
    return (shop.offers, shop.page["pairs"]) if shop else ([], 0)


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
        go(routes.OFFER.href(index, "message"))

    def add_stamps() -> None:
        editor.change(unfinished.with_new_stamp_card(editor.source, secrets.token_hex(4)))
        go(routes.STAMPS.href(key="message"))

    def draw_rewards(state: tuple[OffersAndPairs, object]) -> Iterator[Element]:
        (listed, pairs), _ = state
        in_calendar = calendar_offers(listed)
        shown = [
            at for at, offer in enumerate(listed) if not offer.stamps and offer not in in_calendar
        ]
        if in_calendar:
            yield make("li", "offer", _calendar(form, listed, in_calendar))
        for index in shown:
            offer = listed[index]
            item = make(
                "li",
                "offer",
                _summary(form, offer, pairs, ("reward", index), routes.OFFER.href(index)),
            )
            if shown[1:]:
                item.append(
                    move_buttons(form, "reward", index, shown, offer.words.message, ("up", "down"))
                )
            yield item

    def draw_stamps(state: tuple[OffersAndPairs, object]) -> Iterator[Element]:
        (listed, pairs), _ = state
        if listed and listed[-1].stamps:
            yield make(
                "div", "offer", _summary(form, listed[-1], pairs, ("stamps",), routes.STAMPS.href())
            )
        elif editor.shop:
            yield hint("Each day with a win earns a stamp, and a full card earns a prize.")
            yield row(form.button("Add a stamp card", add_stamps))

    def state() -> tuple[OffersAndPairs, object]:
        return _offers_and_pairs(form), list(editor.problems)

    return Screen(
        "Offers",
        [
            row(
                form.button("Add an offer", add, "primary"),
                make("a", "button", "Calendar", href=routes.CALENDAR.href()),
            ),
            problem_list(form, lambda place: place == ("reward",)),
            form.live(make("ul", "stack"), state, draw_rewards),
            make("h2", "", "Stamp card"),
            form.live(make("div", "stack"), state, draw_stamps),
            form.live(
                make("div"), lambda: _offers_and_pairs(form)[0], lambda now: _timeline(form, now)
            ),
            panel("After a win", *fields(form, SignupConfig, ("signup",), Panel.MAIN)),
            panel(
                "For all offers",
                *fields(form, ShopConfig, (), Panel.OFFERS, "link_tags"),
                *_link_tags(form),
            ),
        ],
        "A win gets the first offer that it earns, so put the hardest first.",
    )


def _calendar(form: Form, listed: list[rules.Offer], in_calendar: list[rules.Offer]) -> Element:
    days = sorted(offer.only_day for offer in in_calendar if offer.only_day)
    when = f" on {len(days)} days, from {in_words(days[0])} to {in_words(days[-1])}."
    words = make("p", "", make("strong", "prize", "A prize of its own"), when)
    link = make("a", "summary", words, href=routes.CALENDAR.href())
    places = {("reward", listed.index(offer)) for offer in in_calendar}
    if count := sum(problem.place[:2] in places for problem in form.editor.problems):
        link.append(make("p", "problem", f"Things to look at: {count}. Publish lists them."))
    return link


def _sentence(offer: rules.Offer, pairs: int) -> list[Element]:
    return [
        make("strong", "prize", offer.words.message, dir="auto"),
        make("span", "", f" {how_it_is_won(offer, pairs)}. {how_long_it_lasts(offer)}"),
    ]


def _summary(form: Form, offer: rules.Offer, pairs: int, place: Place, href: str) -> Element:
    tags = row(make("span", "tag", difficulty(offer, pairs)))
    if offer.words.code:
        tags.prepend(make("code", "tag", offer.words.code))
    link = make("a", "summary", make("p", "", *_sentence(offer, pairs)), tags, href=href)
    problems = (each for each in form.editor.problems if each.place[: len(place)] == place)
    link.append(*(make("p", severity_class(each), sentence(each)) for each in problems))
    return link


def _timeline(form: Form, listed: list[rules.Offer]) -> Iterator[Element]:
    if not listed:
        return
    line = Timeline.of(listed, form.editor.today)
    rows = make("ul", "timeline")
    in_calendar = calendar_offers(listed)
    named = [(offer.words.message, [offer]) for offer in listed if offer not in in_calendar]
    for name, members in [("The calendar", in_calendar), *named] if in_calendar else named:
        track = make("span", "track")
        for offer in members:
            if share := line.share(offer):
                ends = "bar" if offer.until else "bar endless"
                where = f"left:{share[0]:.1%};right:{1 - share[1]:.1%}"
                track.append(make("span", ends, style=where))
        label = name if track.firstChild else f"{name} (over)"
        rows.append(make("li", "", make("span", "name", label, dir="auto"), track))
    axis = make(
        "p", "row spread hint", make("span", "", "Today"), make("span", "", in_words(line.last))
    )
    yield panel("What runs when", rows, axis)


def offer(form: Form, index: int) -> Screen | None:
    place = ("reward", index)
    if index >= len(form.editor.document.listed("reward")):
        return None
    keys = keys_of(RewardConfig)
    dates = make("div", "pair", *(field(form, (*place, n), keys[n]) for n in ("from", "until")))
    main = fields(form, RewardConfig, place, Panel.MAIN, "stars", "from", "until")
    main[3:3] = [_shopify_link_button(form, place), _difficulty_field(form, place), dates]
    return _offer_screen(
        form, "An offer", place, index, [*main, more_settings(form, RewardConfig, place)]
    )


def stamps(form: Form) -> Screen | None:
    place = ("stamps",)
    if not isinstance(form.written(place), dict):
        return None
    main = fields(form, StampsConfig, place, Panel.MAIN)
    main.insert(3, _shopify_link_button(form, place))
    return _offer_screen(
        form, routes.STAMPS.title, place, -1, [*main, more_settings(form, StampsConfig, place)]
    )


def _offer_screen(form: Form, title: str, place: Place, index: int, parts: list[Element]) -> Screen:
    """Builds the screen of one offer. `index` counts all offers, and is -1 for the stamp card."""

    def draw(state: OffersAndPairs) -> Iterator[Element]:
        listed, pairs = state
        if form.written((*place, "message")) == unfinished.NO_PRIZE:
            yield hint("Say what the prize is. It is not part of your game until you do.")
        elif -len(listed) <= index < len(listed):
            offer = listed[index]
            yield make("p", "", *_sentence(offer, pairs))
            yield row(make("span", "tag", difficulty(offer, pairs)))

    def remove() -> None:
        form.editor.change(edits.without(form.editor.source, str(place[0]), max(index, 0)))
        form.leave(routes.OFFERS, "It was removed. Undo brings it back.")

    return Screen(
        title,
        [
            form.live(make("div", "ticket"), lambda: _offers_and_pairs(form), draw),
            panel("", *parts, problem_list(form, lambda at: at == place)),
            row(
                make("a", "button primary", "Done", href=routes.OFFERS.href()),
                form.button("Remove", remove, "quiet danger"),
            ),
        ],
    )


def _shopify_link_button(form: Form, place: Place) -> Element:
    """The link leads on to the page in its field, or else to the store that the teas link to."""
    editor = form.editor

    def make_link() -> None:
        teas = editor.shop.config.tea if editor.shop else []
        stores = [urljoin(tea.link, "/") for tea in teas if "/products/" in tea.link]
        page = form.written((*place, "link")) or next(iter(stores), "")
        code = str(form.written((*place, "code")))
        try:
            link = with_each_language(page, lambda each: shopify_discount(each, code))
        except ValidationError:
            editor.notices.show("First type your store’s address as the link.", is_error=True)
            return
        editor.set({(*place, "link"): link})
        editor.notices.show("Make the same code in Shopify, and then try the link once.")

    def is_due() -> bool:
        link = fallback(form.written((*place, "link")), form.languages)
        return bool(form.written((*place, "code"))) and not discount_code_in(link)

    def draw(is_shown: bool) -> Iterator[Element]:
        if is_shown:
            yield form.button("Make it a Shopify discount link", make_link)

    return form.live(row(), is_due, draw)


def _link_tags(form: Form) -> list[Element]:
    place = ("link_tags",)

    def switch(is_on: bool) -> None:
        form.editor.set({place: starter.LINK_TAGS if is_on else None})
        form.editor.on_replaced()

    label = "Tag my links, so that my shop’s statistics show what the game sold"
    box = checkbox(form, label, bool(form.written(place)), switch)
    return [box, folded("My own tags", [field(form, place, keys_of(ShopConfig)["link_tags"])])]


def _difficulty_field(form: Form, place: Place) -> Element:
    at, pairs = (*place, "stars"), _offers_and_pairs(form)[1] or sizes.EASY
    group = make("div", "choices tall")

    def add(count: int, label: str) -> None:
        radio = make("input", type="radio", name="stars")
        radio.checked = (form.written(at) or 1) == count
        form.on(radio, "change", lambda _: form.editor.set({at: count if count > 1 else None}))
        group.append(make("label", "choice", radio, make("span", "", label)))

    add(1, "Any win")
    add(2, f"Two stars: {stars.most_moves(2, pairs)} moves or fewer")
    add(3, f"Three stars: {stars.most_moves(3, pairs)} moves or fewer")
    return labelled(form, at, "What it takes", group)
