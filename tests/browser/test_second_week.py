"""What a regular sees: the week, the stamps, one ticket at a time, and small screens."""

import pytest

from tests.support.host_pages import enter, page_with, tag
from tests.support.page import CARDS

LONG = "A free pot of any tea on our menu, with a scone and jam, for you and for a friend of yours"
SHOP = f"""id = "leaf"
[[reward]]
id = "pot"
message = "{LONG}"
code = "POT1"
valid_days = 30
terms = "{LONG}. {LONG}."
[stamps]
id = "card"
days = 2
message = "A free cup"
code = "CUP2"
"""


def next_day(page, day):
    page.set_date(day)
    page.transition("pageshow")


def test_two_days_of_the_puzzle_fill_a_card_on_a_small_phone(page, serve, shop_site):
    page.emulate(320, 568)
    page.open(serve(shop_site(SHOP)).base + "?mode=daily")
    next_day(page, "2090-01-02")
    assert page.each(".tm-offer b", "e.scrollHeight <= e.offsetHeight + 1") == [True]
    page.button("Restart as practice")
    page.win()
    page.button("Play with sound").click()
    assert (page.stored("options")["data"]["sound"], page.all(".tm-sound-offer")) == (True, [])

    next_day(page, "2090-01-03")
    page.js("scrollTo(0, 0)")
    assert page.each(".tm-banner .tm-spots", "e.ariaLabel")[0].startswith("Stamps: 1 of 2")
    page.win()
    shown = page.text(".tm-result")
    assert (shown.count("A free cup"), "Days in a row: 2" in shown, "to go" in shown) == (
        1,
        True,
        False,
    )
    assert "This week: ★" in page.text(".tm-share .tm-shared")
    assert page.each(".tm-next", "e.getBoundingClientRect().bottom <= innerHeight") == [True]
    assert page.violations() == []

    page.js("document.querySelector('.tm-result [data-action=rewards]').click()")
    assert (page.each("dialog code", "e.textContent"), len(page.all(".tm-qr"))) == (["CUP2"], 1)
    page.one("[data-action=show_ticket]").click()
    assert (page.each("dialog code", "e.textContent"), len(page.all(".tm-qr"))) == (["POT1"], 1)

    page.transfer_link()
    page.one("dialog input").send_keys("not a link\n")
    assert "incomplete" in page.text("dialog [role=alert]")
    assert (page.one("dialog input").get_property("value"), page.errors) == ("not a link", [])


@pytest.mark.parametrize(("motion", "expected"), [("no-preference", [12, 18]), ("reduce", [])])
def test_pairs_in_a_row_vibrate_and_sparkle_unless_motion_is_reduced(game, motion, expected):
    game.emulate(prefers_reduced_motion=motion)
    game.deal("ABCD")
    game.js("window.felt = []; navigator.vibrate = (length) => felt.push(length)")
    for number in (0, 4, 1, 5, 2, 6):
        game.all(CARDS)[number].click()
    sparks = game.each("[data-run]", "getComputedStyle(e, '::after').animationName")
    assert (game.js("return felt"), sparks.count("tm-sparks")) == (expected, 2 * bool(expected))


def test_the_offline_line_shows_only_on_the_visit_that_stores_the_game(page, serve):
    host, shown = serve(), []
    for _ in range(2):
        page.open(host.base)
        page.wait_until_kept_offline()
        shown.append(page.js("return !document.querySelector('footer.tm-told')"))
    assert shown == [True, False]


def test_a_win_before_midnight_that_is_named_after_it_stays_in_its_day(page, serve):
    page.open(serve().base + "counter.html")
    page.set_date("2090-01-02T23:59")
    page.button("Tap to play").click()
    page.js("harness.playToTheEnd({ remembers: true }); harness.tick(1000)")
    page.set_date("2090-01-03T00:01")
    page.one(".tm-naming input").send_keys("Maya\n")
    assert "Maya" in page.text(".tm-top")
    page.button("Next player").click()
    assert "Maya" not in page.text(".tm-top")


@pytest.mark.parametrize("is_in_the_tag", [False, True])
def test_a_small_phone_on_its_side_shows_the_whole_board(page, serve, shop_site, is_in_the_tag):
    teas = "".join(f'[[tea]]\nname = "Imperial Earl Grey number {n}"\n' for n in range(6))
    game = serve(shop_site(SHOP + teas))
    page.emulate(568, 320)
    if is_in_the_tag:
        page.visit(serve({"index.html": page_with(tag(game.base))}).base)
        enter(page)
        page.wait_for_game()
    else:
        page.open(game.base)
    assert page.each(".tm-board", "e.getBoundingClientRect().bottom <= 320") == [True]
