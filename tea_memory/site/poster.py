"""Renders the poster, which fits any number of offers on one page."""

from collections.abc import Iterator
from datetime import date
from html import escape
from typing import NamedTuple

from game.days import runs_of_days
from game.rewards import offers
from game.setup.texts import Texts
from tea_memory import package_data
from tea_memory.images import artwork
from tea_memory.schema import links
from tea_memory.shop.built_shop import BuiltShop
from tea_memory.shop.offers import tea_blank
from tea_memory.shop.offers.checks import day_to_win
from tea_memory.shop.offers.data import without_codes
from tea_memory.shop.offers.qr import qr_code
from tea_memory.site.masthead import masthead
from tea_memory.site.templates import fill
from tea_memory.texts import catalogue, locales

MAX_LINES = 4
LONGEST_TERMS = 400  # letters
LETTERS_AT_FULL_SIZE = 700  # letters of small print that fit before all text shrinks
MAX_DAYS_WITHOUT_YEAR = 364  # days ahead


class Line(NamedTuple):
    prize: str
    condition: str = ""
    terms: str = ""
    offers: int = 1


def faces_to_show(shop: BuiltShop) -> tuple[str, ...]:
    """Four faces for the poster and share image. A tea with dates stays a surprise."""
    deck = next(iter(shop.page["decks"].values()))
    undated = [tea for tea in deck if not tea.keys() & {"start", "until", "featured_on"}]
    shown = undated[:4]
    if not shown:
        return ("?",)
    return tuple(shop.pictures.get(tea.get("picture", ""), tea["name"][:1]) for tea in shown)


def announced_prize(shop: BuiltShop, offer: offers.Offer) -> str:
    """Names a prize in advance, which is without its code and without its day's tea."""
    message = shop.config.offers[shop.offers.index(offer)].message
    if tea_blank.BLANK not in message:
        return offer.teaser
    unnamed = message.replace(tea_blank.BLANK, catalogue.texts_of(shop.page)("tea_unnamed"))
    return without_codes(unnamed, [each.words.code for each in shop.offers])


def poster(shop: BuiltShop, today: date) -> str:
    lines, text = _PosterText(shop, today).lines(), catalogue.texts_of(shop.page)
    letters = sum(4 * len(line.prize) + 2 * len(line.condition) + len(line.terms) for line in lines)
    address = links.for_the_poster(shop.public_address, shop.config.link_tags)
    plain = {
        "lang": shop.page["lang"],
        "dir": shop.page["direction"],
        "title": shop.page["name"],
        "scan": text("poster_scan"),
        "url": shop.public_address,
        "accent": shop.colours.back,
        "scale": f"{max(0.6, min(1, (LETTERS_AT_FULL_SIZE / letters) ** 0.5)):.2f}",
    }
    return fill(
        package_data.text("site/poster.html"),
        {key: escape(value) for key, value in plain.items()}
        | {
            "masthead": masthead(shop, on_paper=True),
            "offers": "".join(map(_as_html, lines)),
            "cards": artwork.cards(shop.colours, faces_to_show(shop)),
            "qr": qr_code(address).svg_inline(omitsize=True, light="#fff"),
        },
    )


def _as_html(line: Line) -> str:
    parts = (("h2", line.prize), ("p", line.condition), ("small", line.terms))
    return "<li>{}</li>".format("".join(f"<{t}>{escape(text)}</{t}>" for t, text in parts if text))


class _PosterText:
    def __init__(self, shop: BuiltShop, today: date) -> None:
        self._shop, self._promotion, self._today = shop.page, shop.promotion, today
        self._built = shop
        self._text: Texts = catalogue.texts_of(shop.page)

    def lines(self) -> list[Line]:
        promotion, text = self._promotion, self._text
        if self._built.config.closed:
            return [Line(text("game_closed"))]
        winnable = [
            o for at, o in enumerate(promotion.rewards) if day_to_win(promotion, at, self._today)
        ]
        lines = list(self._reward_lines(winnable))
        card = [self._offer_line(promotion.card)] if promotion.card else []
        room = MAX_LINES - len(card)
        if len(lines) > room:
            others = sum(line.offers for line in lines[room - 1 :])
            return [*lines[: room - 1], *card, Line("", text("poster_more", count=others))]
        return [*lines, *card] or [Line(text("description"))]

    def _reward_lines(self, rewards: list[offers.Offer]) -> Iterator[Line]:
        """Yields a line for each reward. A run of one-day offers shares its first one's line."""
        # The poster promises a prize on every day of a run, so a run may have no gap.
        runs = runs_of_days((offer.only_day for offer in rewards if offer.only_day), longest_gap=1)
        printed_runs = []
        for offer in rewards:
            run = next((run for run in runs if offer.only_day in run), None)
            if run and run not in printed_runs and run[-1] >= self._today:
                printed_runs.append(run)
                yield self._run_line(run, [each for each in rewards if each.only_day in run])
            elif not run and (offer.until is None or self._today <= offer.until):
                yield self._offer_line(offer)

    def _run_line(self, run: list[date], members: list[offers.Offer]) -> Line:
        first, last = self._day(run[0]), self._day(run[-1])
        (number, _, month), (_, _, last_month) = first.partition(" "), last.partition(" ")
        if month == last_month and number.rstrip(".").isdecimal():
            first = number
        tasks = {offer.task(self._shop["pairs"], self._text) for offer in members}
        terms = {self._terms(offer) for offer in members}
        return Line(
            self._text("poster_run", first=first, last=last),
            tasks.pop() if len(tasks) == 1 else "",
            terms.pop() if len(terms) == 1 else self._text("poster_terms"),
            len(members),
        )

    def _offer_line(self, offer: offers.Offer) -> Line:
        text = self._text
        condition = offer.task(self._shop["pairs"], text)
        if offer.only_day:
            condition = text("offer_on", condition=condition, date=self._day(offer.only_day))
        else:
            if offer.until:
                condition = text("offer_until", condition=condition, date=text.day(offer.until))
            if offer.start:
                condition = text("offer_from", condition=condition, date=text.day(offer.start))
        return Line(announced_prize(self._built, offer), condition, self._terms(offer))

    def _terms(self, offer: offers.Offer) -> str:
        terms = without_codes(
            offer.words.terms, [each.words.code for each in self._promotion.offers]
        )
        return terms if len(terms) <= LONGEST_TERMS else self._text("poster_terms")

    def _day(self, day: date) -> str:
        is_far = (day - self._today).days > MAX_DAYS_WITHOUT_YEAR
        return locales.spell_day(self._shop["lang"], day, with_year=is_far)
