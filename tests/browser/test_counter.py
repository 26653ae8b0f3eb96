"""Tests of counter mode, `counter.html`, where one player after another shares a screen."""

import json

import pytest
from selenium.webdriver import ActionChains

from tests.support.scanning import scanned
from tests.support.visits import visit_once

SHOP = """size = "2x2"
[reward]
message = "A teapot"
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
@pytest.mark.release
def test_ten_players_in_turn_offline(page, host, size):
    page.emulate(*size)
    visit_once(page, host)
    page.win()
    own = stored(page)
    visit_once(page, host, "counter.html")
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
    page.open(host.base + "counter.html", fake_clock=False)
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
    page.open(host.base + "index.html")
    page.set_date("2027-03-02")
    refusal = "cannot be added again. A teapot (Won on Mar 1, 2027)You earned a stamp."
    for link, news in zip(links, ("added.You earned a stamp.", refusal), strict=True):
        page.js("location.href = arguments[0]", link)
        page.wait(lambda news=news: news in "".join(page.each(".tm-news", "e.textContent")))
    assert (page.text("dialog code"), len(page.all("dialog .tm-stamped"))) == ("POT", 2)


def test_idleness_clears_a_game_after_a_minute_and_a_win_after_longer(page, host):
    page.emulate(1180, 820)
    open_the_counter(page, host)
    page.button("Tap to play").click()
    page.tick(40_000)
    page.button("Continue").click()
    page.tick(59_000)
    assert "soon be cleared" in page.text("[role=alert]")
    page.tick(1000)
    assert (page.all(".tm-idle"), page.button("Tap to play").is_displayed()) == ([], True)

    page.button("Tap to play").click()
    page.win()
    page.button("Next player").click()
    assert (page.text("code"), "You earned a stamp." in page.text("figure")) == ("POT", True)
    page.tick(119_000)
    assert page.all(".tm-idle") == []
    page.tick(1000)
    assert (len(page.all(".tm-idle")), len(scanned(page))) == (1, 1)
    for kind, ys in (("touchStart", [600]), ("touchMove", [400]), ("touchEnd", [])):
        swipe = {"type": kind, "touchPoints": [{"x": 20, "y": y} for y in ys]}
        page.driver.execute_cdp_cmd("Input.dispatchTouchEvent", swipe)
    page.wait(lambda: not page.all(".tm-idle"))
    page.tick(139_000)
    assert page.text("code") == "POT"
    page.tick(1000)
    assert page.all("code") == []


def test_staff_see_the_day_remove_a_name_and_undo_that(page, host):
    page.emulate(820, 1180)
    open_the_counter(page, host)
    for seconds, name in enumerate(("W" * 12, "Rude"), 1):
        play(page, name, seconds)
        page.button("Next player").click()
    assert page.each(".tm-top li", "e.scrollWidth <= e.clientWidth") == [True, True]
    page.one("h1").click()
    page.tick(5000)
    assert "For staff" not in page.text("main")
    ActionChains(page.driver).click_and_hold(page.one("h1")).perform()
    page.tick(3000)
    ActionChains(page.driver).release().perform()
    assert "Games today: 2. Won: 2.2 × A teapotThe last 90 days" in page.text("main")
    for name in ("Rude", "W" * 12):
        page.one(f'[aria-label="Remove {name}"]').click()
    page.button("Undo").click()
    page.driver.get("about:blank")
    page.open(host.base + "counter.html#staff")
    assert (top(page), "For staff" in page.text("main")) == (["W" * 12], True)


def test_its_home_screen_icon_opens_the_counter_and_an_ipad_gets_no_full_screen(page, host):
    page.before_load('Object.defineProperty(navigator, "vendor", {value: "Apple Computer, Inc."})')
    for is_from_the_worker in (False, True):
        visit_once(page, host, "counter.html")
        assert page.js("return !!performance.getEntries()[0].workerStart") == is_from_the_worker
        manifest = page.driver.execute_cdp_cmd("Page.getAppManifest", {})
        assert "start_url" not in json.loads(manifest["data"])
    page.js(STUBS)
    page.button("Tap to play").click()
    assert page.js("return asked") == ["awake"]


@pytest.mark.release
def test_memory_stays_flat_over_500_games(page, host):
    open_the_counter(page, host)
    page.js("harness.countListeners()")
    # The counter's requests for a new release each hold a Python callback until they are answered.
    page.js("""const shared = window[Symbol.for("tea-memory")], { callAsync } = shared;
        window.unanswered = 0;
        shared.callAsync = (then, ...call) => {
          unanswered++;
          callAsync((error) => (then?.(error), unanswered--), ...call);
        }""")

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
        page.wait("unanswered === 0")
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
    (today,) = page.stored("days")["data"].values()
    assert (today["plays"], today["wins"]) == (500, 500)
    assert all(count <= 1.02 * earlier + 40 for count, earlier in zip(now, before, strict=True))


def test_no_other_page_downloads_it(page, host):
    visit_once(page, host)
    assert [path for path, _ in host.sent if "counter" in path] == []


def test_the_counter_has_no_timer_while_its_page_is_hidden_away(page, serve):
    page.open(serve().base + "counter.html")
    page.transition("pageshow")
    page.one("button[data-action=play]").click()
    assert page.pending
    page.transition("pagehide")
    assert page.pending == 0


def test_the_counters_own_prize_needs_its_secret_address_and_reaches_a_phone(
    page, serve, shop_site
):
    keys = f'counter_key = "{"a1" * 16}"\nprize_key = "{"b2" * 16}"\n'
    own = '[[reward]]\nmessage = "A cup"\ncode = "BREW55"\nwhere = "counter"\n'
    host = serve(shop_site(f'size = "2x2"\n{keys}{own}'))
    page.emulate(1180, 820)
    open_the_counter(page, host)
    play(page)
    assert page.all("code") == []
    secret = f"counter.html?key={'a1' * 16}"
    visit_once(page, host, secret)
    with page.offline():
        page.open(host.base + secret)
        play(page)
    (link,) = page.wait(lambda: scanned(page))
    assert page.text("code") == "BREW55"
    page.js("localStorage.clear()")
    page.open(link)
    assert page.wait(lambda: page.each("dialog code", "e.textContent")) == ["BREW55"]
