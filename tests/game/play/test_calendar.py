"""Tests of dated teas and offers, timed offers, the smallest board, and tomorrow's line."""

from datetime import date

import pytest

from game.play.calendar import DoorState, doors
from game.play.tomorrow import reason_to_return
from game.setup.texts import begins_with_name
from tests.support.playing import Device, calendar, offer, on_its_day, stamp_card, teas

ADVENT = [on_its_day(f"D{day}", f"2026-12-{day:02}") for day in range(1, 25)]
DAYS = [each["start"] for each in ADVENT]


def with_teas(day, **dated):
    listed = [tea | dated.get(tea["id"], {}) for tea in teas("ABCDEFGHIJ")]
    return Device(day, decks={"teas": listed})


def dealt(device, **request):
    return {card.pair["id"] for card in device.open(**request).deal.cards}


def reason(tab):
    found = reason_to_return(
        tab.player, tab.deal.day, tab.device.today, lambda key, **blanks: (key, *blanks.values())
    )
    return found and found.words


def ticked(device):
    listed = doors(device.open().player, device.today)
    return [door.day.day for door in listed if door.state is DoorState.WON]


@pytest.mark.parametrize("mode", ["solo", "daily", "two"])
def test_a_tea_is_kept_to_its_days_and_featured_on_its_own(mode):
    dated = {
        "A": {"start": "2026-12-10", "until": "2026-12-11"},
        "J": {"featured_on": ["2026-12-09"]},
    }
    on = {day: dealt(with_teas(f"2026-12-{day:02}", **dated), mode=mode) for day in range(5, 15)}
    assert {day for day in on if "A" in on[day]} <= {10, 11}
    assert "J" in on[9]
    assert mode == "daily" or ("A" in on[10], "J" in on[10]) == (True, False)


def test_todays_puzzle_is_the_same_for_everyone():
    ours, theirs = (with_teas("2026-12-09", J={"featured_on": ["2026-12-09"]}) for _ in range(2))
    theirs.rng.seed(5)
    theirs.open().win()
    assert ours.open(mode="daily").game.layout == theirs.open(mode="daily").game.layout


def test_a_day_with_few_teas_has_a_smaller_board_and_never_none():
    over = {"until": "2026-01-01"}
    assert dealt(with_teas("2026-12-01", **dict.fromkeys("ABCDEFG", over))) == set("HIJ")
    assert len(dealt(with_teas("2026-12-01", **dict.fromkeys("ABCDEFGHI", over)))) == 6


def test_the_shelf_counts_no_tea_that_cannot_yet_be_met():
    device = with_teas("2026-12-01", J={"start": "2026-12-02"})
    device.shop["rotate"] = True
    (tab := device.open()).win()
    assert tab.player.shelf.discovered(device.today) == (6, 9)


def test_the_shelf_promises_no_more_teas_if_every_deal_has_the_same():
    (tab := Device().open()).win()
    shelf = tab.player.shelf
    assert (shelf.is_counted, None in shelf.entries(tab.device.today)) == (False, False)


def test_the_calendar_has_days_won_today_and_future_days_that_give_nothing_away():
    device = Device("2026-11-30", rewards=ADVENT, campaigns=calendar(DAYS))
    assert doors(device.open().player, device.today) == []
    for day in ("01", "03"):
        device.day = f"2026-12-{day}"
        device.open().win()
    device.day = "2026-12-04"
    run = doors(device.open().player, device.today)
    assert [door.state for door in run[:4]] == [
        DoorState.WON,
        DoorState.PAST,
        DoorState.WON,
        DoorState.TODAY,
    ]
    assert {door[1:] for door in run[4:]} == {(DoorState.CLOSED, None, None)}
    assert (len(run), run[3].offer.words.code) == (24, "D4")
    assert doors(device.open().player, date(2026, 12, 25)) == []


def test_a_day_of_teas_alone_is_marked_as_won():
    device = Device("2026-12-02", campaigns=calendar(DAYS[:3], "AAA"))
    device.open().win()
    states = [door.state for door in doors(device.open().player, device.today)]
    assert states == [DoorState.PAST, DoorState.WON, DoorState.CLOSED]


@pytest.mark.parametrize(
    ("shop", "expected"),
    [
        ({"rewards": ADVENT, "stamps": stamp_card(5)}, ("tomorrow_offer", "D6")),
        ({"rewards": [offer("DAILY", repeat="daily")]}, ("tomorrow_offer", "DAILY")),
        ({"rewards": [offer("ALL"), *ADVENT]}, ("tomorrow_offer", "D6")),
        (
            {"rewards": [offer("ALL"), offer("NEW", start="2026-12-06")], "stamps": stamp_card(5)},
            ("tomorrow_stamp", 4),
        ),
        ({"rewards": [offer("ONCE", repeat="never")]}, ("try_puzzle",)),
        ({"rewards": ADVENT[:5], "campaigns": calendar(DAYS[:5])}, ("calendar_last",)),
        (
            {"decks": {"teas": [*teas("AB"), {"id": "C", "name": "C", "start": "2026-12-06"}]}},
            ("tomorrow_tea", "C"),
        ),
        ({"modes": ["solo"]}, None),
    ],
)
def test_the_reason_to_return_is_the_best_that_is_true(shop, expected):
    tab = Device("2026-12-05", **shop).open()
    tab.win()
    assert reason(tab) == expected


