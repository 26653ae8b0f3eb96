"""Tests of the result screen, the shelf, the calendar, the countdown and their events."""

import json

import pytest
from selenium.webdriver import Keys

from tests.support.docs import examples
from tests.support.host_pages import page_with
from tests.support.scanning import scanned

NAMES = ["sencha", "chai", "matcha", "jasmine", "oolong", "assam", "rooibos", "ceylon"]
TEAS = "".join(
    f"""[[tea]]
name = "{name.title()}"
picture = "pictures/{name}.svg"
note = "{name.title()} at its best"
link = "https://shop.example/{name}"
featured_on = {json.dumps([f"2027-12-{day:02}" for day in range(1, 25) if day % 8 == number])}
"""
    for number, name in enumerate(NAMES)
)
DAILY_OFFERS = "".join(
    f'[[reward]]\nmessage = "Prize {day}"\ncode = "C{day}X"\nrepeat = "never"\nvalid_days = 7\n'
    f"from = 2027-12-{day:02}\nuntil = 2027-12-{day:02}\n"
    for day in range(1, 25)
)
SHOP = f"""rotate = true
link_tags = "utm_source=game"
url = "https://shop.example/tea/"
[[reward]]
message = "10% off your next pot"
code = "STEEP10"
valid_days = 14
terms = "One for each customer, in the shop only."
link = "https://shop.example/claim"
[stamps]
message = "A free pot"
[signup]
message = "Hear of new teas first."
link = "https://shop.example/news"
{TEAS}"""
STAY = "addEventListener('click', (e) => e.target.closest('a') && e.preventDefault())"
SCHEME = "getComputedStyle(e).colorScheme.split(' ')[0]"


def win(page):
    page.js("document.querySelector('[data-action=new_game]').click()")
    page.click(1)
    page.finish()


def bottom_of(page, selector):
    return max(page.each(selector, "e.getBoundingClientRect().bottom"))


def test_the_win_fits_a_phone_and_its_teas_lead_to_their_products(page, serve, shop_site):
    page.emulate(360, 640, prefers_reduced_motion="reduce")
    page.open(serve(shop_site(SHOP)).base, fake_clock=False)
    win(page)
    for part in (
        ".tm-outcome",
        ".tm-ticket",
        ".tm-stars",
        ".tm-stamps",
        ".tm-button",
        ".tm-reason",
    ):
        assert 0 < bottom_of(page, f".tm-result {part}") <= 640, part
    assert min(page.each(".tm-result .tm-button", "e.offsetHeight")) >= 44
    assert page.each(".tm-result .tm-primary", "e.href") == [
        "https://shop.example/claim?utm_source=game"
    ]
    page.js("navigator.clipboard.writeText = async (text) => { window.copied = text }")
    page.button("Copy code").click()
    assert (page.js("return copied"), page.all(".tm-now")) == ("STEEP10", [])
    shown = page.one(".tm-result").text
    assert ("A free pot" in shown, "record" in shown, "perfect" in shown) == (True, False, False)
    assert page.text(".tm-reason") == "Tomorrow: 10% off your next pot"
    assert page.text(".tm-note span") in [f"{name.title()} at its best" for name in NAMES]
    assert len(set(page.each(".tm-cell", "e.offsetLeft + ' ' + e.offsetTop"))) == 6
    links = sorted(page.each(".tm-cell a", "e.href"))
    met = [name for name in NAMES if name.title() in page.faces]
    assert links == sorted(f"https://shop.example/{name}?utm_source=game" for name in met)
    assert page.violations() == []
    page.one(".tm-stars").click()
    assert "A perfect memory" in page.one(".tm-result").text
    page.button("Teas discovered: 6 of 8").click()
    assert (len(page.all("dialog a")), len(page.all(".tm-unmet"))) == (6, 2)
    tins = page.each(".tm-shelf li:not(.tm-unmet)", "e.innerText.trim()")
    assert tins == [f"{name.title()} at its best" for name in met]
    unmet = next(name.title() for name in NAMES if name not in met)
    assert (unmet in page.text("dialog"), page.violations()) == (False, [])
    page.driver.back()
    page.wait(lambda: page.focused == "Teas discovered: 6 of 8")
    page.emulate(1280, 800)
    result = page.one(".tm-result").rect
    assert page.one(".tm-board").rect["x"] >= result["x"] + result["width"]
    page.wait(lambda: page.text("footer") and not page.one("footer").is_displayed())


@pytest.mark.release
def test_december_day_by_day_offline(page, serve, shop_site):
    host = serve(shop_site(DAILY_OFFERS + TEAS))
    page.emulate(360, 640)
    page.open(host.base)
    page.wait_until_kept_offline()
    host.stop()
    page.open(host.base)
    for day in range(1, 25):
        page.set_date(f"2027-12-{day:02}")
        page.js("document.querySelector('[data-action=new_game]').click()")
        assert page.text(".tm-offer") == f"Prize {day} Win a game, today only"
        page.one(".tm-date").click()
        calendar = page.one("dialog").get_attribute("outerHTML")
        assert (f"Prize {day + 1}" in calendar, "X" in page.text("dialog")) == (False, False)
        assert len(page.all(".tm-door_closed:not(:has(img))")) == 24 - day
        assert len(page.all(".tm-door_won")) == day - 1 - (day > 5)
        page.button("Done").click()
        page.wait("!history.state")
        if day != 5:
            win(page)
            assert (page.text("code"), NAMES[day % 8].title() in page.faces) == (f"C{day}X", True)
            assert day == 24 or page.text(".tm-reason") == f"Tomorrow: Prize {day + 1}"
    page.set_date("2027-12-25")
    page.button("Play again").click()
    assert (page.all(".tm-date"), page.deferred_files_used) == ([], [])


