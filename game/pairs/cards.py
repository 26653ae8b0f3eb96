"""A card has an identity, a pair and a face."""

from collections.abc import Sequence
from typing import NamedTuple

from ..shop import Face, Tea


class Card(NamedTuple):
    id: int  # its place in the pack before the shuffle
    pair: Tea
    face: Face


def pack(teas: Sequence[Tea]) -> list[Card]:
    """The first card of every pair, and then the second."""
    return [Card(number, tea, tea) for number, tea in enumerate([*teas, *teas])]
