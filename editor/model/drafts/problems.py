"""Adapts the builder's problems, which are written for a file, to the editor's fields."""

from editor.model.publish.publishing import is_editors_address
from editor.model.shop.campaigns import UNFINISHED_CODE
from editor.model.shop.unfinished import NO_PRIZE, UNFINISHED_DAY, is_blank
from tea_memory.problems import Problem, Problems, Severity
from tea_memory.schema.values import SECRET_ADDRESS
from tea_memory.shop.config_reader import UNOFFERED_LANGUAGE_HINT
from tea_memory.toml.document import Document

UNREADABLE_DAY = (
    "this day is unfinished, or is not in the calendar. Give its day, month and year, or clear it."
)


def for_fields(problems: Problems, document: Document) -> Problems:
    adapted = Problems()
    for problem in problems:
        written = document.get(problem.place)
        if written == UNFINISHED_DAY and problem.place[-1] in ("from", "until"):
            adapted.append(problem._replace(message=UNREADABLE_DAY))
        elif written == NO_PRIZE and problem.place[-1] == "message":
            adapted.append(problem._replace(message="say what the prize is."))
        elif written == UNFINISHED_CODE and problem.place[-1] == "code":
            adapted.append(problem._replace(message="give the new code."))
        # An unticked language keeps its translations, so that ticking it again loses nothing.
        elif problem.toml_hint != UNOFFERED_LANGUAGE_HINT and not _is_mended_by_itself(problem):
            adapted.append(problem)
    if is_editors_address(str(document.get(("url",))), document):
        adapted.error(("url",), SECRET_ADDRESS)
    return adapted


def _is_mended_by_itself(problem: Problem) -> bool:
    """The editor gives a shop a secret folder when it publishes, and writes teas' ids itself."""
    is_of_the_file = problem.place in ((), ("editor",)) or problem.place[::2] == ("tea", "id")
    return is_of_the_file and problem.severity is Severity.WARNING and not problem.line


def shown_at_fields(problems: Problems, document: Document) -> list[Problem]:
    """A new item shows no error until something is filled in. A clash shows on both its teas."""
    mirrors = [problem.mirror for problem in problems if problem.mirror]
    return [each for each in (*problems, *mirrors) if not is_blank(document, each.place[:-1])]


def without_repeats(problems: list[Problem]) -> list[tuple[Problem, int]]:
    """Keeps one of a warning that several teas or offers share, with the number of the others."""
    groups: dict[object, list[Problem]] = {}
    for problem in problems:
        is_warning = problem.severity is Severity.WARNING
        key = (problem.place[:1], problem.place[2:], problem.message) if is_warning else problem
        groups.setdefault(key, []).append(problem)
    return [(first, len(others)) for first, *others in groups.values()]
