"""The part of the ledger that a shop honours: tickets and stamps."""

from collections.abc import Iterable

from ..days import is_day, never_earlier
from ..pairs.deal import Deal
from ..setup.shop import Offer, Shop
from ..storage.records import Records
from ..storage.stored import as_dict, as_list
from . import offers, tickets
from .tickets import Ticket

# How many of each are remembered.
DAYS, SPENT_TICKETS = 120, 10


class Wallet:
    def __init__(self, shop: Shop, records: Records) -> None:
        self.shop, self._records = shop, records

    @property
    def stamps(self) -> list[str]:
        """A full card stays in its record, where the first release looks for it."""
        cashed = self._days("cashed")
        return [day for day in self._days("stamps") if day not in cashed and self.shop["stamps"]]

    def tickets(self, today: str) -> list[Ticket]:
        """The valid ones first, and the newest first. Spent ones go with the shop's last offer."""
        held = sorted(self._held().values(), key=lambda ticket: ticket.won)[::-1]
        valid = [each for each in held if tickets.state(each, self.shop, today) == "valid"]
        return valid + [t for t in held if t not in valid and tickets.offers_of(self.shop)]

    def on_offer(self, today: str) -> list[Offer]:
        """What this player can still win today, best first."""
        earned = [self._days("stamped"), *(self._won(each["id"]) for each in self.shop["rewards"])]
        # Setting the clock back does not reopen an offer.
        days = today, max(never_earlier(today, each) for each in earned)
        standing = (o for o in self.shop["rewards"] if all(offers.stands(o, day) for day in days))
        return [offer for offer in standing if self._may_win(offer, today)]

    def enter(self, deal: Deal, is_practice: bool, today: str) -> tuple[list[Ticket], Offer | None]:
        """For a win: its tickets, and the nearest offer that it fell short of."""
        won, missed = [], None
        for offer in self.on_offer(today):
            if offers.qualifies(offer, deal, is_practice, self.shop):
                won.append(self.keep(tickets.issue(deal.id, offer, today), today))
                self._records.put("reward", {"day": today, "code": offer["code"]})
                break
            missed = None if is_practice else offer
        if _is_new(today, self._days("stamped") + self._days("stamps")):
            self.add_stamps([today])
        return won + self.cash_full_cards(today), missed

    def use(self, id: str, today: str) -> None:
        ticket = self._held().get(id)
        if ticket and tickets.state(ticket, self.shop, today) == "valid":
            self._put(ticket._replace(used=today))

    def adopt(self, today: str) -> None:
        """Make tickets of what the first release stored. Their `valid_days` begin today."""
        reward = as_dict(self._records.get("reward"))
        day, code = reward.get("day"), reward.get("code")
        offer = next((each for each in self.shop["rewards"] if each["code"] == code), None)
        if offer and is_day(day) and day not in self._won(offer["id"]):
            self.keep(tickets.issue(f"win {day}", offer, today)._replace(won=day), today)
        self.cash_full_cards(today)

    def keep(self, ticket: Ticket, today: str) -> Ticket:
        """An unused ticket for the same reward is renewed. Each full card is a ticket apart."""
        held = self._held()
        if ticket.kind == "stamps":
            self._note("cashed", ticket.days.split())
        else:
            won = as_dict(self._records.get("won"))
            days = list(dict.fromkeys([*self._won(ticket.offer), ticket.won]))[-DAYS:]
            self._records.put("won", won | {ticket.offer: days})
            unused = (t for t in held.values() if t.offer == ticket.offer and not t.used)
            if not ticket.used and (before := next(unused, None)):
                expires = ticket.expires and max(ticket.expires, before.expires)
                ticket = before if before.won > ticket.won and before.won <= today else ticket
                ticket = ticket._replace(id=before.id, expires=expires)
        spent = [id for id, t in held.items() if t.used or "" < t.expires < ticket.won <= today]
        self._put(ticket, dropped=spent[:-SPENT_TICKETS])
        return ticket

    def merge(self, ticket: Ticket, offer: Offer, today: str) -> None:
        """A ticket from another phone. One that was used on either is used."""
        held = self._held()

        def is_the_same_win(ours: Ticket) -> bool:
            if ticket.kind == "stamps":
                return not set(ours.days.split()).isdisjoint(ticket.days.split())
            if offer["repeat"] == "daily":
                return ours.won == ticket.won
            return offer["repeat"] == "never"

        twins = (t for t in held.values() if t.offer == ticket.offer and is_the_same_win(t))
        twin = held.get(ticket.id) or next(twins, None)
        if twin:
            self.add_stamps(ticket.days.split())
        if twin and ticket.used and not twin.used:
            self._put(twin._replace(used=ticket.used))
        elif twin is None or (ticket.won > twin.won and not twin.used and ticket.kind == "win"):
            self.keep(ticket, today)

    def add_stamps(self, days: Iterable[str]) -> None:
        known = {*self._days("stamps"), *self._days("cashed")}
        if self.shop["stamps"] and (new := [day for day in days if day not in known]):
            self._note("stamped", self._days("stamps") + new)
            self._records.put("stamps", self.stamps + new)

    def cash_full_cards(self, today: str) -> list[Ticket]:
        offer, made = self.shop["stamps"], []
        while offer and len(card := self.stamps[: offer["days"]]) == offer["days"]:
            ticket = tickets.issue(f"card {card[-1]}", offer, today, " ".join(card))
            made.append(self.keep(ticket, today))
        return made

    def _may_win(self, offer: Offer, today: str) -> bool:
        won = self._won(offer["id"])
        if offer["repeat"] == "never":
            return not any(day >= offer["start"] for day in won)
        return offer["repeat"] == "always" or _is_new(today, won)

    def _won(self, offer: str) -> list[str]:
        return list(filter(is_day, as_list(as_dict(self._records.get("won")).get(offer))))

    def _days(self, key: str) -> list[str]:
        return list(dict.fromkeys(filter(is_day, as_list(self._records.get(key)))))

    def _note(self, key: str, days: list[str]) -> None:
        kept = list(dict.fromkeys(self._days(key) + days))
        on_the_card = set(self._days("stamps"))
        self._records.put(key, [day for day in kept if day in kept[-DAYS:] or day in on_the_card])

    def _held(self) -> dict[str, Ticket]:
        stored = as_dict(self._records.get("tickets")).values()
        return {ticket.id: ticket for ticket in map(tickets.read_ticket, stored) if ticket}

    def _put(self, ticket: Ticket, dropped: Iterable[str] = ()) -> None:
        stored = as_dict(self._records.get("tickets"))
        kept = {id: each for id, each in stored.items() if id not in dropped}
        self._records.put("tickets", kept | {ticket.id: ticket._asdict()})


def _is_new(today: str, days: list[str]) -> bool:
    return never_earlier(today, list(dict.fromkeys(days))) not in days
