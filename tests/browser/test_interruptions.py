"""Double taps, Back, turning the phone and second tabs lose nothing of a game."""

import pytest
from selenium.webdriver import Keys

from tests.support.hosting import HOST_PAGE
from tests.support.page import CARDS, IN_ORDER


def places(page):
    boxes = page.each(".tm-cell", "[e.offsetLeft, e.offsetTop]")
    lefts, tops = (sorted(set(axis)) for axis in zip(*boxes, strict=True))
    return [(lefts.index(left), tops.index(top)) for left, top in boxes]


def test_undo_is_offered_until_the_first_flip(game):
    game.mount()
    game.click(2)
    faces = game.faces
    game.button("New game").click()
    assert not any(game.faces)
    game.button("Undo").click()
    assert (game.faces, game.focused) == (faces, "Card 1")
    game.choose(pairs=8)
    assert game.button("Undo")
    game.click(1)
    assert not game.one("[data-action=undo]").is_displayed()


@pytest.mark.parametrize("last", [8, 11, 12])
def test_a_double_tap_on_the_last_card_leaves_the_result(page, serve, last):
    page.emulate(390, 844)
    page.open(serve().base)
    page.run(f"""const {{ default: MemoryGame }} = await import("./memory-game.js");
        await MemoryGame(document.querySelector("main"), {{ {IN_ORDER} }})""")
    page.click(*(n for k in range(7, 13) if k != last for n in (k, k - 6)), last - 6)
    page.tap(*page.centre(page.all(CARDS)[last - 1]), times=2)
    assert (page.outcome, page.all("dialog")) == ("You won in 6 moves!", [])
    page.tap(*page.centre(page.button("Play again")))
    assert page.outcome == ""


def test_a_double_tap_neither_dismisses_a_miss_nor_plays_on_after_one(game):
    game.deal("AB")
    game.choose(pace="manual")
    game.click(1)
    game.tap(*game.centre(game.all(CARDS)[1]), times=2)
    assert game.faces == ["A", "B", "", ""]
    game.tap(*game.centre(game.all(CARDS)[2]), times=2)
    assert game.faces == [""] * 4


def test_options_close_on_a_tap_outside_but_not_on_the_second_of_a_double_tap(game):
    game.emulate(1280, 800)
    game.mount()
    game.tap(*game.centre(game.button("Options")), times=2)
    box = game.one("dialog").rect
    game.tap(box["x"] + 4, box["y"] + 40)
    assert game.all("dialog")
    game.tap(5, 5)
    assert (game.all("dialog"), any(game.faces)) == ([], False)


def test_a_bare_event_from_a_hosts_script_is_a_click(game):
    game.deal("AB")
    script = "document.querySelector(arguments[0]).dispatchEvent(new Event('click', {bubbles: 1}))"
    for selector in (CARDS, "[data-action=options]", "dialog", "[data-action=done]"):
        game.js(script, selector)
    assert (game.faces[0], game.all("dialog")) == ("A", [])


def test_the_daily_result_and_share_outlast_a_reload_and_a_practice(game):
    game.js("navigator.share = () => Promise.reject(new DOMException('', 'NotAllowedError'))")
    game.js("navigator.clipboard.writeText = async (text) => { window.copied = text }")
    game.mount()
    game.choose(mode="daily")
    game.win()
    line, shared = game.outcome, game.text(".tm-shared")
    game.remount()
    assert (game.outcome, [name for name, _ in game.events].count("win")) == (line, 1)
    game.button("Share").click()
    game.wait(lambda: "Copied." in game.text(".tm-share"))
    assert game.js("return copied") == shared
    game.button("Play again").click()
    assert game.text(".tm-note span").startswith("Practice")
    game.win()
    assert ("This was practice" in game.text(".tm-result"), game.text(".tm-shared")) == (
        True,
        shared,
    )


def test_a_tab_left_overnight_moves_to_todays_deal(game):
    game.set_date("2026-03-01")
    game.mount()
    game.choose(mode="daily")
    game.js("harness.setHidden(true)")
    game.set_date("2026-03-02")
    game.js("harness.setHidden(false)")
    assert game.text(".tm-note span") == "Today’s puzzle, Mar 2, 2026"


def test_a_tab_catches_up_with_the_other_and_the_game_counts_once(page, serve):
    host, driver = serve(), page.driver
    page.open(host.base)
    page.choose(mode="two", name_1="Left")
    page.click(1)
    first = driver.current_window_handle
    driver.switch_to.new_window("tab")
    page.open(host.base)
    page.finish("two")
    driver.close()
    driver.switch_to.window(first)
    page.wait(lambda: page.outcome == "Left wins, 6 pairs to 0!")
    assert "Left 1, Player 2 0, drawn 0" in page.text(".tm-result")
    assert "win" not in dict(page.events)
    page.choose(name_2="Right")
    assert "Left 1, Player 2 0, drawn 0" in page.text(".tm-result")


def test_one_quiet_line_says_when_nothing_is_kept_and_goes_when_there_is_room(game):
    game.mount()
    assert game.text(".tm-not-kept") == ""
    game.js("""for (let size = 2 ** 22, n = 0; size >= 1; n++) {
        try { localStorage.setItem(n, "x".repeat(size)) } catch { size /= 2 } }""")
    game.click(1)
    assert game.text(".tm-not-kept") == "This browser is not keeping your progress."
    game.js("localStorage.removeItem(0)")
    game.click(2)
    assert (game.text(".tm-not-kept"), game.saved()["flips"]) == ("", [0, 1])


