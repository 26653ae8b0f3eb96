"""Draws tickets and the stamp card, for the result and for My rewards."""

from math import ceil

from game.rewards.offers import Offer, TicketText
from game.rewards.tickets import Ticket, TicketState
from game.setup.texts import Texts
from ui.browser.clipboard import copy
from ui.browser.dom import Element, aside, button, make, shop_link
from ui.browser.texts import PageTexts

MOST_STAMPS_IN_A_ROW = 8  # which a phone has room for


def stars_row(text: Texts, count: int) -> Element:
    shapes = (make("i", "tm-earned" if star < count else "") for star in range(3))
    return make("span", "tm-stars", *shapes, role="img", aria_label=text("stars", count=count))


def near_miss(text: Texts, offer: Offer, pairs: int) -> Element:
    limit, board = offer.move_limit(pairs), text.size(pairs)
    if limit and not offer.within_seconds:
        hint = text("reward_hint", count=limit, size=board, message=offer.teaser)
    else:
        task = offer.task(pairs, text)
        hint = text("reward_needs", message=offer.teaser, condition=f"{task} · {board}")
    return make("div", "tm-near-miss", hint)


def ticket_element(text: PageTexts, ticket: Ticket, with_qr: bool = False) -> Element:
    words = ticket.words
    assert words
    parts = [make("div", "tm-prize", words.message, dir="auto")]
    if ticket.state is not TicketState.VALID:
        return make("div", "tm-ticket tm-spent", *parts, make("b", "", _ending_text(text, ticket)))
    if words.code:
        parts.append(make("code", "", words.code, dir="auto"))
    if words.qr and with_qr:
        parts.append(make("img", "tm-qr", src=words.qr, alt=text("qr_code")))
    validity = make("div", "tm-validity")
    if ticket.last_day:
        validity.append(aside(text("ticket_valid", date=text.day(ticket.last_day))))
    parts.append(validity)
    if words.terms:
        parts.append(make("div", "tm-aside", words.terms, dir="auto"))
    return make("div", "tm-ticket", *parts)


def closed_ticket(text: PageTexts, ticket: Ticket) -> Element:
    """Draws a valid ticket without its code, so that a till cannot scan it by mistake."""
    assert ticket.words
    about = make("div", "", make("div", "tm-prize", ticket.words.message, dir="auto"))
    if ticket.last_day:
        about.append(aside(text("ticket_valid", date=text.day(ticket.last_day))))
    opener = button(text("show_ticket"), "show_ticket")
    opener.ariaLabel = f"{text('show_ticket')}: {ticket.words.message}"
    return make("div", "tm-ticket tm-closed", about, opener)


def ticket_buttons(text: Texts, words: TicketText) -> list[Element]:
    """Returns the link to the shop, as the main button, and Copy code."""
    controls = []
    if words.link:
        claim = shop_link(text("reward_link"), words.link, "reward", words.message)
        claim.className = "tm-button tm-primary"
        controls.append(claim)
    if words.code:
        controls.append(button(text("copy_code"), "copy_code"))
    return controls


def add_controls(text: Texts, ticket: Element, controls: Element | None) -> None:
    """Adds Keep my ticket, the other buttons, and the line that says what was copied."""
    ticket.querySelector(".tm-validity").append(button(text("keep_ticket"), "keep_ticket"))
    if controls:
        ticket.append(controls)
    to_copy_by_hand = make("div", "tm-shared", hidden="")
    ticket.append(to_copy_by_hand, make("div", "tm-aside", aria_live="polite"))


def copy_code(text: Texts, ticket: Element) -> None:
    copy(text, ticket.querySelector("code"), ticket.lastChild)


def _ending_text(text: PageTexts, ticket: Ticket) -> str:
    if ticket.used:
        return text("ticket_used", date=text.moment(ticket.used.day, ticket.used.time))
    return text(f"ticket_{ticket.state}", date=text.day(ticket.ended))


def stamps_row(text: Texts, count: int, needed: int) -> Element:
    count = min(count, needed)  # The shop may have shortened its card.
    spots = (make("i", "tm-stamped" if spot < count else "") for spot in range(needed))
    label = text("stamps", count=count, total=needed)
    row = make("div", "tm-spots", *spots, role="img", aria_label=label)
    rows = ceil(needed / MOST_STAMPS_IN_A_ROW)
    row.style.cssText = f"--in-a-row:{ceil(needed / rows)};--spots:{needed}"
    return row


def stamp_card(text: Texts, card: Offer, count: int) -> Element:
    needed = card.stamps or 0
    spots = stamps_row(text, count, needed)
    spots.ariaHidden = "true"  # The line below says the same.
    words = aside(text("stamps", count=min(count, needed), total=needed))
    return make("div", "tm-stamps", make("div", "tm-prize", card.teaser, dir="auto"), spots, words)


def show_as_full_card(text: Texts, element: Element, ticket: Ticket) -> None:
    """Puts the card that has just been filled at the head of its ticket."""
    count, heading = len(ticket.win.stamps), text("stamps_message")
    element.classList.add("tm-full")
    element.prepend(stamps_row(text, count, count))
    if ticket.words and ticket.words.message != heading:
        element.prepend(make("b", "", heading))


def ticket_event_detail(ticket: Ticket) -> dict[str, str]:
    """Returns the `detail` of the host page's `reward` and `used` events."""
    assert ticket.words
    message, code, address, *_ = ticket.words
    kind = "stamps" if ticket.is_card else "win"
    return {"kind": kind, "message": message, "code": code, "link": address}
