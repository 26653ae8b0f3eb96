"""Campaigns, from TOML through the real builder to what a player wins and sees."""

import json
from collections import defaultdict
from datetime import date
from random import Random

import pytest

from game.play.banner import banner_line
from game.play.calendar import DoorState, calendar_on, doors
from game.play.counter import link_for_guest, prepare_guest, record_guest_win
from game.play.link_tags import source_in, with_visit_tags
from game.progress.counter import CounterLog, total_of
from game.setup.campaigns import campaigns_of, look_on
from game.setup.tea_dates import is_in_season
from game.setup.texts import Texts
from tests.support.built_shops import page_of, phones, reward
from tests.support.campaigns import ADVENT, STANDING, TEAS, VALENTINE, campaign
from tests.support.customer import on, win
from tests.support.playing import Device, offer
from tests.support.shop_files import COUNTER_KEYS

TEXT = Texts(defaultdict(str), str, str)


def test_a_campaigns_prize_comes_before_a_standing_one_on_its_days_alone():
    (phone,) = phones(STANDING + VALENTINE)
    won = [win(phone, f"2027-02-{day}") for day in ("07", "08", "08", "14", "15")]
    assert won == [
        ["A tenth off"],
        ["Two for one"],
        ["A tenth off"],
        ["Two for one"],
        ["A tenth off"],
    ]


def test_weekdays_limit_the_prize_and_the_look_and_a_game_may_end_after_midnight():
    weekend = 'weekdays = ["Saturday", "sunday"]\nlook = "summer"'
    (phone,) = phones(campaign("june", "2027-06-01", "2027-06-30", weekend))
    assert [bool(win(phone, f"2027-06-0{day}")) for day in (4, 5)] == [False, True]
    looks = [look_on(campaigns_of(phone.shop), date(2027, 6, day)) for day in (4, 5, 6, 7)]
    assert looks == ["", "summer", "summer", ""]
    (tab := on(phone, "2027-06-06").open()).turn(0)
    phone.day, phone.minute = "2027-06-07", 5
    tab.win()
    assert str(tab.tickets[0].win.day) == "2027-06-06"


def test_each_door_has_its_tea_its_code_and_its_link():
    (phone,) = phones('link_tags = "utm_source=game&utm_campaign=all"\n' + TEAS + ADVENT)
    tickets = []
    for day, tea in ((1, "H"), (2, "G"), (3, "A")):
        (tab := on(phone, f"2027-12-0{day}").open()).win()
        assert tea in tab.game.layout
        tickets += [each.words[:3] for each in tab.session.prizes(phone.now)]
    link = "https://shop.example/products/{}?utm_source=game&utm_campaign=advent".format
    assert tickets == [("A cup of H", "CUP27", link("H")), ("A cup of G", "DOOR2", link("G"))]
    states = [door.state for door in doors(tab.player, phone.today)]
    assert states == [DoorState.WON] * 3 + [DoorState.CLOSED]


def test_two_calendars_that_touch_keep_their_own_titles_and_doors():
    second = campaign("new-year", "2027-12-05", "2027-12-07", 'title = "New"\ndoors = [{}, {}]', "")
    (phone,) = phones(TEAS + ADVENT + second)
    found = [calendar_on(phone.open().player, date(2027, 12, day)) for day in (4, 5)]
    assert [(each.title, len(each.doors)) for each in found] == [("Advent", 4), ("New", 2)]


def test_a_campaign_features_its_teas_only_while_it_runs():
    (phone,) = phones(TEAS + campaign("c", "2027-03-01", "2027-03-02", 'featured = ["g", "H"]'))
    dealt = [set(on(phone, f"2027-03-0{day}").open().game.layout) for day in (2, 3)]
    assert [{"G", "H"} & each for each in dealt] == [{"G", "H"}, set()]


@pytest.mark.parametrize(
    ("day", "expected"),
    [("2026-12-31", 0), ("2027-12-01", 1), ("2028-01-15", 1), ("2028-01-16", 0), ("2031-12-31", 1)],
)
def test_a_yearly_tea_returns_across_new_year(day, expected):
    page = page_of(f"{TEAS}from = 2027-11-20\nuntil = 2028-01-15\nyearly = true\n")
    assert is_in_season(page["decks"]["teas"][-1], date.fromisoformat(day)) == expected


