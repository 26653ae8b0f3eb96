"""On a shop's own page, the game keeps what is won, takes links, and looks at home."""

import html
import io
import re
from contextlib import contextmanager

import pytest
from PIL import Image

from tests.support import browser
from tests.support.host_pages import (
    enter,
    event_names,
    loyalty_page,
    module,
    on_another_site,
    page_with,
    tag,
)
from tests.support.marks import in_release
from tests.support.page import Page

OFFERS = """
[[reward]]
id = "ten"
message = "10% off your next pot"
code = "TEN"
link = "https://shop.example/"
valid_days = 14
[stamps]
id = "card"
message = "A free cup"
"""
WAYS = {"tag": tag, "module": module}
FRAMES = "for (const _ of Array(6)) await new Promise(requestAnimationFrame);"
CATCH_SHARES = "navigator.share = async ({ text }) => { window.shared = text }"


@pytest.fixture
def hosts(serve, shop_site):
    """A function that serves a loyalty page and, on another site, its game."""

    def hosts(way="tag", toml="", **looks):
        shop = serve()
        address = shop.url + "club.html"
        game = serve(shop_site(toml.format(page=address) + OFFERS))
        shop.outside["club.html"] = loyalty_page(WAYS[way](on_another_site(game)), **looks)
        return address, on_another_site(game)

    return hosts


def visit(page, address, way="tag"):
    page.driver.get("about:blank")
    page.driver.get(address)
    if way == "tag":
        enter(page)
    page.wait_for_game()


def win(page):
    page.js("document.querySelector('[data-action=new_game]').click()")
    page.js("harness.fakeClock()")
    page.win()
    assert page.outcome


def rewards(page):
    """The codes and the number of stamps in My rewards."""
    if not page.all("dialog"):
        page.js("document.querySelector('[data-action=rewards]').click()")
    return page.each("dialog code", "e.textContent"), len(page.all("dialog .tm-stamped"))


@contextmanager
def in_the_top_page(page, way="tag"):
    page.driver.switch_to.default_content()
    yield
    if way == "tag":
        enter(page)


def on_screen(page, way, selector):
    """The top and the bottom of an element of the game, from the top of the screen."""
    with in_the_top_page(page, way):
        frame = "document.querySelector('iframe')?.getBoundingClientRect().top ?? 0"
        offset = page.run(f"{FRAMES} return {frame}")
    box = page.run(f"{FRAMES} return document.querySelector('{selector}').getBoundingClientRect()")
    return box["top"] + offset, box["bottom"] + offset


def test_the_shops_page_keeps_the_records_and_copies_those_of_the_frame(page, serve, shop_site):
    shop, game = serve(), on_another_site(serve(shop_site(OFFERS)))
    shop.outside = {
        "frame.html": page_with(f'<iframe src="{game}" height="700"></iframe>'),
        "tag.html": page_with(tag(game)),
    }
    visit(page, shop.url + "frame.html")
    win(page)
    in_frame = page.js("return { ...localStorage }")

    visit(page, shop.url + "tag.html")
    page.set_date("2040-01-01")
    win(page)
    assert page.all(".tm-move") == []
    assert page.js("return { ...localStorage }") == in_frame
    page.js("localStorage.clear()")

    visit(page, shop.url + "tag.html")
    assert rewards(page) == (["TEN"], 2)
    assert page.errors == []


def test_two_tabs_keep_both_wins_even_if_neither_hears_of_the_other(page, hosts):
    address, _ = hosts()
    page.before_load(
        "top === self && addEventListener('storage', (e) => e.stopImmediatePropagation())"
    )
    visit(page, address)
    page.set_date("2040-01-02")
    first = page.driver.current_window_handle
    with in_the_top_page(page):
        page.js("addEventListener('visibilitychange', (e) => e.stopPropagation(), true)")
    page.driver.switch_to.new_window("tab")
    try:
        visit(page, address)
        page.set_date("2040-01-01")
        win(page)
        page.driver.switch_to.default_content()
        page.wait(lambda: page.stored("rewards"))
    finally:
        page.driver.close()
        page.driver.switch_to.window(first)
    enter(page)
    win(page)
    page.wait(lambda: rewards(page)[1] == 2)
    visit(page, address)
    assert rewards(page)[1] == 2


