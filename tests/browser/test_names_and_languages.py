"""Tests of long names, partners and languages."""

import json
import re

import pytest
from selenium.webdriver.support.select import Select

from tests.support.host_pages import page_with
from tests.support.page import CARDS, IN_ORDER
from tests.support.visits import update

LANGUAGES = """languages = ["en", "fr", "zh-Hant", "ar"]
[reward]
code = "POT"
message = { en = "A pot", fr = "Une théière" }
"""
PARTNERS = """
[[tea]]
name = "Uji Sencha, first flush"
short = "Sencha"
partner = "Japan"
[[tea]]
name = "Assam"
partner = "India"
partner_picture = "pictures/chai.svg"
"""


def choose_language(page, lang):
    page.js("document.querySelector('[data-action=options]').click()")
    Select(page.one("[name=language]")).select_by_value(lang)


def language(page):
    return page.one(".tea-memory").get_attribute("lang")


@pytest.mark.parametrize(
    "name",
    [
        "Organic Silver Needle Bai Hao Yin Zhen 50 g tin",
        "Brennnesselzitronenmelissentee",
        "Organic Silver Needle Bai Hao Yin Zhen tin",
        "Brennnesseltee",
    ],
)
def test_no_name_is_clipped_or_tiny_on_the_default_board(game, use_shop, name):
    teas = f'[[tea]]\nname = "{name}"\npicture = "pictures/chai.svg"\npartner = "{name[::-1]}"\n'
    teas += "".join(f'[[tea]]\nname = "{n}"\n' for n in "ABCDE")
    game.emulate(360, 640, prefers_reduced_motion="reduce")
    use_shop('[reward]\ncode = "T"\n' + teas)
    game.mount(IN_ORDER)
    game.click(1, 7)
    for size, inner, outer in game.each(
        ".tm-name",
        "[getComputedStyle(e).fontSize, ...[e, e.parentNode].map(b => b.getBoundingClientRect())]",
    ):
        assert float(size.removesuffix("px")) >= 11
        assert outer["top"] < inner["top"] < inner["bottom"] < outer["bottom"]
    assert not any(game.each(".tm-name", "e.scrollWidth > e.clientWidth"))
    assert game.one(".tm-face img").rect["height"] > 24


def test_partners_match_look_different_and_are_announced_and_saved(game, use_shop):
    use_shop(PARTNERS)
    game.mount(IN_ORDER)
    game.click(1, 3)
    assert game.faces == ["Sencha", "", "Japan", ""]
    assert game.status.startswith("Card 3: Japan. Uji Sencha, first flush and Japan. A match!")
    assert len(set(game.each(".tm-face", "getComputedStyle(e).backgroundColor"))) == 2
    game.remount("mode: 'computer', level: 'hard'")
    game.click(1)
    faces = game.faces
    game.remount()
    assert game.faces == faces
    layout = game.layout("computer")
    game.click(next(n for n, name in enumerate(layout, 1) if name != layout[0]))
    game.tick(9000)
    assert (sorted(game.faces), game.outcome[:17]) == (
        ["Assam", "India", "Japan", "Sencha"],
        "The computer wins",
    )
    assert game.text(".tm-discovered") == "Teas discovered: 2 of 2"
    game.remount("cards: ['Assam']")
    game.click(1, 2)
    assert game.faces == ["Assam", "Assam"]


def test_lang_alone_makes_the_loader_and_the_game_french(page, serve, shop_site):
    site = shop_site('lang = "fr"\nurl = "https://shop.example"')
    assert "Scannez pour jouer" in site["poster.html"].decode()
    assert "Mémo des thés" in json.loads(site["manifest.webmanifest"])["name"]
    host = serve(site)
    page.open(host.base)
    assert (page.driver.title, "Jasmin" in page.win()) == ("Mémo des thés", True)
    assert page.outcome.startswith("Gagné en")
    page.before_load("delete window.WebAssembly")
    page.visit(host.base)
    assert page.text("[role=alert] button") == "Réessayer"


def test_the_order_in_which_a_language_is_chosen(page, serve, shop_site):
    page.visit(serve(shop_site(LANGUAGES)).base + "host.html")
    page.js("Object.defineProperty(navigator, 'languages', { value: ['sv', 'zh-HK', 'fr'] })")
    chosen = []
    for step, options in (
        ("document.documentElement.lang = 'sv'", ""),
        ("document.documentElement.lang = 'fr-CA'", ""),
        (
            "localStorage[`tea-memory@${origin}/:options`] = "
            """'{"version":1,"data":{"language":"ar"}}'""",
            "",
        ),
        ("", "lang: 'EN_gb'"),
        ("", "lang: 'no such'"),
    ):
        page.js(step)
        page.remount(options)
        chosen.append(language(page))
    assert chosen == ["zh-Hant", "fr", "ar", "en", "ar"]


def test_changing_language_keeps_all_and_only_that_one_is_kept_offline(page, serve, shop_site):
    host = serve(shop_site(LANGUAGES))
    page.open(host.base)
    page.wait_until_kept_offline()
    page.win()
    page.button("Play again").click()
    page.click(1)
    page.click(page.layout().index(page.layout()[0], 1) + 1)
    disabled = page.disabled
    choose_language(page, "fr")
    page.wait(lambda: language(page) == "fr")
    assert (page.disabled, page.driver.title) == (disabled, "Mémo des thés")
    page.button("Terminé").click()
    page.button("Mes cadeaux").click()
    assert page.text("dialog .tm-prize") == "Une théière"
    host.site = shop_site('name = "Next"\n' + LANGUAGES)
    assert update(page) == "installed"
    assert set(re.findall(r"shop\.(\S+)\.json", str([path for path, _ in host.sent]))) == {
        "en",
        "fr",
    }
    host.stop()
    page.open(host.base)
    assert (language(page), page.driver.title, page.disabled) == ("fr", "Next", disabled)
    choose_language(page, "ar")
    page.wait(lambda: "Cette langue demande une connexion" in page.text("dialog"))
    page.open(host.base + "?lang=ar")
    assert (len(page.all(CARDS)), page.js("return document.dir")) == (12, "ltr")


@pytest.mark.parametrize(
    ("attribute", "title"), [("", "Mémo des thés"), ('data-lang="ar"', "ذاكرة الشاي")]
)
def test_the_embed_follows_its_tag_or_its_page(page, serve, shop_site, attribute, title):
    shop, game = serve(), serve(shop_site(LANGUAGES))
    tag = f'<div lang="fr"><script src="{game.base}embed.js" {attribute}></script></div>'
    shop.outside["page.html"] = page_with(tag)
    page.driver.get(shop.url + "page.html")
    page.wait(lambda: page.events)
    assert page.one("iframe").get_attribute("title") == title
