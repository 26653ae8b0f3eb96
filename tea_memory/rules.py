"""The game's own rules for names, sizes and options, so that none is written twice."""

from importlib.util import find_spec
from typing import TYPE_CHECKING

# A wheel adds only tea_memory to site-packages, so it carries game/ inside it.
if not TYPE_CHECKING and find_spec("tea_memory.game"):
    from tea_memory.game import options, pairs, sizes
else:
    from game import options, pairs, sizes

__all__ = ["options", "pairs", "sizes"]
