"""Tickets and the stamp card, as the result and My rewards show them."""

import js

from game.rewards import link as phone_link
from game.rewards import offers, tickets
from game.rewards.tickets import Ticket
from game.setup.shop import Offer
from ui.browser.clock import now
from ui.browser.dom import Element, aside, link, make
from ui.context import Context


def near_miss(context: Context, offer: Offer, pairs: int) -> Element:
    smallest = context.shop["pairs"]
    size = max(pairs, smallest) if offer["stars"] else smallest
    limit, board = offers.move_limit(offer, size), context.text.size(size)
    hint = context.text("reward_hint", count=limit, size=board, message=offer["teaser"])
    return make("div", "tm-near-miss", hint)


def ticket_face(context: Context, ticket: Ticket, *extras: Element) -> Element:
    text, last = context.text, tickets.last_day(ticket, context.shop)
    ticket = tickets.in_language(ticket, context.shop)
    state = tickets.state(ticket, context.shop, now().day)
    parts = [make("div", "tm-prize", ticket.message, dir="auto")]
    if state != "valid":
        day = ticket.used or last
        parts.append(make("b", "", text(f"ticket_{state}", date=day and text.date(day))))
        return make("div", "tm-ticket tm-spent", *parts)
    if ticket.code:
        parts.append(make("code", "", ticket.code, dir="auto"))
    parts += extras
    if last:
        parts.append(aside(text("ticket_valid", date=text.date(last))))
    if ticket.terms:
        parts.append(make("div", "tm-aside", ticket.terms, dir="auto"))
    if ticket.link:
        parts.append(link(text("reward_link"), ticket.link))
    return make("div", "tm-ticket", *parts)


def stamp_card(context: Context, is_full: bool = False) -> list[Element]:
    """With `is_full`, the card that has just become a ticket."""
    offer, text = context.shop["stamps"], context.text
    if not offer:
        return []
    needed = offer["days"]
    count = needed if is_full else len(context.player.ledger.wallet.stamps)
    spots = (make("i", "tm-stamped" if spot < count else "") for spot in range(needed))
    caption = aside(text("stamps", count=count, total=needed))
    return [make("div", "tm-stamps", make("div", "", *spots, aria_hidden="true"), caption)]


def frame_warning(context: Context) -> list[Element]:
    if not context.host.isInAnotherSite():
        return []
    own_page = link(context.text("own_page"), moving_link(context))
    return [make("div", "tm-aside", context.text("frame_forgets"), " ", own_page)]


def moving_link(context: Context) -> str:
    """A mounted game stores under its host's origin, so its link leads to the host's page."""
    here = js.location.href.partition("#")[0]
    page = context.address if context.host.isPage else here
    return f"{page}#tea-move={phone_link.pack(context.player, now().day)}"
