"""Derives an id for each offer that lacks one, and writes those ids into the document."""

import hashlib
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.storage.parsers import checksum
from tea_memory.schema.sections import OfferConfig, RewardConfig, ShopConfig
from tea_memory.shop.offers.listing import ListedOffer, listed_offers
from tea_memory.toml.document import Document


class OfferHashes(NamedTuple):
    """Customers' records hold these, so how they are made must not change."""

    code: str | None
    wording: str  # of the texts in all their languages


@lru_cache(maxsize=512)
def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def hashes_of(listed: ListedOffer) -> OfferHashes:
    offer = listed.keys
    texts = (offer.message, offer.link, offer.terms)
    wording = fingerprint(ascii([getattr(text, "by_language", text) for text in texts]))
    # A ticket keeps the tea that it was won with, if the shop chooses another.
    if listed.names_its_tea and listed.tea:
        wording = fingerprint(wording + listed.tea.name)
    kind = "win" if isinstance(offer, RewardConfig) else "stamps"
    code = getattr(offer.code, "as_written", None)
    return OfferHashes(fingerprint(f"{kind} {code!r}") if code else None, wording)


def offer_ids(listed: Sequence[ListedOffer]) -> list[str]:
    """Only the offers outside campaigns can lack an id, and no campaign changes theirs."""
    standing = sorted((each for each in listed if each.may_lack_an_id), key=lambda each: each.place)
    derived = _derived_ids([each.keys for each in standing], list(map(hashes_of, standing)))
    by_place = {each.place: id for each, id in zip(standing, derived, strict=True)}
    return [by_place.get(each.place, each.keys.id) for each in listed]


def _derived_ids(offers: Sequence[OfferConfig], hashes: Sequence[OfferHashes]) -> list[str]:
    """A missing id comes from the offer's own code, or else its words, and then its first day."""
    ids, taken = [], {offer.id for offer in offers}
    for offer, own in zip(offers, hashes, strict=True):
        name = checksum(*own)
        if (
            own.code
            and sum(each.code == own.code for each in hashes) == 1
            and own.code not in taken
        ):
            name = own.code
        elif not isinstance(offer, RewardConfig):
            name = "stamps"
        elif hashes.count(own) > 1 or name in taken:
            name = checksum(name, offer.start)
        while name in taken:
            name = checksum(name)
        ids.append(offer.id or name)
        taken.add(ids[-1])
    return ids


def with_offer_ids(document: Document, config: ShopConfig) -> Document:
    """Writes the ids that the offers' wins already hold, so that any edit may follow at once."""
    listed = listed_offers(config)
    ids = {
        (*offer.place, "id"): id
        for offer, id in zip(listed, offer_ids(listed), strict=True)
        if offer.may_lack_an_id and not document.get((*offer.place, "id"))
    }
    return document.with_values(ids) if ids else document
