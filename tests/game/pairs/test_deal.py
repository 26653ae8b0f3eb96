"""Tests of board sizes, options, deals and saved games."""

import json
from datetime import date
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.pairs import saves
from game.pairs.deal import deal
from game.setup.allowed_options import AllowedOptions
from game.setup.host_request import HostRequest
from game.setup.options import Options
from game.setup.sizes import fixed_shape, shape, sizes_for
from tests.support.playing import MODES, shop, teas
from tests.support.strategies import ANY_JSON

ALLOWED = AllowedOptions(shop(), HostRequest(), date.min)


def dealt(day="2026-03-01", seed=0, allowed=ALLOWED, **chosen):
    return deal(
        Options(chosen, allowed), allowed, HostRequest(), date.fromisoformat(day), Random(seed)
    )


def allowed_with(listed):
    return AllowedOptions(shop(decks={"teas": listed}), HostRequest(), date.min)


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


def test_a_board_in_play_is_turned_in_the_other_space_or_keeps_its_columns():
    assert [fixed_shape(12, columns)[1] for columns in (3, 4)] == ["wide", "tall"]
    squeezed, turned = fixed_shape(36, 4)
    assert (squeezed["tall"], squeezed["wide"], turned) == (4, 4, "")


def test_each_bad_option_falls_back_alone():
    options = Options(
        {"mode": [], "pace": "longer", "deck": "few", "pairs": 72, "sound": 1}, ALLOWED
    )
    assert [options.mode, options.pace, options.pairs, options.sound] == [
        "solo",
        "longer",
        3,
        False,
    ]


def test_a_shop_with_few_teas_gets_easy_in_its_other_decks():
    allowed = AllowedOptions(shop(pairs=3), HostRequest(), date.min)
    assert [Options({"deck": deck}, allowed).pairs for deck in ("few", "teas")] == [3, 6]


def test_the_default_game_keeps_its_teas_and_other_sizes_draw_afresh():
    assert {frozenset(dealt(seed=n).game.layout) for n in range(9)} == {frozenset("ABCDEF")}
    assert len({frozenset(dealt(seed=n, pairs=8).game.layout) for n in range(9)}) == 9


def test_the_daily_deal_depends_on_the_date_and_the_shop_alone():
    layout = dealt(mode="daily").game.layout
    assert dealt(mode="daily", seed=9, pairs=18, deck="few").game.layout == layout
    assert dealt("2026-03-02", mode="daily").game.layout != layout
    assert (
        "".join(layout) == "EDGBKIHJEKBQIQNNDHGJ"
    )  # A release must not change the deal in mid-day.


@pytest.mark.parametrize("place", [0, 9, 18])
def test_one_more_tea_changes_at_most_one_of_the_daily_deals(place):
    more = list(ALLOWED.decks["teas"])
    more[place:place] = teas(["New"])
    for day in (f"2026-03-{n:02}" for n in range(1, 29)):
        before, after = (dealt(day, allowed=m, mode="daily") for m in (ALLOWED, allowed_with(more)))
        assert len(set(after.game.layout) - set(before.game.layout)) <= 1


@given(st.lists(st.integers(0, 11), max_size=30), st.sampled_from(MODES))
def test_a_save_replays_to_the_same_game(flips, mode):
    before = dealt(mode=mode)
    for position in flips:
        before.game.flip_back()
        before.game.flip(position)
    after = saves.load(json.loads(json.dumps(saves.dump(before))), ALLOWED)
    assert (vars(after.game), after.mode, after.cards) == (vars(before.game), mode, before.cards)
    assert sum(after.match_history) == after.game.pairs_found


@pytest.mark.parametrize(
    ("listed", "names"),
    [
        ([{"id": name, "name": name.lower()} for name in "FEDCBA"], "abcdef"),
        (teas("AZCDEF"), "ABCDEF"),
        (teas("CDEF"), "ABCDEF"),
    ],
    ids=["renamed and reordered", "replaced", "withdrawn"],
)
def test_a_save_outlasts_changes_to_the_teas(listed, names):
    loaded = saves.load(saves.dump(dealt()), allowed_with(listed))
    assert [card.face["name"] for card in sorted(loaded.cards)] == list(names * 2)


@given(st.sampled_from(list(saves.dump(dealt()))), ANY_JSON)
def test_a_damaged_save_is_refused_or_can_be_saved_again(key, value):
    if loaded := saves.load(saves.dump(dealt()) | {key: value}, ALLOWED):
        assert saves.load(saves.dump(loaded), ALLOWED).cards == loaded.cards
    assert saves.load(value, ALLOWED) is None


@pytest.mark.parametrize("change", [{"flips": [0, 0]}, {"flips": [-1]}, {"layout": [0] * 12}])
def test_an_impossible_game_does_not_load(change):
    assert saves.load(saves.dump(dealt()) | change, ALLOWED) is None


def test_a_damaged_clock_does_not_cost_the_game():
    assert saves.load(saves.dump(dealt()) | {"milliseconds": -5}, ALLOWED).milliseconds == 0
