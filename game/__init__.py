"""The rules, free of browser, clock and storage. `MemoryGame` is the one public name."""

from .pairs.rules import MemoryGame

__all__ = ["MemoryGame"]
