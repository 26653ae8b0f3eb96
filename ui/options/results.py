"""Best results and tallies of wins, as tables."""

from collections.abc import Iterator

from game.progress.ledger import CATEGORIES, Names
from game.progress.results import MEASURES, Best
from ui.browser.clock import minutes_and_seconds
from ui.browser.dom import Element, make
from ui.context import Context


def tables(context: Context) -> list[Element]:
    text = context.text
    found = []
    for category in CATEGORIES:
        if rows := list(_rows(context, category)):
            titles = ["size", "best_moves", "best_seconds"]
            head = make("tr", "", *(make("th", "", text(key), scope="col") for key in titles))
            caption = make("caption", "", text(f"mode_{category}"))
            found.append(
                make("table", "", caption, make("thead", "", head), make("tbody", "", *rows))
            )
    if reached := context.player.ledger.best_round:
        found.append(make("div", "", text("simon_record", count=reached)))
    return found


def tally(context: Context, category: str, pairs: int, names: Names = ("", "")) -> str:
    text, wins = context.text, context.player.ledger.tally(category, pairs, names)
    if not any(wins.values()):
        return ""
    if category == "two" and any(names):
        one, other = (name or text("player", number=n) for n, name in enumerate(names, 1))
        return text("tally_names", name_1=one, name_2=other, **wins)
    return text("tally_two" if category == "two" else "tally_computer", **wins)


def _rows(context: Context, category: str) -> Iterator[Element]:
    ledger = context.player.ledger
    for pairs in ledger.sizes_played(category):
        rivals = [names for names, _ in ledger.rivals(pairs)] if category == "two" else []
        tallies = [tally(context, category, pairs, names) for names in [("", ""), *rivals]]
        best = ledger.best(category, pairs)
        if best or any(tallies):
            lines = (make("small", "", line) for line in tallies if line)
            size = make("th", "", context.text.size(pairs), *lines, scope="row")
            yield make("tr", "", size, *(_cell(context, key, best) for key in MEASURES))


def _cell(context: Context, measure: str, best: Best) -> Element:
    if measure not in best:
        return make("td", "", "–")
    value, day = best[measure]["value"], best[measure]["day"]
    shown = minutes_and_seconds(value) if measure == "seconds" else str(value)
    return make(
        "td", "", shown, make("small", "", make("time", "", context.text.date(day), datetime=day))
    )
