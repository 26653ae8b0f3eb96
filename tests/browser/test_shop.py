"""Tests of the sites that a shop's own shop.toml builds."""

import json
import re
import threading

import pytest
from selenium.webdriver import Keys

from tea_memory.cli.load_shop import read_shop
from tea_memory.cli.preview_server import PreviewServer
from tea_memory.texts.catalogue import TEXTS
from tests.support.hosting import ClosesConnections
from tests.support.page import IN_ORDER
from tests.support.ports import new_port

TEAS = """
[[tea]]
name = "Uji"
picture = "pictures/matcha.svg"
link = "https://shop.example/uji?a=1&b=\\"2"
[[tea]]
name = "House"
"""


def test_a_branded_two_tea_shop(page, serve, shop_site):
    toml = """
        name = "Leaf"
        logo = "pictures/chai.svg"
        card_back = "pictures/assam.svg"
        delay = 300
        games = ["pairs"]
        modes = ["solo"]
        decks = ["teas"]
        [colours]
        background = "#ffeedd"
    """
    page.open(serve(shop_site(toml + TEAS)).base)
    assert (page.driver.title, len(page.faces)) == ("Leaf", 4)
    assert page.js("return document.querySelector('header img').naturalWidth") > 0
    assert (
        page.one(".tea-memory").value_of_css_property("background-color")
        == "rgba(255, 238, 221, 1)"
    )
    assert "base64" in page.each(".tm-cell", "getComputedStyle(e, '::before').backgroundImage")[0]
    assert page.each(".tm-cell", "getComputedStyle(e, '::before').backgroundSize")[0] == "cover"
    assert page.each(".tm-actions button", "e.textContent") == ["New game", "Options"]
    page.win(after_miss=lambda: page.tick(300))
    assert sorted(page.each(".tm-cell:not(.tm-under) button", "e.textContent")) == ["House", "Uji"]
    assert page.each(".tm-cell a", "e.href") == ["https://shop.example/uji?a=1&b=%222"]
    assert page.each("[data-initial]", "e.dataset.initial") == ["H", "H"]
    page.button("Options").click()
    assert [e.get_attribute("name") for e in page.all("select") if e.is_displayed()] == ["pace"]
    assert (page.errors, page.driver.get_cookies()) == ([], [])


def test_a_reward_within_its_moves_and_a_stamp_for_each_day(game, use_shop):
    toml = '[reward]\ncode = "TEN"\nwithin_moves = 2\nrepeat = "always"\n'
    toml += '[stamps]\ndays = 2\ncode = "FREE"\n'
    use_shop(toml + TEAS)
    game.mount(IN_ORDER)

    def win(day, misses):
        game.set_date(day)
        game.button("New game").click()
        game.js("harness.events.length = 0")
        for _ in range(misses):
            game.click(1, 2)
            game.tick(1000)
        game.take_pairs(2)
        told = [detail["code"] for name, detail in game.events if name == "reward"]
        return told, game.each("code", "e.textContent"), len(game.all(".tm-result .tm-stamped"))

    assert win("2026-05-01", misses=0) == (["TEN"], ["TEN"], 1)
    assert win("2026-05-01", misses=1) == ([], [], 1)
    assert "win in 2 moves or fewer" in game.text(".tm-result")
    assert win("2026-05-02", misses=1) == (["FREE"], ["FREE"], 2)
    assert win("2026-05-02", misses=1) == ([], [], 0)
    assert win("2026-05-09", misses=1) == ([], [], 1)
    game.remount()
    game.button("My rewards").click()
    assert game.codes_held() == ["FREE", "TEN"]


def test_replaying_the_daily_deal_earns_no_record_and_no_limited_reward(game, use_shop):
    use_shop('modes = ["daily"]\n[reward]\nwithin_moves = 6')
    game.mount()
    game.set_date("2026-03-02")
    game.button("Restart as practice").click()
    layout = game.win()
    first = game.stored("best:daily:6")
    game.button("Play again").click()
    game.click(*sorted(range(1, 13), key=lambda number: layout[number - 1]))
    assert game.outcome == "You won in 6 moves!"
    assert (game.stored("best:daily:6"), game.all(".tm-ticket")) == (first, [])
    assert "This was practice" in game.text(".tm-result")


