"""The counter's own screens: the start, a win, and the one for staff."""

from datetime import date

import js

from game.play.calendar import tea_of_the_day
from game.play.counter import link_for_guest
from game.progress.counter import (
    DAYS_KEPT,
    LONGEST_NAME,
    CounterDay,
    CounterLog,
    TopTenEntry,
    total_of,
)
from game.setup.texts import Texts
from game.stars import stars
from ui.browser.clock import minutes_and_seconds, now
from ui.browser.dom import Element, aside, button, make
from ui.context import Context
from ui.counter.qr import qr_picture
from ui.pairs.faces import draw_face
from ui.rewards.tickets import stars_row, ticket_element


def top_ten(
    text: Texts, day: CounterDay, highlighted: str | None = None, for_staff: bool = False
) -> Element:
    """Draws the top ten. `highlighted` is the id of the game to pick out."""

    def row(entry: TopTenEntry) -> Element:
        time = minutes_and_seconds(entry.milliseconds // 1000)
        score = text("share_score", stars="", count=entry.moves, time=time).strip()
        words = make("div", "", make("bdi", "", entry.name), make("span", "", score))
        item = make("li", "tm-own" if entry.game == highlighted else "", words)
        if for_staff:
            remove = button("✕", "remove")
            remove.ariaLabel = text("staff_remove", name=entry.name)
            remove.dataset.game = entry.game
            item.append(remove)
        return item

    listed = make("ol", "", *map(row, day.top)) if day.top else make("p", "", text("top_empty"))
    return make("section", "tm-top", make("h2", "", text("top_ten")), listed)


def start_screen(guest: Context, day: CounterDay) -> Element:
    text = guest.text
    guest.banner.draw()
    invitation = make(
        "div",
        "tm-invitation",
        _sample_cards(guest),
        *_tea_of_the_day(guest),
        make("p", "tm-outcome", text("description")),
        guest.banner.element,
        button(text("counter_start"), "play", "tm-primary"),
        data_action="play",
    )
    return make("div", "tm-screen", invitation, top_ten(text, day))


def _tea_of_the_day(guest: Context) -> list[Element]:
    if not (tea := tea_of_the_day(guest.player, now().day)):
        return []
    label = make("span", "tm-todays-tea", guest.text("todays_tea"))
    return [make("p", "tm-featured", label, " ", make("bdi", "", tea["name"]))]


def _sample_cards(guest: Context) -> Element:
    """Draws a pair between two backs. The cards are from no deal, so they give nothing away."""
    pictures, player = guest.host.pictures, guest.player
    tea = tea_of_the_day(player, now().day) or player.allowed.in_season(player.options.deck)[0]

    def card(is_up: bool) -> Element:
        inner = make("span", "tm-card")
        if is_up:
            inner.append(
                draw_face(tea, pictures.image(tea["picture"]) if "picture" in tea else None)
            )
        return make("div", "tm-cell tm-up" if is_up else "tm-cell", inner)

    return make("div", "tm-fan", *map(card, (False, True, True, False)), aria_hidden="true")


def win_screen(guest: Context) -> Element:
    text, game = guest.text, guest.session.deal.game
    count = stars(game.moves, game.pairs)
    heading = make("h2", "tm-outcome", text("won", count=game.moves), tabindex=-1)
    parts = [heading, stars_row(text, count), *_tea_of_the_day(guest)]
    parts += [ticket_element(text, ticket) for ticket in guest.session.prizes(now())]
    if missed := guest.session.missed:
        task = missed.task(game.pairs, text)
        hint = text("reward_needs", message=missed.teaser, condition=task)
        parts.append(make("div", "tm-near-miss", hint))
    if address := link_for_guest(
        guest.player, js.URL.new(guest.links.addresses.public).href, now()
    ):
        caption = make("figcaption", "", text("scan_win"))
        if guest.player.wallet.stamps(now().day):
            caption.prepend(make("b", "", text("stamp_earned")), " ")
        parts.append(make("figure", "", qr_picture(address, ""), caption))
    return make("div", "tm-prizes", *parts)


def name_box(text: Texts) -> Element:
    no_suggestions = {"autocomplete": "off", "autocorrect": "off", "spellcheck": "false"}
    box = make("input", type="text", maxlength=LONGEST_NAME, enterkeyhint="done", **no_suggestions)
    label = make("label", "", text("top_name"), box)
    return make("div", "tm-naming", label, button(text("paste_add"), "name"))


def _prize_counts(day: CounterDay) -> Element:
    prizes = day.prizes.items()
    return make("ul", "", *(make("li", "", f"{n} × ", make("bdi", "", name)) for name, n in prizes))


def _totals(text: Texts, log: CounterLog) -> Element:
    """Draws the totals of all the days that are kept, and then each day's."""

    def figures(heading: str, day: CounterDay) -> Element:
        plays = text("staff_games", count=day.plays, won=day.wins)
        return make("div", "", make("b", "", heading), " ", plays, _prize_counts(day))

    days = log.recent_days(now().day)
    each_day = (figures(text.day(day), totals) for day, totals in days.items())
    listed = make("div", "", figures("", total_of(days.values())), *each_day, tabindex=0)
    summary = make("summary", "", text("staff_totals", count=DAYS_KEPT))
    return make("details", "tm-totals", summary, listed)


def staff_screen(
    guest: Context, log: CounterLog, today: date, last_removed: TopTenEntry | None
) -> Element:
    text, day = guest.text, log.on(today)
    figures = make(
        "div",
        "tm-prizes",
        make("h2", "tm-outcome", text("staff"), tabindex=-1),
        aside(text.day(today)),
        make("p", "", text("staff_plays", count=day.plays, won=day.wins)),
        _prize_counts(day),
        _totals(text, log),
        button(text("done"), "next", "tm-primary"),
    )
    if any(offer.is_locked for offer in guest.player.wallet.promotion.rewards):
        figures.lastChild.before(make("div", "tm-near-miss", text("staff_no_prizes")))
    listed = top_ten(text, day, for_staff=True)
    if last_removed:
        removed = make("span", "", text("staff_removed", name=last_removed.name))
        listed.append(make("div", "tm-removed", removed, button(text("undo"), "restore")))
    return make("div", "tm-screen", figures, listed)
