"""Tests of `MemoryGame(element, options)` on a host page."""

from pathlib import Path

import pytest

from tea_memory.cli.server import Reply
from tests.support.page import CARDS


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("cards: []", "empty"),
        ("cards: 'Assam'", "not a string"),
        ("cards: ['A', ' ']", "cards[1] is blank"),
        ("cards: ['A', null]", "must be text"),
        ("cards: ['A', 3]", "must be text"),
        ("cards: Array(201).fill('A')", "limit 200"),
        ("cards: ['A'.repeat(81)]", "limit 80"),
        ("shuffle: () => { throw new Error('spilt') }", "spilt"),
        ("shuffle: (cards) => cards.slice(1)", "same cards"),
        ("shuffle: () => {}", "must return a list"),
        ("shuffle: async (cards) => cards", "must return a list, not a promise"),
        ("cards: {}", "not an object"),
        ("shuffle: 3", "must be a function"),
        ("delay: -1", "delay must be"),
        ("delay: NaN", "delay must be"),
        ("delay: '5'", "delay must be"),
        ("mode: 'three'", "mode must be one of solo, two, computer"),
        ("level: 'expert'", "level must be one of"),
    ],
)
def test_bad_input_rejects_with_its_cause_and_draws_nothing(game, options, cause):
    message = game.run(
        f"return harness.mount({{{options}}}).then(() => '', (error) => error.message)"
    )
    assert cause in message
    assert "Traceback" not in message
    assert game.all("main > div > *") == []
    assert game.events == [["error", {"message": message}]]


def test_a_shuffle_that_fails_later_leaves_the_game_in_progress(game):
    game.js("window.deals = 0")
    game.mount("cards: ['A', 'B'], shuffle: (cards) => (deals++ ? [] : cards)")
    game.click(1)
    game.button("New game").click()
    assert game.faces == ["A", "", "", ""]
    assert game.text(".tm-note span") == "The cards could not be dealt again."
    assert game.events[-1][0] == "error"


def test_a_host_may_unmount_from_inside_an_event(game):
    game.deal("A")
    game.js("addEventListener('tea-memory:win', harness.unmountAll.bind(harness), { once: true })")
    game.click(1, 2)
    assert game.all(CARDS) == []


def test_a_second_default_game_does_not_take_over_the_first_ones_save(game):
    game.mount()
    game.click(1)
    game.mount()
    assert sum(map(bool, game.faces)) == 1
    game.click(15, 16)
    assert game.saved()["flips"] == [0]


def test_a_missing_element_is_named(game):
    script = "const m = await import('./memory-game.js'); return m.default(null).catch(String)"
    assert "needs an element" in game.run(script)


def test_games_on_one_page_share_nothing_but_the_interpreter(game):
    game.deal("AB")
    game.deal("CD")
    game.click(1, 2, 5)
    game.js("harness.games[0].unmount()")
    game.tick(1000)
    assert (game.faces, game.disabled) == (["C", "", "", ""], [True, False, False, False])
    assert len(game.all("script[type=py]")) == 1


def test_a_late_unmount_leaves_the_next_game_in_that_element(game):
    game.run("""
        const { default: MemoryGame } = await import("./memory-game.js");
        const element = document.querySelector("main");
        const [first, second] = await Promise.all([MemoryGame(element), MemoryGame(element)]);
        harness.games.push(second);
        first.unmount();""")
    assert len(game.all(CARDS)) == 12


def test_a_rejected_mount_leaves_the_game_that_is_there_and_a_good_one_resumes_it(game):
    game.mount()
    game.click(1)
    faces = game.faces
    for options in ("{cards: []}", "{mode: 'three'}", "{}"):
        game.run(f"""const {{ default: MemoryGame }} = await import("./memory-game.js");
            const mounting = MemoryGame(document.querySelector("main > div"), {options});
            await mounting.then((handle) => harness.games.push(handle), String)""")
        assert game.faces == faces


def test_the_options_stay_out_of_a_hosts_form(game):
    game.mount()
    game.js("""const form = document.createElement("form");
        form.append(document.querySelector("main > div"));
        document.querySelector("main").append(form)""")
    game.button("Options").click()
    assert game.js("return [...new FormData(document.forms[0])]") == []


@pytest.mark.parametrize(("options", "cards"), [("", 12), ("cards: ['A', 'B']", 4)])
def test_the_placeholder_has_the_final_size_under_the_documented_policy(
    page, serve, options, cards
):
    host = serve()
    policy = "default-src 'self'; script-src 'self' 'unsafe-eval'; img-src data:"
    page_source = b'<!doctype html><link rel="icon" href="data:,"><main></main>'
    host.faults["host.html"] = lambda reply: Reply(
        200, reply.headers | {"Content-Security-Policy": policy}, page_source
    )
    page.visit(host.base + "host.html")
    before, after = page.run(f"""
        const boxes = () => [...document.querySelectorAll(".tm-cell")]
          .map((cell) => cell.getBoundingClientRect().toJSON());
        const {{ default: MemoryGame }} = await import("./memory-game.js");
        const mounting = MemoryGame(document.querySelector("main"), {{{options}}});
        return [boxes(), await mounting.then(boxes)]""")
    assert (len(before), before, page.errors) == (cards, after, [])


def test_the_styles_stay_inside_the_game(game):
    game.mount()
    outside = game.js("""
        const selectors = (rules) => [...rules].flatMap((rule) =>
            rule.selectorText?.split(/,(?![^(]*\\))/) ?? selectors(rule.cssRules ?? []));
        return selectors(document.adoptedStyleSheets[0].cssRules)
            .filter((selector) => !selector.includes("tea-memory"))""")
    assert outside == []


@pytest.mark.release
def test_500_mounts_leak_no_listeners_or_proxies(game):
    def cycle(times):
        return game.run(
            """
            for (let n = 0; n < arguments[0]; n++) {
              await harness.mount({ cards: ["A", "B"], shuffle: (cards) => cards });
              for (const card of document.querySelectorAll(".tm-card")) card.click();
              harness.unmountAll();
            }
            const objects = await harness.python("import gc; gc.collect()\\nlen(gc.get_objects())");
            return [harness.listeners(), objects];""",
            times,
        )

    listeners, objects = cycle(20)
    listeners_after, objects_after = cycle(500)
    assert listeners_after == listeners
    assert objects_after - objects < 100


def test_the_rules_and_their_tracebacks_work_in_the_trimmed_runtime(game):
    code = """
import traceback
from game import MemoryGame
try:
    MemoryGame([])
except ValueError:
    report = traceback.format_exc()
report"""
    report = game.run("return harness.python(arguments[0])", code)
    assert "ValueError: cards is empty" in report
    rules = (Path(__file__).parents[2] / "game/pairs/rules.py").read_text().splitlines()
    line = next(n for n, text in enumerate(rules, 1) if "cards is empty" in text)
    assert f'"game/pairs/rules.py", line {line},' in report


def test_the_back_forward_cache_returns_a_playable_game(page, serve):
    host = serve()
    page.visit(host.base + "host.html")
    page.deal("AB")
    # A service worker that takes over later would push the page out of that cache.
    page.wait_for_downloads()
    page.js("harness.fakeClock(); window.survivor = true")
    page.click(1, 2)
    page.driver.get(host.base + "licences.txt")
    page.driver.back()
    assert page.js("return window.survivor")
    page.tick(1000)
    assert page.disabled == [False] * 4
