"""Decides which offer a win belongs to.

A win belongs to the offer with its `id`. Without one, it belongs to the offer with its code, or
where the code is missing or shared, with its words.
"""

from typing import NamedTuple

from ..storage.parsers import checksum


class OfferKey(NamedTuple):
    """An offer's fingerprints, which a link can carry without giving away messages or codes."""

    name: str  # the offer's `id`, or else the one that the builder would write for it
    is_explicit_id: bool
    code: str | None
    rule: str | None  # Only version 3 wrote this, and only its migration reads it.
    wording: str | None  # None for a win of which no ticket was kept

    @property
    def appearance(self) -> tuple[str | None, str | None]:
        """A value that is equal for two tickets that read the same."""
        return self.code, self.wording


def default_id(key: OfferKey, start: str, others: list[OfferKey]) -> str:
    """Names a reward that has no `id`. A calendar's equal prizes differ by their first days."""
    if key.code and all(key.code not in (other.code, other.name) for other in others):
        return key.code
    name = checksum(*key.appearance)
    is_taken = any(other.appearance == key.appearance or other.name == name for other in others)
    return checksum(name, start) if is_taken else name


def matching_keys(won: OfferKey, listed: list[OfferKey]) -> list[OfferKey]:
    """Returns the listed rewards that a win belongs to: several only if they read the same."""
    if won.is_explicit_id:
        return [key for key in listed if key.name == won.name]
    had_own_code = won.name == won.code
    id_from_words = checksum(*won.appearance)
    for name in (id_from_words, won.name) if had_own_code else (won.name, id_from_words):
        if named := [key for key in listed if key.name == name]:
            return named
    same_code = [key for key in listed if key.code == won.code]
    if had_own_code and len(same_code) == 1:
        return same_code
    same_words = [key for key in listed if key.wording == won.wording]
    if had_own_code:  # Another code makes another offer.
        same_words = [key for key in same_words if key.code in (won.code, None)]
    return [key for key in same_words if key in same_code] or same_words
