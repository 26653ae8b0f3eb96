"""Tests of an offer, from its banner to the use of its ticket."""

import base64
import re
import threading
from datetime import date
from socketserver import ThreadingMixIn
from wsgiref.simple_server import WSGIServer, make_server

import pytest
from selenium.webdriver import Keys

from tea_memory.cli.load_shop import read_shop
from tea_memory.cli.preview_server import PreviewServer
from tests.support.docs import examples
from tests.support.host_pages import page_with
from tests.support.ports import new_port
from tests.support.scanning import scanned

GUIDE = "docs/server.md"
OFFER = examples("docs/shop-file.md", "toml")[1]
STAMPS = '\n[stamps]\ndays = 2\nmessage = "A free cup"\ncode = "緑茶"\n'


class Threaded(ThreadingMixIn, WSGIServer):
    daemon_threads = True


def plain(words):
    return " ".join(words.split())


def at(page, moment):
    page.set_date(moment)
    page.js("harness.setHidden(false)")


def win(page):
    page.button("New game").click()
    page.click(1)
    page.finish()


def test_the_guides_offer_runs_from_its_first_minute_to_its_tickets_last(page, serve, shop_site):
    page.emulate(360, 640)
    page.open(serve(shop_site(OFFER)).base)
    at(page, "2027-11-30T23:59")
    assert page.text(".tm-offer") == "10% off Win a game"
    for moment in ("2027-12-01T00:00", "2027-12-24T23:59"):
        at(page, moment)
        assert page.text(".tm-offer") == "A free pot of tea Win within 12 moves, by Dec 24, 2027"
    assert not page.one("[data-action=rewards]").is_displayed()
    assert page.js("return document.documentElement.scrollHeight") == 640
    at(page, "2027-12-25T00:00")
    assert page.text(".tm-offer b") == "10% off"
    at(page, "2027-12-24T23:59")
    win(page)
    assert page.js("return document.querySelector('code').getBoundingClientRect().bottom") < 640
    told = {"kind": "win", "message": "A free pot of tea", "code": "BREW27", "link": ""}
    assert page.events[-1] == ["reward", told]
    page.button("My rewards").click()
    at(page, "2028-01-06T23:59")
    assert "BREW27Last day: Jan 6, 2028Keep my ticketOne for each customer" in page.text("dialog")
    at(page, "2028-01-07T00:00")
    assert page.text("dialog .tm-ticket") == "A free pot of teaExpired after Jan 6, 2028"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_ticket_is_shown_and_used_by_keyboard(page, serve, shop_site, scheme):
    page.emulate(360, 640, prefers_color_scheme=scheme, prefers_reduced_motion="reduce")
    page.open(serve(shop_site(OFFER + STAMPS)).base, fake_clock=False)
    page.js("window.realTimeout = setTimeout.bind(window); harness.fakeClock()")
    page.js("navigator.clipboard.writeText = async (text) => { window.copied = text }")
    for day in ("2027-11-01", "2027-11-02"):
        at(page, day)
        win(page)
    assert page.violations() == []
    page.button("Play again").click()
    page.one("h1").click()
    page.press(Keys.TAB, Keys.ENTER)
    assert (scanned(page)[0], page.violations()) == ("緑茶", [])
    page.press(Keys.TAB, Keys.TAB, Keys.TAB, Keys.ENTER)
    page.wait("window.copied === '緑茶'")
    page.press(Keys.TAB, Keys.ENTER, Keys.ENTER)
    assert page.all(".tm-spent") == []
    page.press(Keys.TAB, Keys.TAB, Keys.TAB, Keys.ENTER)
    assert (page.focused, page.violations()) == ("Not yet", [])
    page.js("arguments[0].focus()", page.button("Yes, it’s used"))
    page.press(Keys.ENTER)
    assert plain(page.text(".tm-spent")) == "A free cupUsed on Nov 2, 2027, 12:00 PM"
    assert (scanned(page), page.violations(), page.errors) == ([], [], [])


def test_the_result_shows_a_ticket_as_used_and_the_line_promises_only_what_can_be_won(
    game, use_shop
):
    use_shop('min_size = "2x2"\n' + OFFER)
    game.mount()
    at(game, "2027-12-02")
    game.choose(pairs=2)
    assert game.text(".tm-offer b") == "10% off"
    win(game)
    for label in ("My rewards", "Mark as used", "Yes, it’s used", "Done"):
        game.button(label).click()
    assert plain(game.text(".tm-result .tm-ticket")) == "10% offUsed on Dec 2, 2027, 12:00 PM"


@pytest.mark.release
def test_the_prize_is_in_view_on_the_largest_board(page, serve, shop_site):
    page.emulate(360, 640)
    page.open(serve(shop_site(OFFER)).base)
    page.choose(deck="medley", pairs=72)
    win(page)
    assert 0 < page.js("return document.querySelector('code').getBoundingClientRect().bottom") < 640


def test_the_link_moves_rewards_to_another_phone_once(page, serve, shop_site):
    site = shop_site('id = "leaf"\n[reward]\ncode = "TEN"' + STAMPS)
    old, new = serve(site), serve(site)
    page.open(old.base)
    win(page)
    page.button("My rewards").click()
    link = page.transfer_link().replace(old.base, new.base)
    for url, news in ((link, "been added"), (link, "already have"), (link[:-9], "incomplete")):
        page.open(url)
        page.wait(lambda news=news: news in "".join(page.each(".tm-news", "e.textContent")))
        assert (page.text("dialog code"), len(page.all("dialog .tm-stamped"))) == ("TEN", 1)
        page.button("Done").click()
        page.wait("!history.state")
        assert page.driver.current_url == new.base