def test_the_countdown_is_said_twice_and_the_game_goes_on(game, use_shop):
    game.emulate(360, 640)
    shop = '[[reward]]\ncode = "FAST"\nwithin_seconds = 30\n[[reward]]\ncode = "SLOW"'
    use_shop(shop)
    game.mount()
    board, said, shown = game.one(".tm-board").rect, [], []
    assert game.text(".tm-race") == "0:30"
    game.click(1)
    assert (game.text(".tm-race"), game.one(".tm-board").rect) == ("0:30", board)
    for _ in range(35):
        game.tick(1000)
        said.append(game.text(".tm-pairs > [aria-live]"))
        shown.append(game.text("[role=timer]"))
        assert game.one(".tm-board").rect == board
    assert shown[28:] == ["0:01", "0:00", *["Time is up"] * 3, "0:34", "0:35"]
    assert list(dict.fromkeys(said)) == [
        "",
        "Time left: 0:10",
        "Time is up for that prize. Play on!",
    ]
    assert (game.text("[role=timer]"), game.text(".tm-offer")) == ("0:35", "A reward Win a game")
    game.finish()
    assert (game.text("code"), "30 seconds" in game.text(".tm-near-miss")) == ("SLOW", True)


def test_clicks_and_uses_reach_the_shops_statistics(page, serve, shop_site):
    host = serve(shop_site(SHOP))
    recipes = [each for each in examples("docs/embedding.md", "html") if "tea-memory:${" in each]
    stand_in = (
        "<script>window.heard = []; window.plausible = (...call) => heard.push(call)</script>"
    )
    tag = f'<script src="{host.base}embed.js" data-theme="light"></script>'
    host.outside["shop.html"] = page_with(stand_in + "".join(recipes) + tag)
    page.emulate(1280, 900, prefers_color_scheme="dark")
    page.visit(f"{host.url}shop.html")
    page.driver.switch_to.frame(page.wait(lambda: page.all("iframe"))[0])
    page.wait_for_game()
    page.js(STAY)
    assert page.each("html, .tea-memory", SCHEME) == ["light"] * 2
    win(page)
    for what in ("tea", "reward", "signup"):
        page.js("arguments[0].click()", page.all(f"[data-what={what}]")[0])
    for label in ("My rewards", "Mark as used", "Yes, it’s used"):
        page.button(label).click()
    page.driver.switch_to.default_content()
    page.wait("heard.length === 8")
    names = ["ready", "start", "win", "reward", "click", "click", "click", "used"]
    layer = page.js("return dataLayer")
    assert [each["event"] for each in layer] == [f"tea_memory_{name}" for name in names]
    assert [each["tea_memory"]["what"] for each in layer[4:7]] == ["tea", "reward", "signup"]
    assert layer[5]["tea_memory"]["link"] == "https://shop.example/claim?utm_source=game"
    assert page.js("return heard.at(-1)") == ["Tea Memory used", {"props": layer[-1]["tea_memory"]}]


@pytest.mark.parametrize(("device", "theme"), [("light", "dark"), ("dark", "light")])
def test_a_shop_or_a_module_can_fix_the_theme(page, serve, shop_site, device, theme):
    page.emulate(prefers_color_scheme=device)
    host = serve(shop_site(f'theme = "{theme}"'))
    page.open(host.base)
    assert page.each("html, .tea-memory", SCHEME) == [theme] * 2
    page.visit(f"{host.base}host.html")
    page.mount()
    page.mount(f"theme: '{device}'")
    assert page.each(".tea-memory", SCHEME) == [
        theme,
        device,
    ]


def test_the_posters_code_is_tagged_and_covers_no_terms(page, serve, shop_site):
    words = f'message = "{"A long prize " * 5}"\nterms = "{"Terms. " * 55}"'
    tiers = (f'[[reward]]\n{words}\nrepeat = "never"\nid = "{n}"\n' for n in range(4))
    page.emulate(800, 1100)
    page.visit(serve(shop_site(SHOP.partition("[[")[0] + "".join(tiers))).base + "poster.html")
    assert scanned(page) == ["https://shop.example/tea/?utm_source=poster"]
    assert bottom_of(page, "small") <= page.one("footer").rect["y"]
    assert page.one("main").rect["height"] == pytest.approx(252 / 25.4 * 96, abs=1)


def test_arrows_follow_the_won_board_and_the_win_offers_todays_puzzle(game):
    game.emulate(360, 640)
    game.mount()
    game.win()
    game.js("document.querySelector('.tm-under').focus()")
    places = []
    for key in (Keys.HOME, Keys.RIGHT, Keys.DOWN, Keys.DOWN, Keys.LEFT, Keys.END):
        game.press(key)
        places += game.each(".tm-cell:focus:not(.tm-under)", "e.style.getPropertyValue('--place')")
    assert places == ["1/1", "1/2", "2/2", "2/2", "2/1", "2/3"]
    won = game.outcome
    game.button("Try today’s puzzle").click()
    assert game.text(".tm-note span").startswith("Today’s puzzle")
    game.button("Free play").click()
    assert (game.outcome, game.button("The teas you found").is_displayed()) == (won, True)
