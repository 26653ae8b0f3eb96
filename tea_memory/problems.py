"""What is wrong with a shop, in words for the shopkeeper."""

from collections.abc import Iterable
from difflib import get_close_matches


class Mistake(Exception):
    """What is wrong with one value, and the cure. Whoever catches it adds the place."""


class Refusal(Exception):
    """The command cannot go on. The message is complete, and is shown without a traceback."""


def nearest(word: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    return next(iter(get_close_matches(word.lower(), list(choices), 1, likeness)), None)


def did_you_mean(word: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    close = nearest(word, choices, likeness)
    return close and f'Did you mean "{close}"?'
