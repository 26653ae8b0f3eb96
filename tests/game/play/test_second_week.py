"""What brings a regular back: the puzzle's week, progress on arrival, and pairs in a row."""

from datetime import date
from random import Random

import pytest

from game.days import days_later
from game.play.banner import banner_line, banner_stamps, coming_campaign
from game.play.result import result_content
from game.play.transfer import TransferNotice
from tea_memory.texts.catalogue import texts_of
from tests.support.built_shops import phones
from tests.support.campaigns import STANDING, VALENTINE
from tests.support.customer import on, use, win
from tests.support.playing import Device, stamp_card, teas

MONDAY = date(2026, 3, 2)


@pytest.mark.parametrize(
    ("shop", "expected"),
    [
        ({}, [6, 6, 8, 8, 8, 8, 10]),
        ({"sizes": [6, 10]}, [6] * 6 + [10]),
        ({"sizes": [6]}, [6] * 7),
        ({"decks": {"teas": teas("ABCDEFGHI")}}, [6, 6, 8, 8, 8, 8, 8]),
        ({"pairs": 8}, [8, 8, 10, 10, 10, 10, 10]),
    ],
)
def test_the_puzzle_grows_through_the_week(shop, expected):
    days = (str(days_later(MONDAY, count)) for count in range(7))
    assert [Device(day, **shop).open(mode="daily").game.pairs for day in days] == expected


@pytest.mark.parametrize("seed", range(5))
def test_two_phones_that_swap_links_agree_on_the_week_and_the_run(seed):
    rng, both, played = Random(seed), [Device(seed=0), Device(seed=1)], set()
    for count in range(40):
        day = days_later(MONDAY, count - 10)
        for phone in both:
            phone.day = str(day)
        if count == 39 or rng.random() < 0.8:
            win(rng.choice(both), mode="daily")
            played.add(day)
    for source, target in (both, both[::-1]):
        target.open().take(source.open().link)
    ours, theirs = (phone.open().player.daily.week(day) for phone in both)
    run = next(back for back in range(41) if days_later(day, -back) not in played)
    stars = [3 * (days_later(ours.monday, count) in played) for count in range(day.weekday() + 1)]
    assert ours == theirs == (days_later(day, -day.weekday()), stars, run)


def test_practice_changes_no_stars():
    tab = Device(str(MONDAY)).open(mode="daily")
    tab.win(misses=30)
    tab.do("new_game")
    tab.win()
    assert tab.player.daily.week(MONDAY).stars == [1]


def test_only_a_returning_player_who_has_not_played_the_puzzle_is_invited():
    phone, invited = Device(), []
    for mode in ("solo", "daily", "solo"):
        invited.append(phone.open(mode="solo").player.is_invited_to_the_puzzle(phone.today))
        win(phone, mode=mode)
    assert invited == [False, True, False]


def test_a_puzzle_finished_after_midnight_offers_the_new_one():
    phone = Device(str(MONDAY))
    phone.minute = 23 * 60 + 59
    (tab := phone.open(mode="daily")).turn(0)
    phone.day, phone.minute = "2026-03-03", 1
    tab.win()
    content = result_content(tab.player, tab.session, phone.now, lambda key: key)
    assert (content.has_new_puzzle, content.reason.words) == (True, "puzzle_waiting")
    tab.do("new_game")
    assert (tab.deal.day, tab.session.is_practice) == (phone.today, False)


def test_the_banner_shows_stamps_beside_a_prize_and_names_a_campaign_a_week_ahead():
    (phone,) = phones(f"{STANDING}{VALENTINE}[stamps]")
    text, seen = texts_of(phone.shop), []
    for day in ("2027-01-31", "2027-02-01", "2027-02-08"):
        tab = on(phone, day).open()
        line = banner_line(tab.player, tab.deal, phone.now, text)
        coming = coming_campaign(tab.player, phone.today, text)
        seen.append((banner_stamps(tab.player, line, phone.today), coming))
        tab.win()
    assert seen == [
        (None, None),
        ((1, 5), "From 8 February 2027: Valentine’s week"),
        ((2, 5), None),
    ]


def test_a_miss_ends_a_run_of_pairs():
    tab, runs = Device().open(), []
    for name in "AB-C":
        if name == "-":
            tab.miss()
            tab.do("advance")
        else:
            tab.turn(*(n for n, tea in enumerate(tab.game.layout) if tea == name))
        runs.append(tab.deal.pairs_in_a_row)
    assert runs == [1, 2, 0, 1]


def test_sound_is_offered_once():
    phone = Device()
    assert [phone.open().win().offers_sound for _ in range(2)] == [True, False]


def test_a_link_says_that_this_phones_stamps_were_spent_on_the_other():
    here, there = (Device(seed=seed, stamps=stamp_card(2)) for seed in range(2))
    win(here)
    there.open().take(here.open().link)
    win(there, "03-02")
    use(there)
    arrival = on(here, "03-02").open().take(there.open().link)
    assert arrival.notices == {TransferNotice.STAMPS_SPENT: [(here.today, "FREE")]}
