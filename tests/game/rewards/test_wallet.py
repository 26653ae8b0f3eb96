"""Tests of offers, tickets and stamp cards, on one phone."""

import pytest

from game.rewards.prize_in_play import Attempt, prize_in_play
from game.rewards.promotion import BoardInfo
from tests.support.customer import held, last_days, move, use, win
from tests.support.playing import Device, offer, stamp_card


def pot(code="", **changes):
    return offer(code, **{"message": "Pot", "stars": 3, "valid_days": 14} | changes)


def ten(code="", **changes):
    return offer(code, **{"message": "Ten"} | changes)


def test_both_end_days_of_an_offer_count():
    device = Device(rewards=[offer("POT", start="2026-03-02", until="2026-03-04")])
    assert [win(device, f"03-0{n}") for n in (1, 2, 4, 5)] == [[], ["POT"], ["POT"], []]


@pytest.mark.parametrize(
    ("misses", "prize", "missed"),
    [(3, "GOLD", None), (4, "POT", "GOLD"), (6, "POT", "GOLD"), (7, "TEN", "POT")],
)
def test_a_win_gets_the_first_tier_that_it_earns_and_hears_of_the_next(misses, prize, missed):
    tab = Device(
        rewards=[offer("GOLD", within_moves=9), offer("POT", stars=3), offer("TEN")]
    ).open()
    tab.win(misses)
    assert (tab.prizes, tab.session.missed and tab.session.missed.teaser) == ([prize], missed)


@pytest.mark.parametrize("limit", [{"within_moves": 9}, {"stars": 2}])
def test_a_small_board_does_not_dodge_a_limit_but_a_hosts_own_cards_count(limit):
    device = Device(rewards=[offer("POT", **limit)])
    device.open().do("choose", "pairs", 2)
    assert (win(device), win(device, cards=["A", "B"])) == ([], ["POT"])


def test_the_offer_line_never_promises_the_impossible():
    device = Device(rewards=[offer("POT", within_moves=14), offer("TEN")])
    lines = [
        prize_in_play(device.open().wallet, Attempt.not_begun(BoardInfo(pairs)), device.now).offer
        for pairs in (2, 6, 18)
    ]
    assert [each.teaser for each in lines] == ["TEN", "POT", "TEN"]


@pytest.mark.parametrize(
    ("repeat", "won"), [("always", "AAAA"), ("daily", "ABAB"), ("never", "ABBB")]
)
def test_repeat_even_after_use_and_with_the_clock_set_back(repeat, won):
    device, got = Device(rewards=[offer("A", repeat=repeat), offer("B")]), ""
    for day in ("03-02", "03-02", "03-03", "03-01"):
        got += win(device, day)[0]
        use(device)
    assert got == won


def test_a_never_offer_can_be_run_again_from_a_new_day():
    device = Device(rewards=[offer("A", repeat="never")])
    win(device, "03-01")
    device.shop["rewards"][0]["start"] = "2026-06-01"
    assert (win(device, "06-01"), win(device, "06-02")) == (["A"], [])


@pytest.mark.parametrize("dates", [{}, {"until": "2026-01-01"}])
def test_without_codes_a_reload_invents_no_ticket(dates):
    device = Device(rewards=[pot(**dates), ten()])
    win(device, misses=19)
    assert held(device) == [("Ten", "valid")]


def test_without_codes_removing_a_tier_replaces_no_ticket():
    device = Device(rewards=[pot(), ten()])
    win(device)
    del device.shop["rewards"][0]
    win(device)
    assert sorted(held(device)) == [("Pot", "valid"), ("Ten", "valid")]


def test_two_tiers_with_one_code_are_two_tickets():
    device = Device(rewards=[pot("TEA", id="pot"), ten("TEA", valid_days=2)])
    win(device, "03-01"), win(device, "03-02", misses=19)
    assert (held(device), last_days(device)) == (
        [("Ten", "valid"), ("Pot", "valid")],
        ["03-03", "03-14"],
    )


