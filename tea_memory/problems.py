"""The types that say what is wrong with a shop, in words for the shopkeeper."""

from collections.abc import Iterable
from difflib import get_close_matches
from enum import StrEnum
from typing import NamedTuple

# ("tea", 2, "name") is the name of the third [[tea]].
Place = tuple[str | int, ...]
MAX_PROBLEMS = 100


class Severity(StrEnum):
    ERROR = "error"  # An error stops the build.
    WARNING = "warning"


class Problem(NamedTuple):
    place: Place
    severity: Severity
    message: str  # must suit both a form and the file
    toml_hint: str = ""  # what to add for someone who edits shop.toml
    line: int | None = None  # set in place of `place` when the text is not TOML
    mirror: "Problem | None" = None  # a clash between two teas, as the other tea has it


class ValidationError(Exception):
    """One value is invalid. Whoever catches this error adds the place."""

    def __init__(self, message: str, toml_hint: str = "") -> None:
        super().__init__(f"{message} {toml_hint}".strip())
        self.message, self.toml_hint = message, toml_hint


class FatalError(Exception):
    """The work cannot go on. The message is complete, and is shown without a traceback."""


class Problems(list[Problem]):
    """A list that collects a shop's problems, so that they can all be reported at once."""

    def error(self, place: Place, message: str, toml_hint: str = "") -> None:
        self.add(Problem(place, Severity.ERROR, message, toml_hint))

    def warn(self, place: Place, message: str, toml_hint: str = "") -> None:
        self.add(Problem(place, Severity.WARNING, message, toml_hint))

    def add(self, problem: Problem) -> None:
        alike = [each for each in self if each.severity is problem.severity]
        if len(alike) < MAX_PROBLEMS and problem not in alike:
            self.append(problem)

    @property
    def errors(self) -> list[Problem]:
        return [each for each in self if each.severity is Severity.ERROR]


def nearest(word: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    return next(iter(get_close_matches(word.lower(), list(choices), 1, likeness)), None)


def did_you_mean(word: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    close = nearest(word, choices, likeness)
    return f'Did you mean "{close}"?' if close else None
