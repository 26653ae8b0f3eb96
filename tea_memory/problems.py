"""What is wrong with a shop, in words for the shopkeeper."""

from collections.abc import Iterable
from difflib import get_close_matches
from enum import StrEnum
from typing import NamedTuple

# ("tea", 2, "name") is the name of the third [[tea]].
Place = tuple[str | int, ...]
MAX_PROBLEMS = 100


class Severity(StrEnum):
    MISTAKE = "mistake"  # There can be no site until it is put right.
    WARNING = "warning"


class Problem(NamedTuple):
    place: Place
    severity: Severity
    words: str  # true in a form and in a file
    in_file: str = ""  # what to add for someone who edits shop.toml
    line: int | None = None  # where the text has no place, since it is not TOML


class Mistake(Exception):
    """What is wrong with one value. Whoever catches it adds the place."""

    def __init__(self, words: str, in_file: str = "") -> None:
        super().__init__(f"{words} {in_file}".strip())
        self.words, self.in_file = words, in_file


class Refusal(Exception):
    """The work cannot go on. The message is complete, and is shown without a traceback."""


class Problems(list[Problem]):
    """Collected, so that they can all be reported at once."""

    def mistake(self, place: Place, words: str, in_file: str = "") -> None:
        self.add(Problem(place, Severity.MISTAKE, words, in_file))

    def warn(self, place: Place, words: str, in_file: str = "") -> None:
        self.add(Problem(place, Severity.WARNING, words, in_file))

    def add(self, problem: Problem) -> None:
        alike = [each for each in self if each.severity is problem.severity]
        if len(alike) < MAX_PROBLEMS and problem not in alike:
            self.append(problem)

    @property
    def mistakes(self) -> list[Problem]:
        return [each for each in self if each.severity is Severity.MISTAKE]


def nearest(word: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    return next(iter(get_close_matches(word.lower(), list(choices), 1, likeness)), None)


def did_you_mean(word: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    close = nearest(word, choices, likeness)
    return close and f'Did you mean "{close}"?'
