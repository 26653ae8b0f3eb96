"""The parts of the Offers screen that show what runs when."""

from collections.abc import Iterator

from editor.forms.form import Form
from editor.forms.layout import folded, hint, panel
from editor.model import routes
from editor.model.shop.year import Dated, dated_items, month_starts
from editor.screens.offers.campaign import run_again_button
from tea_memory.problems import Severity
from ui.browser.dom import Element, make

NOTHING_PLANNED = (
    "Nothing is planned. A campaign has its own days, prizes and look, and can be a calendar of "
    "doors. It begins and ends by itself."
)
KINDS = {"campaign": "Campaign", "reward": "Offer", "tea": "Tea"}


def _items(form: Form, are_over: bool) -> list[Dated]:
    editor, today = form.editor, form.editor.today
    items = (
        dated_items(editor.checked_source.document, editor.shop.config, today)
        if editor.shop
        else []
    )
    return [item for item in items if item.is_over(today) == are_over]


def twelve_months(form: Form) -> Element:
    today = form.editor.today

    def draw(state: tuple[list[Dated], object]) -> Iterator[Element]:
        if not state[0]:
            yield hint(NOTHING_PLANNED)
            return
        months = (
            make("span", "", f"{day:%b}"[0], style=f"left:{place:.1%}")
            for day, place in month_starts(today)
        )
        yield make("div", "months", *months, aria_hidden="true")
        yield make("ul", "timeline", *(make("li", "", _link(form, item)) for item in state[0]))

    rows = form.live(make("div"), lambda: (_items(form, False), list(form.editor.problems)), draw)
    return panel("The next twelve months", rows)


def past(form: Form) -> Element:
    def draw(state: tuple[list[Dated], object]) -> Iterator[Element]:
        rows = make("ul", "timeline past")
        for item in reversed(state[0]):
            rows.append(make("li", "", _link(form, item)))
            match item.place:
                case ("campaign", int(index)):
                    rows.lastChild.append(run_again_button(form, index))
        if state[0]:
            yield folded("Past", [rows])

    return form.live(make("div"), lambda: (_items(form, True), form.editor.problems.errors), draw)


def _link(form: Form, item: Dated) -> Element:
    kind, location = str(item.place[0]), routes.location_of(item.place)
    assert location
    when = make("span", "hint", f"{KINDS[kind]} · {item.when}")
    link = make(
        "a", f"of-{kind}", make("strong", "", item.name, dir="auto"), when, href=location.href
    )
    if share := item.share_of_year(form.editor.today):
        bar = make("span", "bar", style=f"left:{share[0]:.1%};right:{1 - share[1]:.1%}")
        link.append(make("span", "track", bar))
    problems = [each for each in form.editor.problems if each.place[:2] == item.place]
    if problems and kind == "campaign":
        is_bad = any(each.severity is Severity.ERROR for each in problems)
        words = f"Things to look at: {len(problems)}"
        link.append(make("span", "problem bad" if is_bad else "problem", words))
    return link
