"""Derives an id for each offer that lacks one, and writes those ids into the document."""

import hashlib
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.rewards.offers import Offer
from game.storage.parsers import checksum
from tea_memory.problems import Place
from tea_memory.schema.sections import OfferConfig, RewardConfig, TeaConfig
from tea_memory.shop.offers import tea_blank
from tea_memory.toml.document import Document


class OfferHashes(NamedTuple):
    """Customers' records hold these, so how they are made must not change."""

    code: str | None
    wording: str  # of the texts in all their languages


@lru_cache(maxsize=512)
def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def hashes_of(offer: OfferConfig, teas: list[TeaConfig]) -> OfferHashes:
    texts = (offer.message, offer.link, offer.terms)
    wording = fingerprint(ascii([getattr(text, "by_language", text) for text in texts]))
    # A ticket keeps the tea that it was won with, if the shop chooses another.
    if tea_blank.has_blank(offer) and (tea := tea_blank.tea_for(offer, teas)):
        wording = fingerprint(wording + tea.name)
    kind = "win" if isinstance(offer, RewardConfig) else "stamps"
    code = getattr(offer.code, "as_written", None)
    return OfferHashes(fingerprint(f"{kind} {code!r}") if code else None, wording)


def offer_ids(offers: Sequence[OfferConfig], hashes: Sequence[OfferHashes]) -> list[str]:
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


def with_offer_ids(document: Document, offers: Sequence[Offer]) -> Document:
    """Writes the ids that the offers' wins already hold, so that any edit may follow at once."""
    places = zip(offer_places(document), offers, strict=False)
    ids = {(*place, "id"): offer.id for place, offer in places if not document.get((*place, "id"))}
    return document.with_values(ids) if ids else document


def offer_places(document: Document) -> list[Place]:
    """The places of the rewards, and then of the stamp card."""
    places: list[Place] = [("reward", index) for index in range(len(document.listed("reward")))]
    if isinstance(document.get(("stamps",)), dict):
        places.append(("stamps",))
    return places