def test_a_shops_text_stays_text(page, serve, shop_site):
    nasty = "</title></style></script><img src=x onerror=alert(1)>\"'{{styles}}\\"
    quoted = json.dumps(nasty)
    toml = f"name = {quoted}\n[reward]\nmessage = {quoted}\ncode = {quoted}\n{TEAS}note = {quoted}"
    texts = f"\n[text]\nloading = {json.dumps(nasty.replace('{', ''))}"
    page.open(serve(shop_site(toml + texts)).base)
    page.win()
    assert page.driver.title == page.text("h1") == page.text("code") == nasty
    assert (page.all('img[src="x"]'), page.errors) == ([], [])


@pytest.mark.release
def test_every_text_comes_from_the_catalogue_with_plurals_and_right_to_left(page, serve, shop_site):
    def in_arabic(number, text):
        blanks = " ".join(sorted(set(re.findall(r"\{\w+\}", str(text)))))
        return f'"نص{number} {blanks}"'

    lines = [
        f"{key} = {in_arabic(*each)}"
        for key, each in zip(TEXTS, enumerate(TEXTS.values()), strict=True)
        if key != "won"
    ]
    lines.append('won = { two = "حركتان", other = "حركات {count}" }')
    toml = 'lang = "ar"\n[reward]\nlink = "https://shop.example"\n[stamps]\n[text]\n' + "\n".join(
        lines
    )
    host = serve(shop_site(toml + '\n[[tea]]\nname = "أخضر"\n[[tea]]\nname = "أسود"'))

    def latin():
        words = str(page.each("header, main, footer", "e.textContent")) + str(
            page.each("[aria-label]", "e.ariaLabel")
        )
        return re.findall("[A-Za-z]{2,}", re.sub(r"http://[!-~]+", "", words))

    def act(action):
        page.js(f"document.querySelector('[data-action={action}]').click()")

    page.open(host.base)
    assert page.js("return [document.documentElement.lang, document.dir]") == ["ar", "rtl"]
    page.one("h1").click()
    page.press(Keys.TAB, Keys.LEFT)
    assert page.driver.switch_to.active_element == page.all(".tm-cell")[1]
    for mode in ("solo", "daily", "two", "computer"):
        page.store("options", json.dumps({"version": 1, "data": {"mode": mode}}))
        page.open(host.base)
        page.click(1)
        assert latin() == []
        layout = page.layout(mode)
        page.click(*sorted((1, 2, 3, 4), key=lambda n, layout=layout: layout[n - 1] != layout[0]))
        assert (page.outcome == "حركتان") == (mode in ("solo", "daily"))
        act("rewards")
        act("ask")
        assert latin() == []
        act("done")
        act("options")
        act("ask_to_clear")
        assert latin() == []
    page.open(host.base + "?game=simon")
    act("start")
    page.tick(2000)
    act("options")
    assert (latin(), page.errors) == ([], [])


class ClosablePreview(ClosesConnections, PreviewServer):
    pass


def test_the_preview_shows_an_edit_on_the_next_reload_and_still_works_offline(page, tmp_path):
    (tmp_path / "shop.toml").write_text('name = "First"')
    with ClosablePreview(tmp_path, read_shop(tmp_path), new_port()) as preview:
        threading.Thread(target=preview.serve_forever, daemon=True).start()
        page.open(preview.url)
        page.wait_until_kept_offline()
        (tmp_path / "shop.toml").write_text('name = "Second"\nsize = "2x2"')
        page.open(preview.url)
        assert (page.driver.title, len(page.faces)) == ("Second", 4)
        page.wait_until_kept_offline()
        preview.shutdown()
    assert page.run("return fetch('not-stored').then(() => 'answered', () => 'down')") == "down"
    page.open(preview.url)
    assert page.faces