@pytest.mark.release
@pytest.mark.parametrize("is_same_site", [True, False])
def test_only_the_same_site_learns_what_was_won_on_the_games_own_page(
    serve, shop_site, is_same_site
):
    page = Page(browser.start("chromium", "--disable-features=ThirdPartyStoragePartitioning"))
    try:
        shop, host = serve(), serve(shop_site(OFFERS))
        game = host.base if is_same_site else on_another_site(host)
        shop.outside["tag.html"] = page_with(tag(game))
        page.open(game)
        page.win()
        visit(page, shop.url + "tag.html")
        page.click(1)
        assert page.js("return document.cookie") == ""
        page.driver.switch_to.default_content()
        page.wait(lambda: page.stored("game:solo"))
        assert bool(page.stored("rewards")) == is_same_site
    finally:
        page.driver.quit()


@pytest.mark.parametrize("cause", ["builder", *in_release("blocked", "full")])
def test_where_nothing_can_last_a_button_opens_the_win_on_the_games_own_page(
    page, serve, shop_site, cause
):
    shop, game = serve(), on_another_site(serve(shop_site(OFFERS)))
    pages = {
        "builder": f'<iframe height="700" srcdoc="{html.escape("<body>" + tag(game))}"></iframe>',
        "blocked": "<script>Object.defineProperty(window, 'localStorage', { get() { throw 0 } })",
        "full": "<script>Storage.prototype.setItem = () => { throw Error() }",
    }
    after = "" if cause == "builder" else f"</script>{tag(game)}"
    shop.outside["page.html"] = page_with(pages[cause] + after)
    page.driver.get(shop.url + "page.html")
    enter(page, *["iframe"] * (cause == "builder"), "iframe[src]")
    page.wait_for_game()
    win(page)
    button = page.wait(lambda: page.all(".tm-result .tm-move a"))[0]
    assert button.get_attribute("href").startswith(f"{game}index.html#")
    page.open(button.get_attribute("href"))
    assert (rewards(page), page.all(".tm-move")) == ((["TEN"], 1), [])


@pytest.mark.parametrize("way", WAYS)
def test_a_kept_ticket_comes_back_through_a_mailer_and_the_game_scrolls_into_view(page, hosts, way):
    address, _ = hosts(way)
    page.emulate(390, 664)
    visit(page, address, way)
    page.set_date("2026-01-01")
    win(page)
    page.js(CATCH_SHARES)
    page.js("arguments[0].click()", page.button("Keep my ticket"))
    _, prize, last_day, link = page.wait("window.shared").splitlines()
    assert (prize, last_day) == ("10% off your next pot", "Last day: Jan 14, 2026")
    assert link.startswith(f"{address}#tea-move=")
    assert len(link) - len(address) < 200

    with in_the_top_page(page, way):
        page.js("localStorage.clear()")
    visit(page, link.replace("move=", "move%3D") + "?utm_source=gazette", way)
    assert "have been added" in page.wait(lambda: page.all(".tm-news"))[0].text
    assert prize in page.text("dialog")
    assert rewards(page)[1] == 1
    page.driver.switch_to.default_content()
    assert page.js("return document.querySelector('.game').getBoundingClientRect().top") < 58


@pytest.mark.parametrize("way", WAYS)
def test_with_a_page_all_links_lead_there_and_rewards_cross_in_one_tap(page, hosts, way):
    address, game = hosts(way, 'page = "{page}"')
    page.open(game + "?mode=daily")
    page.win()
    page.js(CATCH_SHARES)
    page.button("Share").click()
    shared = page.wait("window.shared").splitlines()[-1]
    assert shared == f"{address}?mode=daily"
    page.open(game)
    page.one(".tm-move a").click()
    if way == "tag":
        enter(page)
    page.wait(lambda: page.all(".tm-news"))
    assert (rewards(page), page.all(".tm-move")) == ((["TEN"], 1), [])
    assert page.transfer_link().startswith(f"{address}#tea-move=")
    visit(page, shared, way)
    assert "Today’s puzzle, " in page.text(".tm-note")


