"""Tests of the keyboard, screen readers, axe-core, motion, and small screens."""

import pytest
from selenium.webdriver import Keys

from tests.support.marks import in_release
from tests.support.page import CARDS, IN_ORDER

FITS = "return [document.documentElement.scrollWidth, document.documentElement.scrollHeight]"


def described(game):
    """Each card's description, as the browser gives it to a screen reader."""
    nodes = game.driver.execute_cdp_cmd("Accessibility.getFullAXTree", {})["nodes"]
    found = {
        (node["name"]["value"], node["description"]["value"])
        for node in nodes
        if node.get("role", {}).get("value") in ("button", "gridcell") and "description" in node
    }
    return [description for _, description in sorted(found)]


@pytest.mark.parametrize(("width", "below"), [(360, "Card 4"), (1280, "Card 5")])
def test_one_tab_stop_and_arrows_that_follow_the_layout(game, width, below):
    game.emulate(width)
    game.mount()
    game.one("h1").click()
    keys = [Keys.TAB, Keys.UP, Keys.DOWN, Keys.END, Keys.RIGHT, Keys.LEFT, Keys.HOME, Keys.TAB]
    stops = [game.press(key) or game.focused for key in keys]
    assert stops == [
        "Card 1",
        "Card 1",
        below,
        "Card 12",
        "Card 12",
        "Card 11",
        "Card 1",
        "New game",
    ]


def test_a_whole_game_by_keyboard_never_loses_the_place(game):
    game.deal("AB")
    game.one("h1").click()
    game.press(Keys.TAB, Keys.ENTER, Keys.RIGHT, Keys.SPACE)
    assert (all(game.disabled), game.focused) == (True, "Card 2")
    game.tick(1000)
    game.press(Keys.ENTER, Keys.DOWN, Keys.ENTER, Keys.LEFT, Keys.ENTER, Keys.UP, Keys.ENTER)
    assert (game.outcome, game.focused) == ("You won in 3 moves!", "Card 1")
    game.press(Keys.TAB, Keys.TAB, Keys.ENTER)
    assert (game.outcome, game.focused) == ("", "Card 1")
    game.press(Keys.TAB, Keys.TAB, Keys.ENTER)
    assert game.js("return document.activeElement.name") == "mode"
    game.press(Keys.ESCAPE)
    game.wait(lambda: not game.all("dialog"))
    assert game.focused == "Options"


def test_a_click_keeps_the_focus_on_the_board_even_on_a_disabled_card(game):
    game.deal("AB")
    for index in (0, 1, 3):
        game.all(CARDS)[index].click()
        assert game.focused.startswith("Card")


def test_the_game_takes_no_focus_and_does_not_scroll(game):
    game.emulate(360, 300)
    game.deal("ABC", "mode: 'computer'")
    game.click(1, 2)
    game.tick(5000)
    assert game.js("return [document.activeElement === document.body, scrollY]") == [True, 0]


def test_cards_are_described_and_each_flip_is_announced(game):
    game.deal(["Chai", "Assam"])
    assert described(game) == ["Face down"] * 4
    game.click(1)
    assert game.status == "Card 1: Chai."
    game.click(2)
    assert game.status == "Card 2: Assam. No match."
    game.tick(1000)
    game.click(1, 3)
    assert game.status.startswith("Card 3: Chai. A match! Pairs found: 1 of 2. Cinnamon")
    game.click(2)
    assert described(game) == ["Chai, matched", "Assam, face up", "Chai, matched", "Face down"]


