"""Writes an `id` for each offer that lacks one."""

from collections.abc import Sequence

from game.rewards.offers import Offer
from tea_memory.problems import Place
from tea_memory.toml.document import Document


def with_offer_ids(document: Document, offers: Sequence[Offer]) -> Document:
    """Each id is the name that the offer's wins already hold, so any edit may follow at once."""
    places = offer_places(document)
    taken = [document.get((*place, "id")) for place in places]
    ids: dict[Place, str] = {}
    for place, offer in zip(places, offers, strict=False):
        if not document.get((*place, "id")):
            name = offer.key.name
            ids[*place, "id"] = f"{name}-{len(taken)}" if name in taken else name
            taken.append(ids[*place, "id"])
    return document.with_values(ids) if ids else document


def offer_places(document: Document) -> list[Place]:
    """The places of the rewards, and then of the stamp card."""
    rewards = document.listed("reward")
    if isinstance(lone := document.get(("reward",)), dict) and lone:  # The first release's form.
        rewards = [lone]
    places: list[Place] = [("reward", index) for index in range(len(rewards))]
    if isinstance(document.get(("stamps",)), dict):
        places.append(("stamps",))
    return places