@pytest.mark.parametrize(
    ("life", "last", "next_day"),
    [
        ({"valid_days": 14, "until": "2026-03-04"}, "03-14", "03-15"),
        ({"until": "2026-03-04"}, "03-04", "03-05"),
    ],
)
@pytest.mark.parametrize(
    "edited", [offer("OTHER"), offer("POT", valid_days=1), offer("POT", until="2026-03-02")]
)
def test_a_ticket_lasts_to_its_last_day_whatever_the_shop_does(life, last, next_day, edited):
    device = Device(rewards=[offer("POT", **life)])
    win(device)
    device.shop["rewards"] = [edited]
    assert held(device, last) + held(device, next_day) == [("POT", "valid"), ("POT", "expired")]
    use(device)
    assert held(device) == [("POT", "expired")]


def test_a_life_that_was_lengthened_is_not_shortened_again():
    device = Device(rewards=[offer("POT", until="2026-03-04")])
    win(device)
    for until in ("2026-03-20", "2026-03-02"):
        device.shop["rewards"][0]["until"] = until
        assert (held(device, "03-09"), last_days(device)) == ([("POT", "valid")], ["03-20"])


def test_an_open_ticket_keeps_its_words_and_says_when_its_offer_is_withdrawn():
    device = Device(rewards=[offer("POT")])
    win(device)
    device.shop["rewards"] = [offer("POT", message="New")]
    assert held(device, "04-01") == [("POT", "valid")]
    device.shop["rewards"] = [offer("OTHER")]
    for day in range(2, 29):
        win(device, f"04-{day:02}"), use(device)
    device.shop["rewards"] = []
    assert held(device)[-1] == ("POT", "withdrawn")


def test_an_open_ticket_ends_on_a_last_day_that_the_shop_gives_later():
    device = Device(rewards=[offer("POT")])
    win(device)
    device.shop["rewards"] = [offer("POT", until="2026-03-10")]
    assert (held(device, "03-10"), last_days(device)) == ([("POT", "valid")], ["03-10"])
    assert held(device, "03-11") == [("POT", "expired")]


def test_a_tickets_own_day_outlasts_an_offer_that_was_opened_and_then_ended_sooner():
    device = Device(rewards=[offer("POT", valid_days=9)])
    win(device)
    for dates in ({}, {"until": "2026-03-03"}):
        device.shop["rewards"] = [offer("POT", **dates)]
        device.open()
    assert held(device, "03-09") + held(device, "03-10") == [("POT", "valid"), ("POT", "expired")]


def test_winning_again_renews_an_unused_ticket_and_follows_a_used_one():
    device = Device(rewards=[offer("POT", valid_days=2)])
    win(device, "03-01"), win(device, "03-02")
    assert held(device, "03-03") == [("POT", "valid")]
    use(device)
    win(device)
    assert held(device) == [("POT", "valid"), ("POT", "used")]


@pytest.mark.parametrize(("minute", "prizes"), [(5, ["POT"]), (61, [])])
def test_a_game_begun_on_an_offers_last_day_earns_it_just_after_midnight(minute, prizes):
    device = Device(rewards=[offer("POT", until="2026-03-01")])
    device.minute = 23 * 60 + 59
    device.open().turn(0)
    device.minute = minute
    assert (win(device, "03-02"), win(device)) == (prizes, [])
    assert held(device) == [(prize, "valid") for prize in prizes]


def test_each_full_card_is_a_ticket_and_a_new_card_begins():
    device = Device(stamps=stamp_card(2))
    won = [win(device, f"03-0{n}") for n in (1, 2, 2, 3, 4, 5)]
    assert won == [[], ["FREE"], [], [], ["FREE"], []]
    assert (held(device), device.open().stamps) == ([("FREE", "valid")] * 2, ["2026-03-05"])


def test_setting_the_clock_back_reopens_no_offer():
    device = Device(rewards=[offer("POT", until="2026-03-04"), offer("TEN")])
    assert win(device, "03-05") + win(device, "03-04") == ["TEN", "TEN"]


def test_only_a_new_stamp_issues_a_cards_ticket_and_one_at_most():
    phone, other = Device(stamps=stamp_card(10)), Device("2026-03-09", stamps=stamp_card(1))
    for day in range(1, 10):
        win(phone, f"03-0{day}")
    phone.shop["stamps"] = stamp_card(1)
    assert (held(phone), win(phone), len(phone.open().stamps)) == ([], [], 9)
    move(phone, other), move(phone, other)
    assert (win(phone, "03-10"), held(other)) == (["FREE"], [("FREE", "valid")])