@pytest.mark.parametrize("seed", range(60))
def test_the_banner_and_the_countdown_name_the_prize_that_a_perfect_finish_wins(seed):
    rng = Random(seed)
    rewards = [
        offer(
            f"P{number}",
            within_moves=rng.choice([None, 7, 9]),
            within_seconds=rng.choice([None, 20, 40]),
            repeat=rng.choice(["always", "daily", "never"]),
            campaign=rng.choice([None, "c"]),
            **rng.choice([{}, {"where": "online"}, {"where": "counter", "prize_file": "f"}]),
        )
        for number in range(4)
    ]
    device = Device(where=rng.choice(["online", "counter"]), rewards=rewards)
    for _ in range(3):
        tab = device.open()
        for _ in range(rng.randrange(5)):
            tab.miss()
            device.ticks += rng.choice([0, 9000, 15_000])
            tab.do("advance")
        in_play = tab.session.offer_in_play(device.now)
        if in_play:
            assert banner_line(tab.player, tab.deal, device.now, TEXT).prize == in_play.teaser
        tab.win()
        assert tab.prizes == ([in_play.teaser] if in_play else [])


def guest_wins(counter, log):
    guest = Device(counter.day, counter.rng.random(), "counter", **counter.shop).open()
    prepare_guest(guest.player, log, counter.today)
    guest.win()
    record_guest_win(log, guest.session, counter.now)
    return guest


def test_the_counter_gives_its_own_prize_first_and_only_so_many_each_day():
    own = reward("Scone", where="counter", per_day=2, id="scone")
    (counter,), log = phones(COUNTER_KEYS + own + VALENTINE, day="2027-02-08"), CounterLog({}, "")
    prizes = [guest_wins(counter, log).prizes for _ in range(3)]
    assert prizes == [["Scone"], ["Scone"], ["Two for one"]]
    assert guest_wins(on(counter, "2027-02-09"), log).prizes == ["Scone"]
    totals = [total_of(log.recent_days(date(2027, 5, day)).values()).prizes for day in (8, 9)]
    assert totals == [{"Scone": 3, "Two for one": 1}, {"Scone": 1}]


def test_a_counters_win_ticks_a_door_that_has_no_prize():
    counter, phone = phones(TEAS + ADVENT, count=2, day="2027-12-03")
    link = link_for_guest(guest_wins(counter, CounterLog({}, "")).player, "", counter.now)
    assert phone.open().take(link).added
    assert doors(phone.open().player, phone.today)[2].state is DoorState.WON


def test_a_shop_with_no_campaign_sends_nothing_of_them():
    assert "campaign" not in json.dumps({**page_of(STANDING), "texts": ""})


@pytest.mark.parametrize(
    ("query", "source", "campaign_id", "expected"),
    [
        ("utm_source=game&utm_campaign=all", "", "", "utm_source=game&utm_campaign=all"),
        ("utm_source=game&utm_campaign=all#a", "", "love", "utm_source=game&utm_campaign=love#a"),
        ("a=1&utm_source=game", "poster", "", "a=1&utm_source=poster&utm_medium=game"),
        ("utm_source=own&utm_medium=m", "poster", "", "utm_source=own&utm_medium=m"),
    ],
)
def test_a_link_passes_on_the_visits_tags_but_keeps_its_own(query, source, campaign_id, expected):
    link, tags = f"https://a.example/?{query}", "utm_source=game&utm_campaign=all"
    assert with_visit_tags(link, tags, source, campaign_id) == f"https://a.example/?{expected}"
    assert with_visit_tags(link, "", source, campaign_id) == link


@pytest.mark.parametrize(
    ("query", "source"),
    [("?a=1&utm_source=my%20news#b", "my%20news"), ("?xutm_source=a", ""), ('?utm_source="', "")],
)
def test_only_a_plain_source_is_passed_on(query, source):
    assert source_in(f"https://a.example/{query}") == source


def test_of_two_calendars_that_overlap_the_one_with_todays_door_is_shown_and_ticked():
    weekend = campaign("a", "2027-12-01", "2027-12-31", 'weekdays = ["sunday"]\ndoors = [{}]', "")
    (phone,) = phones(TEAS + weekend + ADVENT, day="2027-12-03")
    win(phone)
    assert doors(phone.open().player, phone.today)[2].state is DoorState.WON
