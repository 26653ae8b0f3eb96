"""A ticket is a reward that has been won. It keeps its own words, whatever the shop does next."""

from typing import Literal, NamedTuple

from ..days import days_later, is_day
from ..setup.shop import Offer, Shop
from ..storage.stored import as_dict
from .offers import stands

WORDS = ("message", "code", "link", "terms", "qr", "wording")


class Ticket(NamedTuple):
    id: str
    offer: str
    kind: str
    won: str
    expires: str  # from valid_days
    until: str  # the offer's last day, for when the shop has removed the offer
    used: str
    days: str  # the stamps that went into it, with spaces between
    message: str
    code: str
    link: str
    terms: str
    qr: str
    wording: str


State = Literal["valid", "used", "expired", "withdrawn"]


def issue(id: str, offer: Offer, day: str, days: str = "") -> Ticket:
    """The day of the win is the first of its `valid_days`."""
    expires = days_later(day, offer["valid_days"] - 1) if offer["valid_days"] else ""
    words = (str(dict(offer)[key]) for key in WORDS)
    return Ticket(id, offer["id"], offer["kind"], day, expires, offer["until"], "", days, *words)


def read_ticket(stored: object) -> Ticket | None:
    values = [as_dict(stored).get(key, "") for key in Ticket._fields]
    if not all(isinstance(value, str) for value in values):
        return None
    ticket = Ticket(*values)
    is_sound = (
        all(map(is_day, [ticket.won, *filter(None, (ticket.expires, ticket.until, ticket.used))]))
        and (ticket.link or "http://").lower().startswith(("http://", "https://"))
        and (ticket.qr or "data:image/png;").startswith("data:image/png;")
    )
    return ticket if is_sound else None


def offers_of(shop: Shop) -> list[Offer]:
    return [*shop["rewards"], *filter(None, [shop["stamps"]])]


def find_offer(shop: Shop, id: str, day: str) -> Offer | None:
    """One code may be offered several times over. The offer that stood that day comes first."""
    same = [offer for offer in offers_of(shop) if offer["id"] == id]
    return max(same, key=lambda offer: stands(offer, day), default=None)


def in_language(ticket: Ticket, shop: Shop) -> Ticket:
    """While the shop has not reworded its offer, a ticket follows the player's language."""
    offer = find_offer(shop, ticket.offer, ticket.won)
    if not offer or offer["wording"] != ticket.wording:
        return ticket
    return ticket._replace(message=offer["message"], link=offer["link"], terms=offer["terms"])


def last_day(ticket: Ticket, shop: Shop) -> str:
    offer = find_offer(shop, ticket.offer, ticket.won)
    return ticket.expires or (
        offer["until"] if offer and stands(offer, ticket.won) else ticket.until
    )


def state(ticket: Ticket, shop: Shop, today: str) -> State:
    if ticket.used:
        return "used"
    if last := last_day(ticket, shop):
        return "valid" if today <= last else "expired"
    return "valid" if find_offer(shop, ticket.offer, ticket.won) else "withdrawn"
