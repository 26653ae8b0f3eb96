"""Shows the draft's errors and warnings in a form."""

from collections.abc import Callable

from editor.forms.form import Form
from editor.model.drafts.labels import language_of
from tea_memory.problems import Place, Problem, Severity
from ui.browser.dom import Element, make


def severity_class(problem: Problem) -> str:
    return "problem bad" if problem.severity is Severity.ERROR else "problem"


def sentence(problem: Problem) -> str:
    return problem.message[0].upper() + problem.message[1:]


def problem_list(form: Form, is_wanted: Callable[[Place], bool], field: Place = ()) -> Element:
    """A problem of a translation of `field` names its language."""

    def words(problem: Problem) -> str:
        lang = language_of(problem.place) if problem.place != field else None
        return f"In {lang}: {problem.message}" if lang else sentence(problem)

    return form.live(
        make("div", "problems", aria_live="polite"),
        lambda: [problem for problem in form.editor.field_problems if is_wanted(problem.place)],
        lambda problems: (make("p", severity_class(each), words(each)) for each in problems),
    )
