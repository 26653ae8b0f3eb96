"""Shows the week of today's puzzle: each day's stars, and the run of days."""

from game.days import days_later
from game.progress.puzzle_stars import PuzzleWeek
from game.setup.texts import Texts
from ui.browser.dom import Element, aside, make
from ui.browser.texts import PageTexts


def week_element(text: PageTexts, week: PuzzleWeek) -> Element:
    days, spoken = [], []
    for number in range(7):
        day, stars = days_later(week.monday, number), sum(week.stars[number : number + 1])
        is_today = number == len(week.stars) - 1
        initial = text.weekday(day, "narrow")
        days.append(
            make("i", "tm-this-day" if is_today else "", data_day=initial, data_stars="★" * stars)
        )
        if stars:
            spoken.append(f"{text.weekday(day, 'long')}: {text('stars', count=stars)}")
    row = make("div", "", *days, role="img", aria_label=". ".join([text("this_week"), *spoken]))
    return make("div", "tm-week", row, *map(aside, _run_line(text, week)))


def week_lines(text: Texts, week: PuzzleWeek) -> list[str]:
    """Returns the week as text to share. It adds nothing to a first day's result."""
    marks = " ".join("★" * stars or "·" for stars in week.stars)
    has_other_days = any(week.stars[:-1])
    return [*([f"{text('this_week')}: {marks}"] if has_other_days else []), *_run_line(text, week)]


def _run_line(text: Texts, week: PuzzleWeek) -> list[str]:
    return [text("puzzle_run", count=week.run)] if week.run > 1 else []
