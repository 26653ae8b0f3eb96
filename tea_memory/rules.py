"""The game's own rules for names, sizes and options, so that none is written twice."""

from importlib.util import find_spec
from typing import TYPE_CHECKING

# A wheel adds only tea_memory to site-packages, so it carries game/ inside it.
if not TYPE_CHECKING and find_spec("tea_memory.game"):
    from tea_memory.game import options, records, sizes
    from tea_memory.game import shop as page
    from tea_memory.game.pairs import rules
else:
    from game import options, records, sizes
    from game import shop as page
    from game.pairs import rules

__all__ = ["options", "page", "records", "rules", "sizes"]