@pytest.mark.parametrize(("setting", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_stops_every_animation(game, setting, moves):
    game.emulate(prefers_reduced_motion=setting)
    game.deal("A")
    script = "for (const card of document.querySelectorAll(arguments[0])) card.click();"
    assert game.js(f"{script} return document.getAnimations().length > 0", CARDS) is moves


def test_forced_colours_keep_backs_faces_and_matches_apart(game):
    game.emulate(forced_colors="active")
    game.deal("AB")
    game.click(1, 3, 2)
    assert game.each(".tm-face", "getComputedStyle(e).borderTopStyle") == [
        "double",
        "solid",
        "double",
    ]
    backs = game.each(".tm-cell", "getComputedStyle(e, '::before').backgroundImage")
    assert "repeating-linear-gradient" in backs[3]


@pytest.mark.parametrize("scheme", ["light", *in_release("dark")])
def test_axe_finds_nothing_on_any_screen(page, serve, shop_site, scheme):
    page.emulate(360, 640, prefers_color_scheme=scheme, prefers_reduced_motion="reduce")
    host = serve(shop_site('[reward]\ncode = "TEA"\nlink = "https://shop.example"\n[stamps]'))
    page.open(host.base, fake_clock=False)
    # axe-core needs real timers, and the game gets the fake ones.
    page.js("window.realTimeout = setTimeout.bind(window); harness.fakeClock()")
    assert page.violations() == []
    page.click(1)
    assert page.violations() == []
    page.choose(mode="daily", pace="manual")
    page.win(after_miss=lambda: page.button("Continue").click())
    assert page.violations() == []
    page.open_results()
    page.all("dialog summary")[0].click()
    page.button("Clear results").click()
    assert page.violations() == []
    page.button("Done").click()
    page.choose(mode="two", deck="medley", pairs=72)
    page.click(1, 2)
    assert page.violations() == []
    page.choose(mode="computer", pairs=2, pace="normal")
    page.play_the_computer()
    assert page.violations() == []
    page.button("Simon Says").click()
    page.button("Start").click()
    page.tick(2000)
    assert page.violations() == []
    page.button("Options").click()
    assert page.violations() == []
    page.before_load("delete window.WebAssembly")
    page.visit(host.base)
    assert page.violations() == []


def test_the_page_fits_a_phone_both_ways_up_and_turning_keeps_the_game(page, serve):
    page.emulate(360, 640)
    page.open(serve().base)
    page.wait_until_kept_offline()
    page.click(1)
    faces = page.faces
    assert page.js(FITS) == [360, 640]
    page.emulate(640, 360)
    assert (page.js(FITS), page.faces) == ([640, 360], faces)
    page.emulate(360, 640)
    page.choose(mode="two", name_1="W" * 20)
    assert page.js(FITS) == [360, 640]


@pytest.mark.parametrize(("width", "height"), [(320, 568), (640, 400)], ids=["narrow", "zoomed"])
def test_every_size_keeps_its_shape_and_stays_inside_the_screen(game, width, height):
    game.emulate(width, height)
    game.mount()
    game.choose(deck="medley")
    for pairs, columns in ((2, 2), (8, 4), (18, 6), (32, 8), (50, 10), (72, 12)):
        game.choose(pairs=pairs)
        assert min(game.each(CARDS, "e.getBoundingClientRect().width")) >= 24
        assert len(set(game.each(CARDS, "e.getBoundingClientRect().left"))) == columns
        assert game.js(FITS)[0] == width


def test_long_names_in_any_script_stay_inside_their_cards(game):
    game.emulate(320, 568)
    names = ["W" * 80, "茶" * 80, "شاي " * 20, "Dong Ding Oolong, Spring Harvest", "ชา" * 11, "Tea"]
    game.mount(f"cards: {names}, {IN_ORDER}")
    game.take_pairs(6)
    assert game.js(FITS)[0] == 320
    game.button("Play again").click()
    game.click(1, 7, 2, 8, 3, 9, 4, 10, 5)
    assert not any(game.each(".tm-name", "e.scrollWidth > e.clientWidth"))
    painted = game.each(".tm-name", "getComputedStyle(e, '::before').content")
    assert set(painted) == {f'"{name}"' for name in names[:5]}
    assert game.js(FITS)[0] == 320
