"""Sizes, options, deals and saves."""

import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import saves
from game.deals import deal, trail
from game.options import MODES, Offer, Options
from game.sizes import shape, sizes_for

OFFER = Offer(MODES, {"teas": list("ABCDEFGHIJKLMNOPQR"), "few": list("XYZ")}, 6)
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=6,
)


def dealt(day="2026-03-01", seed=0, **chosen):
    return deal(Options(chosen, OFFER), OFFER, day, Random(seed))


@pytest.mark.parametrize(
    ("faces", "sizes"),
    [
        (2, [2]),
        (5, [2, 5]),
        (7, [2, 6]),
        (18, [2, 6, 8, 10, 18]),
        (99, [2, 6, 8, 10, 18, 32, 50, 72]),
    ],
)
def test_only_sizes_that_a_deck_can_fill_are_offered(faces, sizes):
    assert sizes_for(faces) == sizes


def test_shapes():
    columns = [(shape(n)["tall"], shape(n)["wide"]) for n in (2, 4, 12, 16, 20, 144)]
    assert columns == [(2, 2), (2, 2), (3, 4), (4, 4), (4, 5), (12, 12)]


def test_each_bad_option_falls_back_alone():
    options = Options({"mode": [], "pace": "longer", "deck": "few", "pairs": 72, "sound": 1}, OFFER)
    assert (options.mode, options.pace, options.pairs, options.sound) == (
        "solo",
        "longer",
        3,
        False,
    )


def test_a_shop_with_few_teas_gets_easy_in_its_other_decks():
    offer = Offer(MODES, OFFER.decks, 3)
    assert [Options({"deck": deck}, offer).pairs for deck in ("few", "teas")] == [3, 6]


def test_the_default_game_keeps_its_teas_and_other_sizes_draw_afresh():
    assert {frozenset(dealt(seed=n).game.layout) for n in range(9)} == {frozenset("ABCDEF")}
    assert len({frozenset(dealt(seed=n, pairs=8).game.layout) for n in range(9)}) == 9


def test_the_daily_deal_depends_on_the_date_alone():
    layout = dealt(mode="daily").game.layout
    assert dealt(mode="daily", seed=9, pairs=18, deck="few").game.layout == layout
    assert dealt("2026-03-02", mode="daily").game.layout != layout
    assert "".join(layout) == "CIQBQGGBCAAI"  # A release must not change the deal in mid-day.


@given(st.lists(st.integers(0, 11), max_size=30), st.sampled_from(MODES))
def test_a_save_replays_to_the_same_game(flips, mode):
    before = dealt(mode=mode)
    for position in flips:
        before.game.flip(position)
        before.game.flip_back()
    after, milliseconds = saves.load(json.loads(json.dumps(saves.dump(before, 1234))), OFFER)
    assert (vars(after.game), after.mode, milliseconds) == (vars(before.game), mode, 1234)
    assert sum(trail(after.game)) == after.game.pairs_found


@given(st.sampled_from(list(saves.dump(dealt(), 0))), ANY_JSON)
def test_a_damaged_save_is_refused_or_loads_as_written(key, value):
    saved = saves.dump(dealt(), 0) | {key: value}
    loaded = saves.load(saved, OFFER)
    assert loaded is None or saves.dump(*loaded) == saved
    assert saves.load(value, OFFER) is None


@pytest.mark.parametrize(
    "change",
    [
        {"flips": [0, 0]},
        {"flips": [-1]},
        {"layout": list("AAB")},
        {"layout": list("AAZZ")},
        {"layout": list("AA"), "flips": [0, 1]},
    ],
)
def test_an_impossible_withdrawn_or_finished_game_does_not_load(change):
    assert saves.load(saves.dump(dealt(), 0) | change, OFFER) is None
