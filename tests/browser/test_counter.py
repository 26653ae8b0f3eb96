"""Tests of counter mode, `./?counter`, where one player after another shares a screen."""

import json

import pytest
from selenium.webdriver import ActionChains

from tests.support.scanning import scanned
from tests.support.visits import visit_once

SHOP = """size = "2x2"
[reward]
message = "A pot"
code = "POT"
repeat = "never"
link = "https://shop.example/claim"
[stamps]
days = 3
"""
# Real full screen would resize the window that the other tests share.
STUBS = """window.asked = [];
Element.prototype.requestFullscreen = async () => asked.push("full");
const request = async () => asked.push("awake");
Object.defineProperty(navigator, "wakeLock", {value: {request}});"""


@pytest.fixture
def host(serve, shop_site):
    return serve(shop_site(SHOP))


def open_the_counter(page, host, query="counter.html"):
    page.open(host.base + query)
    page.js(STUBS)
    page.js("harness.setHidden(false)")


def play(page, name=None, seconds=1):
    page.button("Tap to play").click()
    page.click(1)
    page.tick(1000 * seconds)
    page.click(2)
    page.tick(1000)
    page.win()
    page.tick(900)
    if name:
        page.one("input").send_keys(name, "\n")


def top(page):
    return page.each(".tm-top bdi", "e.textContent")


def stored(page):
    return page.js("return {...localStorage}")


@pytest.mark.parametrize("size", [(820, 1180), (1180, 820)])
def test_ten_players_in_turn_offline(page, host, size):
    page.emulate(*size)
    visit_once(page, host)
    page.win()
    own = stored(page)
    visit_once(page, host, "?counter")
    host.stop()
    open_the_counter(page, host)
    for number in range(10):
        play(page, f"<P{number}>", seconds=20 - number)
        assert (page.text("code"), page.all("a, dialog, [data-action=options]")) == ("POT", [])
        assert page.js("return document.documentElement.scrollHeight") == size[1]
        page.button("Next player").click()
        assert page.all("code") == []
    assert set(page.js("return asked")) == {"full", "awake"}
    scores = page.each(".tm-top li span", "e.textContent.match(/\\d+/g).map(Number)")
    assert (scores, len(scores)) == (sorted(scores), 10)
    listed = top(page)
    page.open(host.base + "?counter", fake_clock=False)
    assert (top(page), page.violations()) == (listed, [])
    assert {key: text for key, text in stored(page).items() if "#counter" not in key} == own
    page.set_date("2090-01-01")
    page.js("harness.setHidden(false)")
    assert top(page) == []


@pytest.mark.portable
def test_the_qr_code_puts_the_ticket_and_the_stamp_on_a_phone_whose_limits_hold(page, host):
    open_the_counter(page, host)
    links = []
    for day in ("2027-03-01", "2027-03-02"):
        page.set_date(day)
        play(page)
        page.js("document.querySelector('.tm-qr').scrollIntoView()")
        links += page.wait(lambda: scanned(page))
        page.button("Next player").click()
    page.open(host.base)
    page.set_date("2027-03-02")
    for link, news in zip(links, ("Your win has been added", "won here before"), strict=True):
        page.js("location.href = arguments[0]", link)
        page.wait(lambda news=news: news in "".join(page.each(".tm-news", "e.textContent")))
    assert (page.text("dialog code"), len(page.all("dialog .tm-stamped"))) == ("POT", 2)


def test_a_minutes_idleness_clears_the_game_after_a_warning(page, host):
    open_the_counter(page, host)
    play(page)
    page.tick(40_000)
    page.button("Continue").click()
    page.tick(59_000)
    assert ("soon be cleared" in page.text("[role=alert]"), page.text("code")) == (True, "POT")
    page.tick(1000)
    assert (page.all("code, .tm-idle"), page.button("Tap to play").is_displayed()) == ([], True)


def test_staff_see_the_day_and_remove_a_name(page, host):
    open_the_counter(page, host)
    for name in ("Maya", "Rude"):
        play(page, name)
        page.button("Next player").click()
    page.one("h1").click()
    page.tick(5000)
    assert "For staff" not in page.text("main")
    ActionChains(page.driver).click_and_hold(page.one("h1")).perform()
    page.tick(3000)
    ActionChains(page.driver).release().perform()
    assert "Games today: 2. Won: 2.2 × A pot · POT" in page.text("main")
    page.one('[aria-label="Remove Rude"]').click()
    open_the_counter(page, host, "?counter=staff")
    assert (top(page), "For staff" in page.text("main")) == (["Maya"], True)


@pytest.mark.release
def test_memory_stays_flat_over_500_games(page, host):
    open_the_counter(page, host)
    page.js("harness.countListeners()")

    def after(games):
        page.js(
            """const press = (it) => document.querySelector(`button[data-action=${it}]`).click();
            for (let game = 0; game < arguments[0]; game++) {
              press("play");
              const cards = document.querySelectorAll("button.tm-card");
              for (const [first, second] of ['01', '02', '03', '12', '13', '23']) {
                if (cards[first].disabled || cards[second].disabled) continue;
                cards[first].click(), cards[second].click(), harness.tick(1000);
              }
              const box = document.querySelector("input");
              if (box) box.value = "Name";
              press("next");
            }""",
            games,
        )
        page.driver.execute_cdp_cmd("HeapProfiler.collectGarbage", {})
        nodes = page.driver.execute_cdp_cmd("Memory.getDOMCounters", {})["nodes"]
        return (
            page.python("import gc\nlen(gc.get_objects())"),
            nodes,
            page.js("return harness.listeners()"),
        )

    after(50)
    before = after(50)
    for _ in range(8):
        now = after(50)
    today = json.loads(stored(page)["tea-memory@#counter:day"])["data"]
    assert (today["plays"], today["wins"]) == (500, 500)
    assert now == pytest.approx(before, rel=0.02, abs=40)


def test_no_other_page_downloads_it(page, host):
    visit_once(page, host)
    assert [path for path, _ in host.sent if "counter" in path] == []
