import pytest

from game.play.simon import PADS
from tests.support.simon import pad, watch


@pytest.fixture
def simon(game):
    game.mount()
    game.button("Simon Says").click()
    return game


def test_rounds_grow_by_one_until_a_wrong_pad(simon):
    assert simon.each(".tm-pad", "e.ariaLabel") == list(PADS)
    simon.button("Start").click()
    sequence = []
    for length in range(1, 7):
        lights = watch(simon)
        assert lights[:-1] == [(colour, 420) for colour in sequence]
        sequence = [colour for colour, _ in lights]
        assert simon.text(".tm-counters p:first-child") == f"Round: {length}"
        assert simon.status == ", ".join(sequence)
        for colour in sequence:
            pad(simon, colour).click()
            assert simon.one(".pad-lit") == pad(simon, colour)
        assert simon.focused == sequence[-1]
    watch(simon)
    pad(simon, next(colour for colour in PADS if colour != sequence[0])).click()
    assert simon.outcome == "Wrong pad. You reached round 7."
    simon.button("Restart").click()
    assert simon.text(".tm-counters") == "Round: 1Best: 7"
    assert simon.stored("best:simon")["data"] == 7


def test_keys_tones_and_the_slower_pace(simon):
    simon.choose(simon_pace="slow", sound=True)
    simon.js("""window.tones = [];
        AudioContext.prototype.createOscillator = function () {
          return tones[tones.length] = new OscillatorNode(this);
        }""")
    simon.button("Start").click()
    simon.press("1")
    ((colour, lasted),) = watch(simon)
    simon.press(str(PADS.index(colour) + 1))
    assert (lasted, simon.text(".tm-counters p:first-child")) == (840, "Round: 2")
    shown, pressed = simon.js("return tones.map((tone) => tone.frequency.value)")
    assert shown == pressed


def test_restart_leaving_and_switching_cancel_every_light(simon):
    simon.button("Start").click()
    simon.tick(800)
    simon.button("Restart").click()
    assert (simon.all(".pad-lit"), simon.pending) == ([], 1)
    simon.tick(800)
    simon.transition("pagehide")
    assert (simon.all(".pad-lit"), simon.pending) == ([], 0)
    simon.transition("pageshow")
    assert len(watch(simon)) == 1
    simon.button("Restart").click()
    simon.button("Pairs").click()
    assert (len(simon.faces), simon.pending, simon.focused) == (12, 0, "Simon Says")


def test_playback_waits_behind_the_options(simon):
    simon.button("Start").click()
    simon.button("Options").click()
    simon.js("harness.setHidden(false)")
    simon.tick(9000)
    simon.button("Done").click()
    assert len(watch(simon)) == 1


def test_a_hidden_page_replays_the_round_on_return(simon):
    simon.button("Start").click()
    simon.tick(900)
    lit = simon.one(".pad-lit").accessible_name
    simon.js("harness.setHidden(true)")
    simon.tick(9000)
    simon.js("harness.setHidden(false)")
    assert watch(simon) == [(lit, 420)]


def test_switching_games_keeps_the_pairs_game_in_progress(game):
    game.mount()
    game.click(2)
    faces = game.faces
    game.button("Simon Says").click()
    game.button("Pairs").click()
    assert game.faces == faces


def test_simon_has_its_own_address_offline_too(page, serve):
    host = serve()
    page.open(host.base + "?from=poster")
    page.wait_until_kept_offline()
    page.button("Simon Says").click()
    assert page.driver.current_url == host.base + "?from=poster&game=simon"
    host.stop()
    page.open(host.base + "?game=simon")
    page.button("Start").click()
    assert len(watch(page)) == 1


def test_keys_work_from_outside_and_one_space_too_many_restarts_nothing(simon):
    simon.js("arguments[0].focus()", simon.button("Start"))
    simon.press(" ")
    simon.tick(800)
    wrong = "12"[simon.one(".pad-lit").accessible_name == PADS[0]]
    simon.js("window.resting = document.activeElement; resting.blur()")
    simon.press(wrong)
    simon.js("resting.focus()")
    simon.press(" ")
    assert (simon.outcome, simon.stored("best:simon")["data"]) == (
        "Wrong pad. You reached round 1.",
        1,
    )


def test_it_fits_a_phone_on_its_side(page, serve):
    page.emulate(640, 360)
    page.open(serve().base + "?game=simon")
    page.button("Start").click()
    assert page.js("return document.documentElement.scrollHeight") == 360
