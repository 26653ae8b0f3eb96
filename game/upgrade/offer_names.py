"""Finds the offer of an old win, among the former names that the builder lists for each."""

from datetime import date
from typing import NamedTuple

from ..rewards.offers import Offer
from ..rewards.promotion import Promotion
from ..setup.page_data import PageData
from ..storage.parsers import checksum


class OldKey(NamedTuple):
    """How formats 3 and 4 named an offer."""

    name: str
    is_written_id: bool
    code_hash: str | None
    limits_hash: str | None  # only in format 3
    wording_hash: str | None  # None for a win of which no ticket was kept

    @property
    def text_hash(self) -> str:
        return checksum(self.code_hash, self.wording_hash)


class FormerNames:
    def __init__(self, shop: PageData) -> None:
        self.promotion = Promotion.from_page_data(shop)
        self._names = {each["id"]: {each["id"], *each["former_names"]} for each in shop["rewards"]}
        self._card_names = shop["stamps"]["former_names"] if shop["stamps"] else []

    def offer_id(self, key: OldKey, day: date) -> str:
        """An offer that is not listed keeps its old name, which is its id if it returns."""
        offer = None if key.is_written_id else self.reward(key, day)
        return offer.id if offer else key.name

    def reward(self, key: OldKey, day: date) -> Offer | None:
        def is_named(offer: Offer) -> bool:
            names = self._names[offer.id]
            is_other_code = key.name == key.code_hash and bool(offer.words.code)
            has_its_words = key.wording_hash in names and not is_other_code
            by_limits = checksum(key.code_hash, key.limits_hash)
            return has_its_words or not names.isdisjoint([key.name, key.text_hash, by_limits])

        def closeness(offer: Offer) -> tuple[bool, ...]:
            names = self._names[offer.id]
            has_id = offer.id in (key.name, key.text_hash)
            reads_the_same = offer.text_hash == key.text_hash
            return has_id, reads_the_same, key.wording_hash in names, offer.is_active_on(day)

        return max(filter(is_named, self.promotion.rewards), key=closeness, default=None)

    def format_2_offer(self, name: str, wording_hash: str | None, day: date) -> Offer | None:
        """Format 2 named an offer by a hash of its code, or else of its place in the list."""
        if name in self._card_names:
            return self.promotion.card
        by_code = self.reward(OldKey(name, False, name, None, wording_hash), day)
        return by_code or self.reward(OldKey(f"place {name}", False, None, None, None), day)