@pytest.mark.parametrize(("milliseconds", "prize"), [(30_999, "FAST"), (31_000, "TEN")])
def test_when_time_runs_out_the_lesser_reward_stands(milliseconds, prize):
    device = Device(rewards=[offer("FAST", within_seconds=30), offer("TEN")])
    tab = device.open()
    assert tab.session.offer_in_play(device.now).teaser == "FAST"
    tab.turn(0)
    device.ticks += milliseconds
    assert tab.session.offer_in_play(device.now).teaser == prize
    tab.win()
    assert tab.prizes == [prize]


def test_there_is_no_countdown_for_a_reward_that_is_out_of_reach():
    device = Device(rewards=[offer("FAST", within_seconds=30, within_moves=6)])
    tab = device.open()
    tab.miss()
    assert tab.session.offer_in_play(device.now) is None
    tab.do("choose", "pairs", 2)
    tab.turn(0)
    assert tab.session.offer_in_play(device.now) is None


@pytest.mark.parametrize(("least", "earned"), [({}, 1), ({"earning_pairs": 6}, 0)])
def test_the_smallest_board_that_earns_anything(least, earned):
    tab = Device(rewards=[offer("TEN")], stamps=stamp_card(5), **least).open()
    tab.do("choose", "pairs", 2)
    tab.win()
    assert (len(tab.tickets), len(tab.stamps)) == (earned, earned)
    tab.do("choose", "pairs", 6)
    tab.win()
    assert (tab.prizes, len(tab.stamps)) == (["TEN"], 1)


def test_a_board_that_tea_dates_have_made_smaller_still_earns():
    listed = [*teas("ABCDE"), {"id": "F", "name": "F", "start": "2027-04-01"}]
    rewards = [offer("POT", stars=3)]
    tab = Device(
        decks={"teas": listed}, rewards=rewards, stamps=stamp_card(5), earning_pairs=6
    ).open()
    tab.win()
    assert (tab.game.pairs, tab.prizes, len(tab.stamps)) == (5, ["POT"], 1)


@pytest.mark.parametrize(
    ("note", "expected"),
    [("Chai, with milk", True), ("CHAI", True), ("Chairman's blend", False), ("", False)],
)
def test_a_note_begins_with_the_teas_name_only_as_a_whole_word(note, expected):
    assert begins_with_name(note, "Chai") is expected


TEA_DAYS = {name: {"featured_on": [f"2026-12-0{n}"]} for n, name in enumerate("HIJ", 1)}


def test_the_next_puzzle_is_named_only_once_todays_is_played():
    (device := Device()).open(mode="daily").win()
    (tab := device.open(mode="solo")).win()
    assert reason(tab) == ("tomorrow_puzzle",)


@pytest.mark.parametrize("is_won_before_midnight", [True, False])
def test_yesterdays_game_names_todays_prize_as_todays_in_every_tab(is_won_before_midnight):
    device = Device("2026-12-05", rewards=ADVENT)
    (tab := device.open()).turn(0)
    other = device.open()
    if is_won_before_midnight:
        tab.win()
    device.day, device.minute = "2026-12-06", 0
    tab.win()
    other.do("sync")
    assert (other.game.won, reason(tab), reason(other)) == (True, *[("today_offer", "D6")] * 2)


@pytest.mark.parametrize("mode", ["solo", "two"])
def test_an_untouched_board_is_dealt_again_on_a_new_day_and_a_begun_one_is_kept(mode):
    device = with_teas("2026-12-01", **TEA_DAYS)
    tab = device.open(mode=mode)
    device.day = "2026-12-02"
    assert (len(tab.do("sync")), tab.do("sync"), "I" in tab.game.layout) == (1, [], True)
    tab.turn(0)
    device.day = "2026-12-03"
    assert (tab.do("sync"), "J" in tab.game.layout) == ([], False)


@pytest.mark.parametrize("rewards", [ADVENT, ADVENT[:1], ADVENT[::-1]])
def test_a_game_across_midnight_ticks_one_door(rewards):
    device = Device("2026-12-01", campaigns=calendar(DAYS[:3], "AAA"))
    device.shop |= {"rewards": rewards, "stamps": stamp_card(5)}
    device.open().turn(0)
    device.day, device.minute = "2026-12-02", 5
    (tab := device.open()).win()
    assert [f"D{day}" for day in ticked(device)] == tab.prizes


@pytest.mark.parametrize(
    "shop",
    [
        {"earning_pairs": 8},
        {"rewards": [on_its_day("POT", "2026-12-01", stars=3), offer("TEN")]},
    ],
)
def test_a_win_without_the_days_prize_ticks_no_door(shop):
    device = Device("2026-12-01", campaigns=calendar(DAYS[:3], "HIJ"))
    device.shop |= shop
    device.open().win(misses=20)
    assert ticked(device) == []


def test_a_link_takes_the_ticks_to_another_phone():
    old, new = (Device("2026-12-02", campaigns=calendar(DAYS[:3], "HIJ")) for _ in range(2))
    (tab := old.open()).win()
    new.open().take(tab.link)
    assert ticked(new) == [2]
