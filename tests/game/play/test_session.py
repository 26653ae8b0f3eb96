"""No game and no result is lost, and none counts twice."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.progress.results import CATEGORIES
from tests.support.playing import MODES, Device, offer, stamp_card, teas

LIMITED = {"rewards": [offer("TEA", within_moves=6)]}
STAMPS = {"stamps": stamp_card(100)}


def test_each_mode_keeps_its_game_across_switches_and_reloads():
    device, games = Device(), {}
    tab = device.open()
    for position, mode in enumerate(MODES):
        tab.do("choose", "mode", mode)
        tab.turn(position)
        games[mode] = tab.deal.id, [position]
    for mode in MODES:
        device.open().do("choose", "mode", mode)
        tab = device.open()
        assert (tab.deal.id, tab.game.flips) == games[mode]


def test_a_reload_after_a_solo_win_deals_afresh():
    device = Device()
    device.open().win()
    assert device.open().session.is_fresh


@pytest.mark.parametrize("slip", [("new_game",), ("choose", "pairs", 8), ("choose", "deck", "few")])
def test_undo_brings_a_game_back_until_the_first_flip(slip):
    device = Device()
    tab = device.open()
    tab.turn(3)
    before = tab.deal.id
    tab.do(*slip)
    tab.do("new_game")
    tab = device.open()
    tab.do("undo")
    assert (tab.deal.id, tab.game.flips) == (before, [3])
    assert (tab.player.options.deck, tab.player.options.pairs) == ("teas", 6)
    tab.do(*slip)
    tab.turn(0)
    assert not tab.session.can_undo


def test_a_reload_during_a_miss_shows_it_again_for_the_delay():
    device = Device()
    device.open().miss()
    tab = device.open()
    assert (tab.game.locked, tab.session.pause, tab.session.is_fresh) == (True, 1000, False)
    tab.do("advance")
    assert device.open().game.showing == []


def test_the_first_daily_result_stays_all_day_and_a_replay_is_practice():
    device = Device(**LIMITED)
    device.open(mode="daily").win(misses=2)
    tab = device.open(mode="daily")
    assert (tab.game.won, tab.game.moves, tab.finished) == (True, 12, [])
    tab.do("new_game")
    assert tab.session.is_practice
    earned = tab.win()
    assert (earned.records, tab.prizes) == ([], [])
    assert device.open(mode="daily").game.moves == 12


def other_mode_and_back(device, tab):
    tab.do("new_game")
    for mode in ("solo", "daily"):
        tab.do("choose", "mode", mode)
    return tab


def tomorrow_and_back(device, tab):
    device.day = "2026-03-02"
    device.open(mode="daily").turn(0)
    device.day = "2026-03-01"
    return device.open(mode="daily")


def clear_results(device, tab):
    tab.results.clear()
    tab.do("new_game")
    return device.open(mode="daily")


@pytest.mark.parametrize(
    "route",
    [
        lambda _, tab: tab.do("new_game") and tab,
        other_mode_and_back,
        tomorrow_and_back,
        clear_results,
    ],
)
def test_a_seen_daily_layout_is_never_a_first_attempt(route):
    device = Device(**LIMITED)
    tab = device.open(mode="daily")
    tab.turn(0)
    tab = route(device, tab)
    tab.win()
    assert (tab.results.best("daily", 6), tab.prizes) == ({}, [])


def test_a_peek_in_a_practice_deal_spoils_the_attempt_behind_undo():
    tab = Device(**LIMITED).open(mode="daily")
    tab.turn(0)
    tab.do("new_game")
    tab.do("undo")
    assert not tab.session.is_practice
    tab.do("new_game")
    tab.turn(1)
    assert (tab.session.can_undo, tab.session.is_practice) == (False, True)


def test_an_untouched_daily_deal_moves_on_and_one_in_play_finishes_as_yesterdays():
    device = Device()
    device.minute = 23 * 60 + 59
    untouched = device.open(mode="daily")
    device.day, device.minute = "2026-03-02", 23 * 60 + 59
    untouched.do("set_active", is_active=True)
    assert str(untouched.deal.day) == "2026-03-02"
    untouched.turn(0)
    device.day, device.minute = "2026-03-03", 1
    late = device.open(mode="daily")
    late.win()
    assert (late.session.is_practice, str(late.deal.day)) == (False, "2026-03-02")
    today = device.open(mode="daily")
    assert (str(today.deal.day), today.session.is_fresh) == ("2026-03-03", True)
    assert not today.session.is_practice


def test_two_tabs_share_one_game_which_counts_once():
    device = Device()
    first = device.open(mode="two")
    first.turn(0)
    second = device.open(mode="two")
    assert (bool(first.win()), second.win()) == (True, None)
    assert second.game.won
    assert second.results.tally("two", 6).first == 1


@pytest.mark.parametrize(
    ("days", "stamps"),
    [
        (["03-01", "03-01", "03-02"], [1, 1, 2]),
        (["03-05", "03-04", "03-01", "03-05", "03-06"], [1, 1, 1, 1, 2]),
        (["03-01", "12-31", "03-02", "11-01"], [1, 2, 3, 4]),
    ],
    ids=["one a day", "set back", "far ahead"],
)
def test_the_clock_neither_earns_nor_blocks_stamps(days, stamps):
    device, counts = Device(**STAMPS), []
    for day in days:
        device.day = f"2026-{day}"
        tab = device.open()
        tab.win()
        counts.append(len(tab.stamps))
    assert counts == stamps


STEPS = st.one_of(
    st.tuples(st.just("turn"), st.integers(0, 3)),
    st.tuples(st.just("choose"), st.just("mode"), st.sampled_from(MODES)),
    st.tuples(st.sampled_from(["advance", "new_game", "undo", "sync", "reload", "win", "win"])),
    st.tuples(
        st.just("day"), st.sampled_from(["2026-02-27", "2026-03-01", "2026-03-02", "2099-01-01"])
    ),
)


@settings(max_examples=250)
@given(st.lists(st.tuples(st.integers(0, 1), STEPS), min_size=20, max_size=60))
def test_nothing_earned_is_lost_and_nothing_counts_twice(steps):
    device = Device(pairs=2, **STAMPS)
    tabs, counted, stamps = [device.open(), device.open()], [], []
    for number, (action, *arguments) in steps:
        tab = tabs[number]
        if action == "reload":
            tab.do("set_active", is_active=False)
            tabs[number] = device.open()
        elif action == "day":
            (device.day,) = arguments
        elif action == "win":
            tab.win()
        else:
            tab.do(action, *arguments)
        counted += tab.finished
        tab.finished = []

        results, deals = tab.results, [deal for deal, _ in counted]
        assert len({deal.id for deal in deals}) == len(deals)
        assert set(tab.stamps) >= set(stamps)
        stamps = tab.stamps
        assert set(stamps) <= {str(earned.day) for deal, earned in counted if deal.is_a_win}
        assert bool(stamps) == any(deal.is_a_win for deal in deals)
        tallies = (results.tally(category, 2) for category in CATEGORIES)
        assert sum(map(sum, tallies)) == sum(deal.is_versus for deal in deals)
        if solo := [deal.game.moves for deal in deals if deal.mode == "solo"]:
            assert results.best("solo", 2)["moves"].value == min(solo)
        ranked = [deal.day for deal, earned in counted if deal.mode == "daily" and earned.records]
        assert len(set(ranked)) == len(ranked)


def test_five_games_show_thirty_teas_in_rotation():
    device = Device(rotate=True, decks={"teas": teas(map(str, range(30)))})
    for games in range(1, 6):
        tab = device.open()
        tab.win()
        assert tab.player.shelf.discovered(device.today) == (6 * games, 30)


@pytest.mark.parametrize("rotate", [False, True])
@pytest.mark.parametrize("mode", MODES)
def test_a_featured_tea_is_in_every_deal(mode, rotate):
    device = Device(rotate=rotate)
    device.shop["decks"]["teas"][-1]["featured"] = True
    for day in range(1, 5):
        device.day = f"2026-03-0{day}"
        tab = device.open(mode=mode)
        tab.win()
        assert "R" in tab.game.layout


def board(tab):
    return tab.deal.deck, tab.game.pairs


@given(
    st.lists(
        st.sampled_from(
            [
                ("deck", "few"),
                ("deck", "teas"),
                ("pairs", 18),
                ("pairs", 2),
                *(("mode", mode) for mode in MODES),
            ]
        ),
        max_size=8,
    )
)
def test_a_reload_gives_the_board_that_each_mode_last_showed(choices):
    device = Device()
    tab = device.open()
    shown = {"solo": board(tab)}
    for choice in choices:
        tab.do("choose", *choice)
        shown[tab.deal.mode] = board(tab)
        assert board(device.open()) == board(tab)
    assert {mode: board(device.open(mode=mode)) for mode in shown} == shown


def test_a_player_who_chose_no_board_gets_the_shops_new_default():
    device = Device()
    device.open().win()
    device.shop["pairs"] = 8
    assert device.open().game.pairs == 8


def test_a_half_played_puzzle_in_an_open_tab_gives_way_and_undo_brings_it_back():
    device = Device()
    tab = device.open(mode="daily")
    tab.turn(0)
    device.day = "2026-03-03"
    tab.turn(1)
    assert (str(tab.deal.day), tab.game.flips) == ("2026-03-03", [])
    tab.do("undo")
    tab.win()
    assert (bool(tab.results.best("daily", 10)), str(tab.deal.day)) == (True, "2026-03-01")


def test_a_game_for_two_owns_its_players_names():
    device = Device()
    first, second = device.open(mode="two"), device.open(mode="two")
    first.do("choose", "name_1", "Left")
    first.turn(0)
    second.do("sync")
    second.win()
    second.do("choose", "name_1", "Other")
    assert (second.deal.names, second.results.tally("two", 6, ("Left", "")).first) == (
        ("Left", ""),
        1,
    )
    second.do("new_game")
    assert second.deal.names == ("Other", "")


def test_a_modes_board_is_never_set_by_another_mode():
    tab = Device().open()
    for key, value in (("mode", "two"), ("deck", "few"), ("pairs", 2), ("mode", "solo")):
        tab.do("choose", key, value)
    assert (tab.deal.deck, tab.game.pairs) == ("teas", 6)
    tab.do("choose", "mode", "two")
    assert (tab.deal.deck, tab.game.pairs) == ("few", 2)


@pytest.mark.parametrize("by_link", [False, True])
def test_after_a_reload_the_puzzle_leads_back_to_the_mode_before_it(by_link):
    tab = (device := Device()).open()
    tab.do("choose", "mode", "computer")
    if not by_link:
        tab.do("choose", "mode", "daily")
    reloaded = device.open(mode="daily") if by_link else device.open()
    assert (reloaded.deal.mode, reloaded.session.other_mode) == ("daily", "computer")


@pytest.mark.parametrize("plays_it", [False, True])
def test_a_won_game_outlasts_a_look_at_the_puzzle_but_not_a_move_in_it(plays_it):
    tab = Device().open()
    earned = tab.win()
    tab.do("choose", "mode", "daily")
    if plays_it:
        tab.turn(0)
    tab.do("choose", "mode", "solo")
    assert (tab.game.won, tab.session.earned) == ((False, None) if plays_it else (True, earned))
    assert len(tab.finished) == 1