def test_todays_puzzle_is_a_tap_or_a_link_away(page, serve, shop_site):
    host = serve(shop_site('url = "https://shop.example/tea/"'))
    page.open(host.base + "?mode=daily")
    assert not page.one(".tm-banner").is_displayed()
    page.win()
    assert page.text(".tm-shared").endswith("\nhttps://shop.example/tea/?mode=daily")
    page.button("Free play").click()
    assert (page.outcome, page.driver.current_url) == ("", host.base)
    page.button("Today’s puzzle").click()
    assert page.outcome.startswith("You won")
    page.open(host.base + "?mode=nonsense")
    assert (page.outcome[:7], page.errors) == ("You won", [])


def test_the_preview_shows_a_day_its_warnings_and_every_result(page, tmp_path):
    (tmp_path / "shop.toml").write_text(OFFER + "stars = 2\n" + STAMPS + '[colours]\ntext = "#eee"')
    day = date(2027, 12, 24)
    with PreviewServer(tmp_path, read_shop(tmp_path, day), new_port(), day) as preview:
        threading.Thread(target=preview.serve_forever, daemon=True).start()
        page.open(preview.url)
        assert ("poor contrast" in page.text("nav"), page.text(".tm-offer b")) == (
            True,
            "A free pot of tea",
        )
        shown = {}
        for title, href in page.each("nav a[href*=show]", "[e.textContent, e.href]"):
            page.open(href)
            page.wait(lambda: page.outcome)
            shown[title] = page.each(".tm-result :is(code, .tm-near-miss)", "e.textContent")
        page.visit(preview.url + "poster.html")
        assert page.js("return Object.keys(localStorage)") == []
        preview.shutdown()
    assert shown == {
        "“A free pot of tea”": ["BREW27"],
        "“10% off”": ["STEEP10"],
        "A near miss": ["For “10% off”, win in 19 moves or fewer on Easy (6 pairs) or larger."],
        "A full stamp card": ["緑茶", "BREW27"],
    }


def test_the_poster_is_one_page_whose_code_leads_to_the_game(page, serve, shop_site):
    page.emulate(800, 1100, prefers_color_scheme="dark")
    page.visit(serve(shop_site(OFFER + STAMPS)).base + "poster.html")
    assert scanned(page) == ["https://shop.example/tea/"]
    assert ("10% off" in page.text("main"), "STEEP10" in page.text("main")) == (True, False)
    for paper in ((8.27, 11.69), (8.5, 11)):
        size = dict(zip(("paperWidth", "paperHeight"), paper, strict=True))
        printed = base64.b64decode(page.driver.execute_cdp_cmd("Page.printToPDF", size)["data"])
        assert re.findall(rb"/Count (\d+)", printed) == [b"1"]
    assert page.violations() == []


def test_a_logo_that_holds_the_name_has_a_dark_version(page, serve, shop_site):
    toml = 'logo = "pictures/chai.svg"\ndark_logo = "pictures/assam.svg"\nshow_name = false'
    host, shown = serve(shop_site(toml)), set()
    for scheme in ("light", "dark"):
        page.emulate(prefers_color_scheme=scheme)
        page.visit(host.base)
        shown.update(page.each("header img", "e.offsetWidth && e.src"))
    assert (len(shown - {0}), page.one("h1").value_of_css_property("clip-path")) == (
        2,
        "inset(50%)",
    )


def test_an_upright_tablet_is_filled(page, serve):
    page.emulate(820, 1180)
    page.open(serve().base)
    assert page.one(".tm-board").rect["height"] > 0.65 * 1180
    assert page.one(".tm-counters").value_of_css_property("font-size") == "20px"


@pytest.mark.release
def test_the_guides_server_hands_out_one_code_for_each_customer(
    page, serve, shop_site, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (html,), (source,), recipe = examples(GUIDE, "html"), examples(GUIDE, "python"), {}
    exec(source, recipe)
    game, signed_in = serve(shop_site('[reward]\nmessage = "A code"\nrepeat = "always"')), [None]

    def shop(request, respond):
        if request["PATH_INFO"] == "/tea-code":
            return recipe["application"](request | {"REMOTE_USER": signed_in[0]}, respond)
        respond("200 OK", [("Content-Type", "text/html")])
        return [page_with(f'{html}<script src="{game.base}embed.js"></script>')]

    def code_for(customer):
        signed_in[0] = customer
        page.js("document.getElementById('your-code').textContent = ''")
        page.driver.switch_to.frame(page.wait(lambda: page.all("iframe[src]"))[0])
        page.wait_for_game()
        page.js("document.querySelector('[data-action=new_game]').click()")
        page.js("harness.fakeClock()")
        page.win()
        page.driver.switch_to.default_content()
        return page.wait(lambda: page.text("#your-code"))

    with make_server("127.0.0.1", new_port(), shop, Threaded) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page.driver.get(f"http://localhost:{server.server_port}/")
        nobody, first, again, other = map(code_for, (None, "1", "1", "2"))
        server.shutdown()
    assert (nobody[:7], first[:10], again) == ("Sign in", "Your code:", first)
    assert other != first
