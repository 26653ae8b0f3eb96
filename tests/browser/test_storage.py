import json
from pathlib import Path

import pytest

from tests.fixtures import released
from tests.support.page import IN_ORDER

RELEASED = json.loads((Path(__file__).parents[1] / "fixtures/storage-v1.json").read_text())


def fill(page, **changed):
    for key, data in (RELEASED | changed).items():
        page.store(key, json.dumps({"version": 1, "data": data}))


def test_version_1_opens_whole(game, use_shop):
    use_shop('[stamps]\n[reward]\ncode = "TEN"')
    fill(game)
    game.mount()
    assert game.faces == ["Chai", "Assam", "Assam", ""]
    assert game.text(".tm-counters") == "Moves: 2Pairs: 1/20:42"
    assert game.text(".tm-sides") == "Left0Right1Right’s turn"
    game.open_results()
    assert game.each("select", "e.value") == ["two", "master", "teas", "2", "longer"]
    for words in ("8Dec 20", "1:15Dec 21", "round 7", "Won 1, lost 4, drawn 2"):
        assert words in game.text("dialog")
    game.button("Done").click()
    game.button("My rewards").click()
    assert (game.text("code"), len(game.all("dialog .tm-stamped"))) == ("TEN", 2)
    assert game.events == [["ready", {}]]


def test_a_full_dump_from_the_first_release_opens_whole(game, use_shop):
    use_shop('[reward]\ncode = "TEN"\n[stamps]\ndays = 3\ncode = "FREE"')
    game.js("Object.assign(localStorage, arguments[0])", released("dump-91fdfbe"))
    game.mount()
    assert [face for face in game.faces if face] == ["Earl Grey", "Hojicha", "Earl Grey"]
    assert game.text(".tm-counters") == "Moves: 1Pairs: 1/80:42"
    game.open_results()
    assert game.each("dialog [name]", "e.value")[:7] == [
        *("solo", "master", "Left", "Right", "teas", "8", "longer")
    ]
    assert len(game.all("tbody th")) == 5
    game.button("Done").click()
    game.button("My rewards").click()
    assert sorted(game.codes_held()) == ["FREE", "TEN"]
    game.button("Done").click()
    game.finish()
    assert game.outcome == "You won in 8 moves!"


def test_a_full_dump_with_tickets_and_a_game_for_each_mode_opens_whole(game, use_shop):
    use_shop('[reward]\ncode = "TEN"\n[stamps]\ndays = 2\ncode = "FREE"')
    game.js("Object.assign(localStorage, arguments[0])", released("dump-v2"))
    game.store("folders", '{"version":1,"data":["/shop/"]}')
    game.set_date("2026-12-21")
    game.mount()
    game.button("Undo").click()
    assert game.text(".tm-counters") == "Moves: 1Pairs: 1/80:42"
    game.button("Today’s puzzle").click()
    assert game.outcome.startswith("You won")
    game.button("My rewards").click()
    assert sorted(game.codes_held()) == ["FREE", "TEN"]
    assert len(game.all("dialog .tm-stamped")) == 1
    game.button("Done").click()
    game.button("Simon Says").click()
    assert game.button("Continue")
    game.open_results()
    assert "Left 1, Right 0, drawn 0" in game.text("dialog")


def test_a_reload_resumes_the_game_its_clock_and_its_options(page, serve):
    host = serve()
    page.open(host.base)
    page.choose(deck="animals", pairs=8)
    page.click(3)
    page.tick(65_000)
    faces = page.faces
    page.open(host.base)
    assert page.faces == faces
    assert page.text("[role=timer]").startswith("1:")
    page.button("New game").click()
    page.win()
    page.before_load("WebAssembly.compileStreaming = () => new Promise(() => {})")
    page.visit(host.base)
    assert len(page.all(".tm-placeholder .tm-cell")) == 16


def test_the_options_agree_with_a_resumed_game(game):
    game.mount("mode: 'computer', level: 'master'")
    game.click(1)
    game.remount()
    game.button("Options").click()
    assert game.each("select", "e.value")[:2] == ["computer", "master"]


def test_yesterdays_daily_deal_gives_way_to_todays(game):
    game.set_date("2026-03-01")
    game.mount()
    game.choose(mode="daily")
    game.click(1)
    game.remount()
    assert any(game.faces)
    game.set_date("2026-03-02")
    game.remount()
    assert (any(game.faces), game.text(".tm-note span")) == (
        False,
        "Today’s puzzle, Mar 2, 2026",
    )


def test_a_finished_game_is_not_resumed_or_won_twice(game):
    game.mount()
    game.win()
    game.remount()
    assert (game.faces, game.outcome) == ([""] * 12, "")
    assert [name for name, _ in game.events].count("win") == 1


@pytest.mark.parametrize(("options", "cards"), [("cards: ['A', 'B', 'C']", 6), (IN_ORDER, 12)])
def test_a_game_with_its_own_deal_ignores_and_keeps_what_is_stored(game, options, cards):
    fill(game)
    game.mount(options)
    assert game.faces == [""] * cards
    game.click(1)
    game.button("New game").click()
    assert (len(game.faces), game.text(".tm-sides")) == (cards, "")
    game.remount()
    assert game.faces == ["Chai", "Assam", "Assam", ""]


@pytest.mark.parametrize(
    "damage",
    [
        "{",
        "null",
        "[]",
        '{"version": 1, "data": [{}]}',
        '{"version": 1, "data": {"moves": 1, "mode": {}}}',
    ],
)
def test_damage_stops_nothing_and_spares_the_other_records(game, damage):
    fill(game)
    for key in (
        "options",
        "game",
        "best:simon",
        "wins:computer_master:6",
        "best:solo:x",
        "best:solo:8",
    ):
        game.store(key, damage)
    game.mount()
    game.win()
    game.open_results()
    assert len(game.all("tbody tr")) == 1
    assert game.stored("best:solo:6")["data"]["moves"]["value"] <= 8


def test_two_tabs_keep_each_others_records(page, serve):
    host, driver = serve(), page.driver
    page.open(host.base)
    first = driver.current_window_handle
    driver.switch_to.new_window("tab")
    page.open(host.base)
    page.choose(pairs=2)
    page.win()
    page.button("Play again").click()
    page.click(1)
    driver.close()
    driver.switch_to.window(first)
    page.transition("pagehide")
    assert page.saved()["flips"] == [0]
    page.choose(sound=True)
    page.finish()
    page.open_results()
    assert len(page.all("tbody tr")) == 1
    assert page.stored("options")["data"] == {"sound": True}
    assert all(key.startswith("tea-memory") for key in page.js("return Object.keys(localStorage)"))