@pytest.mark.parametrize("way", WAYS)
def test_on_a_scrolled_phone_the_board_fits_and_a_win_is_in_view_with_no_jump(page, hosts, way):
    address, _ = hosts(way)
    page.emulate(390, 664, prefers_reduced_motion="reduce")
    visit(page, address, way)
    top, _ = on_screen(page, way, ".tm-banner")
    assert on_screen(page, way, ".tm-pairs > .tm-actions")[1] - top <= 664 - 57
    with in_the_top_page(page, way):
        scrolled = page.js(f"scrollBy(0, {top + 60}); return scrollY")
    on_screen(page, way, ".tm-board")
    win(page)
    for selector in (".tm-result .tm-outcome", ".tm-result code"):
        top, bottom = on_screen(page, way, selector)
        assert 57 <= top < bottom <= 664
    page.driver.switch_to.default_content()
    assert page.js("return scrollY") == scrolled


@pytest.mark.parametrize("way", WAYS)
def test_in_a_column_of_any_width_the_ticket_covers_no_card(page, hosts, way):
    address, _ = hosts(way, column="300px")
    page.emulate(1280, 800, prefers_reduced_motion="reduce")
    visit(page, address, way)
    for width in (300, 400, 560, 716):
        with in_the_top_page(page, way):
            page.js(f"document.querySelector('.game').style.maxWidth = '{width}px'")
        page.wait(f"document.querySelector('.tea-memory').offsetWidth === {width}")
        win(page)
        game, result, board = (
            page.js(f"return document.querySelector('{name}').getBoundingClientRect()")
            for name in (".tea-memory", ".tm-result", ".tm-board")
        )
        assert result["bottom"] <= board["top"] or result["right"] <= board["left"]
        lefts = page.each(".tm-cell, .tm-result .tm-button", "e.getBoundingClientRect().left")
        rights = page.each(".tm-cell, .tm-result .tm-button", "e.getBoundingClientRect().right")
        assert game["left"] <= min(lefts) < max(rights) <= game["right"]


def is_dark(page):
    colour = page.one(".tea-memory").value_of_css_property("background-color")
    return int(re.search(r"\d+", colour)[0]) < 100


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("toml", ["", *in_release('theme = "light"')])
def test_the_game_follows_the_page_and_not_the_device_unless_a_theme_is_set(page, hosts, way, toml):
    address, _ = hosts(way, toml)
    page.emulate(prefers_color_scheme="dark")
    visit(page, address, way)
    assert not is_dark(page)
    with in_the_top_page(page, way):
        page.run(f"document.documentElement.className = 'dark'; {FRAMES}")
    page.wait(lambda: is_dark(page) == (not toml))


def test_the_tag_starts_again_in_a_copy_of_the_page_as_turbo_restores_it(page, hosts):
    address, _ = hosts()
    visit(page, address)
    assert page.one("h1").rect["y"] + page.one(".tm-banner").rect["y"] < 40
    page.driver.switch_to.default_content()
    page.js("harness.events.length = 0; document.body.replaceWith(document.body.cloneNode(true))")
    enter(page)
    page.wait_for_game()
    win(page)
    page.wait("Math.abs(innerHeight - document.body.offsetHeight) <= 1")
    page.driver.switch_to.default_content()
    page.wait(lambda: event_names(page) == ["ready", "start", "win", "reward"])


def test_forced_dark_mode_leaves_a_light_theme_alone(page, serve, shop_site):
    page.open(serve(shop_site('theme = "light"')).base)
    page.emulate(prefers_color_scheme="dark")
    page.driver.execute_cdp_cmd("Emulation.setAutoDarkModeOverride", {"enabled": True})
    try:
        screen = Image.open(io.BytesIO(page.driver.get_screenshot_as_png())).convert("RGB")
    finally:
        page.driver.execute_cdp_cmd("Emulation.setAutoDarkModeOverride", {})
    assert screen.getpixel((5, 300)) == (0xF6, 0xEF, 0xE1)


def test_no_script_tag_is_left_to_rocket_loader(site):
    for path in ("index.html", "counter.html", "editor/index.html", "editor/frame.html"):
        assert set(re.findall(rb"<script ([^ ]+)", site[path])) == {b'data-cfasync="false"'}
