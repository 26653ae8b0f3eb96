"""This package has the rules, with no browser, clock or storage. Only `MemoryGame` is public."""

from .pairs.rules import MemoryGame

__all__ = ["MemoryGame"]
