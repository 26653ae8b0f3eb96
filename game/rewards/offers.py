"""Defines an offer: when it is active, what a result needs to earn it, and how to say so."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from ..days import days_later, is_on_weekdays, read_day
from ..setup.page_data import OfferJson
from ..setup.texts import Texts
from ..stars import most_moves


class Repeat(StrEnum):
    ALWAYS = "always"
    DAILY = "daily"
    NEVER = "never"


class Where(StrEnum):
    ONLINE = "online"
    COUNTER = "counter"


class TicketText(NamedTuple):
    """What is printed on a ticket."""

    message: str
    code: str
    link: str
    terms: str
    qr: str


class Offer(NamedTuple):
    id: str
    text_hash: str  # changes with the code, or with the wording in any language
    words: TicketText
    teaser: str
    stamps: int | None  # the stamps on a full card, if this offer is the stamp card
    stars: int | None
    within_moves: int | None
    within_seconds: int | None
    start: date | None
    until: date | None
    valid_days: int | None
    repeat: Repeat
    where: Where | None = None  # the only place where it can be won
    prize_file: str | None = None
    campaign: str | None = None  # its id
    weekdays: tuple[int, ...] = ()
    per_day: int | None = None  # how many the counter gives in a day

    @property
    def is_locked(self) -> bool:
        """Whether this is the counter's own prize, and this device has not been given its words."""
        return self.where is Where.COUNTER and not self.prize_file

    def is_active_on(self, day: date) -> bool:
        is_within_dates = (self.start or day) <= day <= (self.until or day)
        return is_within_dates and is_on_weekdays(day, self.weekdays)

    def is_offered(self, where: Where) -> bool:
        return self.where in (None, where) and not self.is_locked

    def last_day(self, won: date) -> date | None:
        """Returns a ticket's last valid day. The day of the win is the first of `valid_days`."""
        return days_later(won, self.valid_days - 1) if self.valid_days else self.until

    def move_limit(self, pairs: int) -> int | None:
        limits = (self.within_moves, most_moves(self.stars or 1, pairs))
        return min(filter(None, limits), default=None)

    @property
    def has_limit(self) -> bool:
        """Whether it takes a win in so many moves, stars or seconds."""
        return bool(self.within_moves or self.within_seconds or (self.stars or 1) > 1)

    def is_in_time(self, milliseconds: int) -> bool:
        """Judges by whole seconds, which is the time that the player sees."""
        return not self.within_seconds or milliseconds // 1000 <= self.within_seconds

    @property
    def only_day(self) -> date | None:
        return self.start if self.start == self.until else None

    def task(self, pairs: int, text: Texts) -> str:
        if self.stamps:
            return text("offer_stamps", count=self.stamps)
        limit = self.move_limit(pairs)
        what = text("offer_moves", count=limit) if limit else text("offer_win")
        if self.within_seconds:
            return text("offer_in_time", condition=what, count=self.within_seconds)
        return what

    def condition(self, pairs: int, text: Texts) -> str:
        """Returns the text that says how to win this offer, and until when."""
        what = self.task(pairs, text)
        if self.only_day:
            return text("offer_today", condition=what)
        if self.until:
            return text("offer_until", condition=what, date=text.day(self.until))
        return what


def rewards_at(where: Where, rewards: list[Offer]) -> list[Offer]:
    """Returns one place's rewards as a win tries them: the counter's own, then campaigns' own."""
    offered = (offer for offer in rewards if offer.is_offered(where))
    return sorted(offered, key=lambda offer: (offer.where is not Where.COUNTER, not offer.campaign))


def offer_from_json(data: OfferJson) -> Offer:
    return Offer(
        id=data["id"],
        text_hash=data["text_hash"],
        words=TicketText(data["message"], data["code"], data["link"], data["terms"], data["qr"]),
        teaser=data["teaser"],
        stamps=data["stamps"],
        stars=data["stars"],
        within_moves=data["within_moves"],
        within_seconds=data["within_seconds"],
        start=read_day(data["start"]),
        until=read_day(data["until"]),
        valid_days=data["valid_days"],
        repeat=Repeat(data["repeat"]),
        where=Where(data["where"]) if data["where"] else None,
        prize_file=data["prize_file"],
        campaign=data.get("campaign"),
        weekdays=tuple(data.get("weekdays", ())),
        per_day=data.get("per_day"),
    )


def read_ticket_text(stored: list[object]) -> TicketText | None:
    if len(stored) != len(TicketText._fields) or not all(isinstance(each, str) for each in stored):
        return None
    words = TicketText(*map(str, stored))
    is_web_link = not words.link or words.link.lower().startswith(("http://", "https://"))
    is_picture = not words.qr or words.qr.startswith("data:image/png;")
    return words if is_web_link and is_picture else None