def test_a_tap_on_the_placeholder_is_not_played_into_a_resumed_game(page, serve):
    host = serve()
    page.open(host.base)
    page.click(1)
    page.visit(host.base + "host.html")
    page.run("""const { default: MemoryGame } = await import("./memory-game.js");
        const mounting = MemoryGame(document.querySelector("main"));
        document.querySelectorAll(".tm-cell")[4].click();
        await mounting""")
    assert [bool(face) for face in page.faces] == [n == 0 for n in range(12)]


def test_two_loaders_on_one_page_each_run_their_own_shop(page, serve, shop_site):
    host = serve()
    for name, colour in (("one", "ffeedd"), ("two", "ddeeff")):
        teas = "".join(f'[[tea]]\nname = "{name} {n}"\n' for n in range(2))
        site = shop_site(f'id = "{name}"\n[colours]\nbackground = "#{colour}"\n{teas}')
        host.outside |= {f"{name}/{path}": body for path, body in site.items()}
    host.outside["both.html"] = HOST_PAGE.replace(b"<main>", b"<main><div></div><div></div>")
    page.visit(host.url + "both.html")
    page.run("""await Promise.all(["one", "two"].map(async (name, n) => {
        const { default: MemoryGame } = await import(`/${name}/memory-game.js`);
        await MemoryGame(document.querySelector("main").children[n]);
    }))""")
    page.click(1, 5)
    assert [face.split()[0] for face in page.faces if face] == ["one", "two"]
    colours = page.each(".tea-memory", "getComputedStyle(e).backgroundColor")
    assert colours == ["rgb(255, 238, 221)", "rgb(221, 238, 255)"]
    keys = page.js("return Object.keys(localStorage)")
    assert {"tea-memory@one:game:solo", "tea-memory@two:game:solo"} <= set(keys)
    assert (len(page.all("script[type=py]")), page.errors) == (1, [])


def test_back_returns_from_simon_and_from_the_options(page, serve):
    host, driver = serve(), page.driver
    page.visit(host.base + "host.html")
    page.open(host.base)
    page.click(2)
    faces = page.faces
    page.button("Simon Says").click()
    page.button("Start").click()
    page.button("Options").click()
    driver.back()
    page.wait(lambda: not page.all("dialog"))
    driver.refresh()
    page.wait_for_game()
    assert page.button("Continue")
    driver.back()
    page.wait(lambda: page.faces == faces)
    page.choose(sound=True)
    page.button("Simon Says").click()
    page.button("Pairs").click()
    page.wait("!history.state")
    driver.back()
    assert driver.current_url == host.base + "host.html"


def test_a_mounted_game_leaves_its_hosts_history_alone(game):
    before = game.js("return [history.length, history.state, location.href]")
    game.mount()
    game.button("Simon Says").click()
    game.button("Options").click()
    assert game.js("return [history.length, history.state, location.href]") == before


@pytest.mark.parametrize("pairs", [6, 8, 10])
@pytest.mark.parametrize("screen", [(390, 844), (844, 390)])
def test_neighbours_stay_neighbours_when_the_phone_is_turned(game, pairs, screen):
    game.emulate(*screen)
    game.mount()
    game.choose(pairs=pairs)
    game.click(1)
    before = places(game)
    game.emulate(*screen[::-1])
    game.remount()
    after = places(game)
    assert after in (before, [place[::-1] for place in before])
    game.js("document.querySelector('.tm-cell').focus()")
    game.press(Keys.DOWN)
    assert game.focused == f"Card {after.index((0, 1)) + 1}"


def test_the_focused_card_is_on_a_short_screen(game):
    game.emulate(683, 328)
    game.mount()
    game.choose(deck="medley", pairs=72)
    game.js("document.querySelector('.tm-cell').focus()")
    for key in (Keys.END, Keys.UP, Keys.HOME):
        game.press(key)
        box = game.js("return document.activeElement.getBoundingClientRect()")
        assert -1 < box["top"] < box["bottom"] < 329


def test_a_fault_of_ours_is_not_reported_as_the_hosts(game):
    game.python("import main\nreal, main.Faces = main.Faces, None\nNone")
    try:
        message = game.run("return harness.mount({}).catch((error) => error.message)")
    finally:
        game.python("main.Faces = real\nNone")
    assert "Traceback" in message


def test_back_returns_from_todays_puzzle_and_keeps_a_name_being_typed(page, serve):
    page.open(serve().base)
    page.choose(mode="two")
    page.button("Options").click()
    page.one("[name=name_1]").send_keys("Left hand")
    page.driver.back()
    page.wait(lambda: not page.all("dialog"))
    page.click(2)
    faces = page.faces
    page.button("Today’s puzzle").click()
    page.driver.back()
    page.wait(lambda: page.faces == faces)
    assert page.text(".tm-turn") == "Left hand’s turn"
    page.driver.forward()
    assert page.wait(lambda: page.button("Free play") if not any(page.faces) else None)


def test_a_result_outlasts_a_visit_to_simon_and_a_change_of_language(page, serve, shop_site):
    page.open(serve(shop_site('languages = ["en", "fr"]\n[reward]\ncode = "TEN"')).base)
    page.win()
    page.button("Simon Says").click()
    page.button("Pairs").click()
    page.button("Options").click()
    page.one("[name=language]").send_keys("F")
    page.wait(lambda: "gagné" in page.outcome.lower())
    assert (page.text(".tm-result code"), [name for name, _ in page.events].count("win")) == (
        "TEN",
        1,
    )


def test_after_a_win_by_keys_the_focus_is_on_a_short_screen(game):
    game.emulate(900, 450)
    game.mount(IN_ORDER)
    game.click(*(n for first in range(1, 6) for n in (first, first + 6)), 6)
    game.js("document.querySelector('.tm-cell').focus()")
    game.press(Keys.END, Keys.ENTER)
    box = game.js("return document.activeElement.getBoundingClientRect()")
    assert (game.outcome, -1 < box["top"] < 400) == ("You won in 6 moves!", True)
