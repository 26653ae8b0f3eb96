"""A card has an identity, a pair and a face."""

from collections.abc import Sequence
from typing import NamedTuple

from ..setup.page_data import Face, Tea


class Card(NamedTuple):
    id: int  # its place in the pack before the shuffle
    pair: Tea
    face: Face


def unshuffled_cards(teas: Sequence[Tea]) -> list[Card]:
    """Returns the first card of every pair, and then the second of every pair."""
    faces = [*teas, *(tea.get("partner", tea) for tea in teas)]
    return [Card(number, teas[number % len(teas)], face) for number, face in enumerate(faces)]
