"""Tests of sizes, decks, the clock, results, the daily deal, pace and sound."""

import pytest

from tests.support.page import CARDS, IN_ORDER


def clock(game):
    return game.text("[role=timer]")


def test_each_deck_offers_the_sizes_that_it_can_fill(game):
    game.mount()
    for deck, largest in (("teas", 18), ("animals", 18), ("food", 18), ("medley", 72)):
        game.choose(deck=deck, pairs=largest)
        assert len(game.faces) == 2 * largest
        game.button("Options").click()
        assert game.each("[name=pairs] option", "+e.value")[-1] == largest
        game.button("Done").click()
    game.choose(deck="food")
    assert len(game.faces) == 36


def test_every_tea_has_its_own_picture_in_time_and_a_note(game):
    game.mount()
    game.choose(pairs=18)
    game.click(1)
    layout = game.layout()
    game.button("New game").click()
    game.remount(f"cards: {sorted(set(layout))}, {IN_ORDER}")
    shown = game.js(
        """const cards = document.querySelectorAll(arguments[0]);
        return [...Array(18).keys()].map((n) => {
          cards[n].click();
          const { src, complete, naturalWidth } = cards[n].querySelector("img");
          cards[n + 18].click();
          const note = document.querySelector(".tm-note span").textContent;
          return [src, complete && naturalWidth > 0, note];
        })""",
        CARDS,
    )
    pictures, loaded, notes = zip(*shown, strict=True)
    assert len(set(pictures)) == len({note.partition(": ")[2] for note in notes}) == 18
    assert all(loaded)


def test_the_clock_runs_from_the_first_flip_pauses_when_hidden_and_stops_at_the_win(game):
    game.deal("AB")
    game.tick(5000)
    assert clock(game) == "0:00"
    game.click(1, 3)
    game.tick(61_000)
    game.js("harness.setHidden(true)")
    game.tick(90_000)
    game.js("harness.setHidden(false)")
    game.tick(2000)
    assert game.text(".tm-counters") == "Moves: 1Pairs: 1/21:03"
    game.click(2, 4)
    assert game.pending == 0
    assert game.events == [
        ["ready", {}],
        ["start", {"mode": "solo", "pairs": 2}],
        ["win", {"mode": "solo", "moves": 2, "seconds": 63, "pairs": 2}],
    ]


def test_the_result_has_stars_and_only_real_records(game):
    game.mount(IN_ORDER)
    game.take_pairs(6)
    assert game.one(".tm-stars").accessible_name == "3 of 3 stars"
    assert game.text(".tm-result").count("New record") == 0
    game.button("Play again").click()
    assert (game.outcome, game.text(".tm-result")) == ("", "")
    for _ in range(7):
        game.click(1, 2)
        game.tick(1000)
    game.take_pairs(6)
    assert game.one(".tm-stars").accessible_name == "2 of 3 stars"
    assert (game.text("[role=timer]"), game.all(".tm-record")) == ("0:07", [])
    game.store("best:solo:6", '{"version":1,"data":{"moves":{"value":9,"day":"2026-01-01"}}}')
    game.button("Play again").click()
    game.take_pairs(6)
    assert game.text(".tm-record") == "New record: fewest moves"


def test_best_results_have_dates_and_clear_only_when_confirmed(game):
    game.set_date("2026-03-09")
    game.mount(IN_ORDER)
    game.take_pairs(6)
    game.open_results()
    row = ["Easy (6 pairs)", "6Mar 9, 2026", "0:00Mar 9, 2026"]
    assert game.each("tbody tr > *", "e.textContent") == row
    game.button("Clear results").click()
    game.button("Keep them").click()
    assert game.stored("best:solo:6")
    game.button("Clear results").click()
    game.button("Yes, clear").click()
    assert (game.stored("best:solo:6"), game.text(".tm-records")) == (None, "No results yet.")
    assert game.focused == "Best results"


@pytest.mark.parametrize(("answer", "feedback"), [("resolve", "Copied."), ("reject", "selected")])
def test_the_daily_deal_is_the_dates_and_its_result_spoils_nothing(game, answer, feedback):
    game.set_date("2026-03-01")
    game.js(f"""
        navigator.clipboard.writeText = (text) => Promise.{answer}(Error(window.copied = text));
        navigator.share = ({{ text }}) => Promise.reject(Error(window.shared = text))""")
    game.mount()
    game.choose(pairs=8, mode="daily")
    layout = game.win()
    assert layout[:3] == ["Earl Grey", "Assam", "Silver Needle"]  # as CPython deals it
    assert "http" not in game.one(".tm-result").text
    game.button("Share").click()
    game.wait(lambda: feedback in game.text(".tm-share"))
    assert game.one(".tm-shared").is_displayed() == (answer == "reject")
    copied, shared = game.js("return [copied, shared]")
    assert copied == shared
    assert copied.startswith("Tea Memory, Mar 1, 2026\n★")
    assert copied.count("🟩") == 10
    assert not any(name in copied for name in layout)


def test_a_miss_can_show_for_longer_or_until_the_player_continues(game):
    game.deal("AB")
    game.choose(pace="longer")
    game.click(1, 2)
    game.tick(2999)
    assert all(game.disabled)
    game.tick(1)
    game.choose(pace="manual")
    game.click(1, 2)
    game.tick(60_000)
    assert game.faces == ["A", "B", "", ""]
    game.button("Continue").click()
    assert (game.faces, game.focused) == ([""] * 4, "Card 1")
    game.click(1, 2)
    game.press(" ")
    game.click(1, 2)
    game.all(".tm-cell")[3].click()
    assert (game.faces, game.moves) == ([""] * 4, "Moves: 4")


def test_sound_is_off_until_switched_on_and_recovers_from_suspension(game):
    game.js("""window.notes = [];
        AudioContext.prototype.createOscillator = function () {
          window.audio = this;
          notes.push(new OscillatorNode(this));
          return notes.at(-1);
        }""")

    def heard(*cards):
        game.js("notes.length = 0")
        for card in cards:
            game.all(CARDS)[card - 1].click()
        return tuple(game.js("return notes.map((note) => note.frequency.value)"))

    game.deal("ABC")
    assert heard(1, 4) == ()
    game.choose(sound=True)
    flip, miss = heard(2), heard(3)
    game.tick(1000)
    game.run("await audio.suspend()")
    assert heard(2) == flip
    game.wait("audio.state === 'running'")
    match, _, win = heard(5), heard(3), heard(6)
    assert len({flip, miss, match, win} - {()}) == 4
    game.js("harness.unmountAll()")
    game.wait("audio.state === 'closed'")


def test_share_copies_nothing_if_the_device_has_shared_it(game):
    game.js("""window.copied = window.shared = null;
        navigator.clipboard.writeText = async (text) => { window.copied = text };
        navigator.share = async ({ text }) => { window.shared = text }""")
    game.mount("mode: 'daily'")
    game.win()
    game.button("Share").click()
    assert game.wait("shared").endswith("?mode=daily")
    assert (game.js("return copied"), game.one(".tm-shared").is_displayed()) == (None, False)
