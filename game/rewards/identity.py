"""What an offer is known by, from one edit of the shop to the next.

The shop file has no memory, so without an `id` an offer is known by its code, or if that is shared
or missing, by how it is won. Its place in the list never counts.
"""

from typing import NamedTuple

from ..setup.page_data import OfferJson
from ..storage.parsers import checksum


class OfferKey(NamedTuple):
    """Fingerprints, which a link can carry without giving words or codes away."""

    name: str
    is_explicit_id: bool  # the shop's `id`
    code: str | None
    rule: str | None  # how it is won. Version 2 did not note that.
    wording: str | None  # None for a win of which no ticket was kept

    @property
    def appearance(self) -> tuple[str | None, str | None]:
        """Equal for two tickets that read the same."""
        return self.code, self.wording


def key_of(listing: OfferJson, all_listed: list[OfferJson]) -> OfferKey:
    code, rule = _code(listing), _rule(listing)
    others = [each for each in all_listed if each is not listing and _code(each) == code]
    twins = [each for each in others if _rule(each) == rule]
    if own_id := listing.get("own_id"):
        name = own_id
    elif code and not others:
        name = code
    elif not twins:
        name = checksum(code, rule)
    elif all(twin["start"] != listing["start"] for twin in twins):
        name = checksum(code, rule, listing["start"])
    else:  # The build warns of these.
        name = checksum(code, rule, listing["start"], listing["wording"])
    return OfferKey(name, bool(own_id), code, rule, listing["wording"])


def _code(listing: OfferJson) -> str | None:
    return listing["id"] if listing["code"] else None


def _rule(listing: OfferJson) -> str:
    rule = listing["kind"], listing["stars"], listing["within_moves"], listing["repeat"]
    # Without a time limit, it is the same as before there could be one.
    seconds = listing.get("within_seconds")
    return checksum(*rule, seconds) if seconds else checksum(*rule)
