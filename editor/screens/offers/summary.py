"""Sums up an offer in a sentence, for the lists and for its own screen."""

from collections.abc import Iterator

from editor.forms.form import Form
from editor.forms.layout import row
from editor.forms.problems import sentence, severity_class
from editor.model.shop.offers import difficulty
from editor.model.shop.translations import fallback
from game.rewards.offers import Offer
from game.setup import sizes
from tea_memory.problems import Place
from tea_memory.shop.offers.descriptions import how_it_is_won, how_long_it_lasts
from ui.browser.dom import Element, make


def usual_pairs(form: Form) -> int:
    return form.editor.shop.page["pairs"] if form.editor.shop else sizes.EASY


def offers_at(form: Form, place: Place) -> list[Offer]:
    """Returns the offers that are written at `place`. A calendar's prize has one for each door."""
    written = form.editor.shop.written_offers if form.editor.shop else []
    return [offer for listed, offer in written if listed.place == place]


def described(form: Form, offers: list[Offer], with_code: bool) -> Iterator[Element]:
    offer, pairs = offers[0], usual_pairs(form)
    how = how_it_is_won(offer, pairs)
    if offers[1:]:
        undated = offer._replace(start=None, until=None)
        how = f"behind {len(offers)} doors, {how_it_is_won(undated, pairs)}"
    prize = make("strong", "prize", offer.words.message, dir="auto")
    yield make("p", "", prize, make("span", "", f" {how}. {how_long_it_lasts(offer)}"))
    tags = [make("code", "tag", offer.words.code)] if with_code and offer.words.code else []
    if how_hard := difficulty(offer, pairs):
        tags.append(make("span", "tag", how_hard))
    if tags:
        yield row(*tags)


def summary(form: Form, place: Place, href: str) -> Element:
    if offers := offers_at(form, place):
        link = make("a", "summary", *described(form, offers, with_code=True), href=href)
    else:
        prize = fallback(form.written((*place, "message")), form.languages) or "A reward"
        link = make("a", "summary", make("strong", "prize", prize, dir="auto"), href=href)
    problems = (each for each in form.editor.problems if each.place[: len(place)] == place)
    link.append(*(make("p", severity_class(each), sentence(each)) for each in problems))
    return link
