"""Identifies an offer from one edit of the shop to the next.

The shop file has no memory, so without an `id` an offer is known by its code, or if that is shared
or missing, by how it is won. Its place in the list never counts.
"""

from typing import NamedTuple

from ..storage.parsers import checksum


class OfferKey(NamedTuple):
    """An offer's fingerprints, which a link can carry without giving away messages or codes."""

    name: str
    is_explicit_id: bool  # whether `name` is the shop's own `id` for the offer
    code: str | None
    rule: str | None  # how the offer is won. Version 2 did not note that.
    wording: str | None  # None for a win of which no ticket was kept

    @property
    def appearance(self) -> tuple[str | None, str | None]:
        """A value that is equal for two tickets that read the same."""
        return self.code, self.wording


def rule_fingerprint(
    kind: str, stars: int | None, moves: int | None, seconds: int | None, repeat: str
) -> str:
    """A checksum of how an offer is won. With no time limit, it equals that of earlier releases."""
    if seconds:
        return checksum(kind, stars, moves, repeat, seconds)
    return checksum(kind, stars, moves, repeat)


def derived_name(key: OfferKey, start: str, others: list[tuple[OfferKey, str]]) -> str:
    """Names an offer that has no `id`. `others` has each other offer's key and first day."""
    same_code = [(other, day) for other, day in others if other.code == key.code]
    same_rule_days = [day for other, day in same_code if other.rule == key.rule]
    if key.code and not same_code:
        return key.code
    if not same_rule_days:
        return checksum(key.code, key.rule)
    if start not in same_rule_days:
        return checksum(key.code, key.rule, start)
    return checksum(key.code, key.rule, start, key.wording)  # The build warns of such offers.
