"""Draws the best results and the tallies of wins as tables."""

from collections.abc import Iterator

from game.progress.results import CATEGORIES, MEASURES, NO_NAMES, Best, Results
from game.setup.choices import Mode
from game.setup.options import Names
from game.setup.texts import Texts
from ui.browser.clock import minutes_and_seconds
from ui.browser.dom import Element, make


def tables(text: Texts, results: Results) -> list[Element]:
    found = []
    for category in CATEGORIES:
        if rows := list(_rows(text, results, category)):
            titles = ["size", "best_moves", "best_seconds"]
            head = make("tr", "", *(make("th", "", text(key), scope="col") for key in titles))
            caption = make("caption", "", text(f"mode_{category}"))
            found.append(
                make("table", "", caption, make("thead", "", head), make("tbody", "", *rows))
            )
    if reached := results.best_round:
        found.append(make("div", "", text("simon_record", count=reached)))
    return found


def tally(text: Texts, results: Results, category: str, pairs: int, names: Names) -> str:
    wins = results.tally(category, pairs, names)
    if not any(wins):
        return ""
    if names != NO_NAMES:
        one, other = (name or text("player", number=n) for n, name in enumerate(names, 1))
        return text("tally_names", name_1=one, name_2=other, **wins._asdict())
    return text("tally_two" if category == Mode.TWO else "tally_computer", **wins._asdict())


def _rows(text: Texts, results: Results, category: str) -> Iterator[Element]:
    for pairs in results.sizes_played(category):
        rivals = results.rivals(pairs) if category == Mode.TWO else {}
        tallies = (tally(text, results, category, pairs, names) for names in [NO_NAMES, *rivals])
        lines = [make("small", "", line) for line in tallies if line]
        best = results.best(category, pairs)
        if best or lines:
            size = make("th", "", text.size(pairs), scope="row")
            yield make("tr", "", size, *(_cell(text, key, best) for key in MEASURES))
        if lines:
            yield make("tr", "tm-tallies", make("td", "", *lines, colspan=3))


def _cell(text: Texts, measure: str, best: Best) -> Element:
    if measure not in best:
        return make("td", "", "–")
    value, day = best[measure]
    shown = minutes_and_seconds(value) if measure == "seconds" else str(value)
    return make("td", "", shown, make("small", "", make("time", "", text.day(day), datetime=day)))
