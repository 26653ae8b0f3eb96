"""The screens of one offer, of a campaign's prize, and of the stamp card."""

from collections.abc import Iterator
from urllib.parse import urljoin

from editor.forms.fields import field, fields, labelled, more_settings
from editor.forms.form import Form
from editor.forms.layout import folded, hint, panel, row
from editor.forms.problems import problem_list
from editor.model import routes
from editor.model.shop import edits, unfinished
from editor.model.shop.translations import fallback, with_each_language
from editor.screens.offers.summary import described, offers_at, usual_pairs
from editor.screens.screen import Screen
from game import stars
from game.rewards.offers import Offer
from tea_memory.problems import Place, ValidationError
from tea_memory.schema.keys import Panel, keys_of
from tea_memory.schema.links import discount_code_in, shopify_discount
from tea_memory.schema.sections import CampaignRewardConfig, RewardConfig, StampsConfig, keys_at
from ui.browser.dom import Element, make

ABOUT_THE_TEA = "Write {tea} for each door’s tea, as in “A free cup of {tea}”."


def first_and_last_day(form: Form, place: Place) -> Element:
    keys = keys_of(keys_at(place))
    return make("div", "pair", *(field(form, (*place, n), keys[n]) for n in ("from", "until")))


def offer(form: Form, index: int) -> Screen | None:
    place = ("reward", index)
    if index >= len(form.editor.document.listed("reward")):
        return None
    main = fields(form, RewardConfig, place, Panel.MAIN, "stars", "from", "until")
    dates = first_and_last_day(form, place)
    main[3:3] = [_shopify_link_button(form, place), _difficulty_field(form, place), dates]
    parts = [*main, more_settings(form, RewardConfig, place)]
    return Screen("An offer", _parts(form, place, routes.Location(routes.OFFERS), parts))


def prize(form: Form, campaign: int, index: int) -> Screen | None:
    place = ("campaign", campaign, "reward", index)
    if index >= len(form.editor.document.listed(*place[:-1])):
        return None
    has_doors = form.written(("campaign", campaign, "doors")) is not None
    # A door lasts one day, and only a door has a tea.
    main = fields(
        form, CampaignRewardConfig, place, Panel.MAIN, "stars", "repeat" if has_doors else ""
    )
    main[3:3] = [_shopify_link_button(form, place), _difficulty_field(form, place)]
    rare = fields(form, CampaignRewardConfig, place, Panel.RARE, "" if has_doors else "link_to_tea")
    back = routes.Location(routes.CAMPAIGN, (campaign,))
    parts = _parts(form, place, back, [*main, folded("More settings", rare)])
    return Screen("A prize", parts, ABOUT_THE_TEA if has_doors else "")


def stamps(form: Form) -> Screen | None:
    place = ("stamps",)
    if not isinstance(form.written(place), dict):
        return None
    main = fields(form, StampsConfig, place, Panel.MAIN)
    main.insert(3, _shopify_link_button(form, place))
    parts = [*main, more_settings(form, StampsConfig, place)]
    return Screen(routes.STAMPS.title, _parts(form, place, routes.Location(routes.OFFERS), parts))


def _parts(
    form: Form, place: Place, back: routes.Location, controls: list[Element]
) -> list[Element]:
    def state() -> tuple[list[Offer], object]:
        return offers_at(form, place), form.written((*place, "message"))

    def draw(current: tuple[list[Offer], object]) -> Iterator[Element]:
        offers, message = current
        if message == unfinished.NO_PRIZE:
            yield hint("Say what the prize is. It is not part of your game until you do.")
        elif offers:
            yield from described(form, offers, with_code=False)
        else:
            yield hint("It can be won once its campaign has days, and in a calendar, doors.")

    def remove() -> None:
        form.editor.change(edits.without_item(form.editor.source, place))
        form.leave(back.route, "It was removed. Undo brings it back.", indexes=back.indexes)

    return [
        form.live(make("div", "ticket"), state, draw),
        panel("", *controls, problem_list(form, lambda at: at == place)),
        row(
            make("a", "button primary", "Done", href=back.href),
            form.button("Remove", remove, "quiet danger"),
        ),
    ]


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


def _difficulty_field(form: Form, place: Place) -> Element:
    at, pairs = (*place, "stars"), usual_pairs(form)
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
