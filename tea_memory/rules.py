"""The game's own rules, so that none is written twice."""

from importlib.util import find_spec
from typing import TYPE_CHECKING

# A wheel adds only tea_memory to site-packages, so it carries game/ inside it.
if not TYPE_CHECKING and find_spec("tea_memory.game"):
    from tea_memory.game import days, player
    from tea_memory.game.pairs import deal, rules, saves, stars
    from tea_memory.game.rewards import journal, offers, promotion
    from tea_memory.game.setup import choices, options, seasons, sizes, wording
    from tea_memory.game.setup import shop as page
    from tea_memory.game.storage import records
else:
    from game import days, player
    from game.pairs import deal, rules, saves, stars
    from game.rewards import journal, offers, promotion
    from game.setup import choices, options, seasons, sizes, wording
    from game.setup import shop as page
    from game.storage import records

__all__ = [
    "choices",
    "days",
    "deal",
    "journal",
    "offers",
    "options",
    "page",
    "player",
    "promotion",
    "records",
    "rules",
    "saves",
    "seasons",
    "sizes",
    "stars",
    "wording",
]
