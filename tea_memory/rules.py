"""The game's own rules, so that none is written twice."""

from importlib.util import find_spec
from typing import TYPE_CHECKING

# A wheel adds only tea_memory to site-packages, so it carries game/ inside it.
if not TYPE_CHECKING and find_spec("tea_memory.game"):
    from tea_memory.game import days, offers, options, player, records, sizes, wording
    from tea_memory.game import shop as page
    from tea_memory.game.pairs import deal, rules, saves, stars
else:
    from game import days, offers, options, player, records, sizes, wording
    from game import shop as page
    from game.pairs import deal, rules, saves, stars

__all__ = [
    "days",
    "deal",
    "offers",
    "options",
    "page",
    "player",
    "records",
    "rules",
    "saves",
    "sizes",
    "stars",
    "wording",
]
