"""Tests of offers, tickets and stamp cards, on one phone."""

import pytest

from game.rewards.journal import Journal
from game.rewards.promotion import BoardInfo
from game.rewards.wallet import WonGame
from tests.fixtures import released
from tests.support.customer import held, last_days, on, use, win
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
        device.open().wallet.best_offer(BoardInfo(pairs), device.today) for pairs in (2, 6, 18)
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


@pytest.mark.parametrize(
    "edited",
    [
        [ten("A", repeat="never")],
        [offer("A", repeat="never", stars=2)],
        [offer("A", repeat="daily", stars=3, start="2030-01-01"), offer("A", repeat="never")],
    ],
    ids=["reworded", "made harder", "its code shared"],
)
def test_a_never_offer_stays_closed_through_an_edit(edited):
    device = Device(rewards=[offer("A", repeat="never")])
    win(device)
    device.shop["rewards"] = edited
    assert (win(device), held(device)) == ([], [("A", "valid")])


def test_with_an_id_everything_else_can_change():
    device = Device(rewards=[offer("A", repeat="never", own_id="x")])
    win(device)
    device.shop["rewards"] = [offer("B", repeat="never", stars=1, own_id="x")]
    assert (win(device), held(device)) == ([], [("A", "valid")])
    device.shop["rewards"] = [offer("A", repeat="never", own_id="y")]
    assert (held(device), win(device)) == ([("A", "withdrawn")], ["A"])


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
    device = Device(rewards=[pot("TEA"), ten("TEA", valid_days=2)])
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
    device.shop["rewards"] = [offer("POT", message="New", valid_days=1)]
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


def test_a_card_that_the_shop_shortens_is_cashed_at_once():
    device = Device(stamps=stamp_card(5))
    for day in range(1, 5):
        win(device, f"03-0{day}")
    tab = device.open()
    tab.player.set_page_data(device.shop | {"stamps": stamp_card(3)}, device.today)
    assert (len(tab.tickets), tab.stamps) == (1, ["2026-03-04"])


def test_setting_the_clock_back_reopens_no_offer():
    device = Device(rewards=[offer("POT", until="2026-03-04"), offer("TEN")])
    assert win(device, "03-05") + win(device, "03-04") == ["TEN", "TEN"]


def test_the_first_releases_reward_and_full_card_become_tickets_once():
    device = Device("2026-12-25", rewards=[offer("TEN", valid_days=2)], stamps=stamp_card(3))
    device.storage = released("dump-91fdfbe")
    assert held(device) == held(device, "12-26") == [("FREE", "valid"), ("TEN", "valid")]
    assert device.open().stamps == []
    use(device)
    assert sorted(held(device, "12-27")) == [("FREE", "used"), ("TEN", "expired")]


@pytest.mark.parametrize("name", ["dump-v2", "dump-v3"])
def test_released_tickets_stamps_and_limits_keep_their_meaning(name):
    rewards = [offer("TEN", id="4d419f41", repeat="daily")]
    device = Device("2026-12-22", rewards=rewards, stamps=stamp_card(2, id="c003cb6d"))
    device.storage = released(name)
    tab = device.open(mode="two")
    assert [(t.words.code, t.state) for t in tab.tickets[:2]] == [
        ("TEN", "valid"),
        ("FREE", "valid"),
    ]
    assert (tab.stamps, win(device, mode="two")) == (["2026-12-22"], [])
    device.shop["rewards"] = []
    assert on(device, "12-23").open().tickets[-1].state == "withdrawn"


def test_three_years_of_daily_play_fit_50_kb_and_one_link():
    device = Device(pairs=2, stamps=stamp_card(5, valid_days=30))
    tab, first, journal = device.open(), device.today.toordinal(), Journal()
    for number in range(3 * 365):
        device.day = str(device.today.fromordinal(first + number))
        if number % 30 == 0:  # Each month begins afresh and is merged in, which is far quicker.
            journal |= tab.wallet.journal
            device.storage.pop("tea-memory:journal", None)
            words = {
                "terms": f"{device.rng.random()}" * 5,
                "qr": f"data:image/png;{device.rng.randbytes(90).hex()}",
            }
            device.shop["rewards"] = [
                offer(f"DAY{number}", repeat="daily", valid_days=3, **words),
                offer("TEN"),
            ]
            tab.player.set_page_data(device.shop, device.today)
        device.minute = device.rng.randrange(8 * 60, 20 * 60)
        for _ in range(device.rng.choice([1, 2, 3])):
            tab.wallet.record_win(WonGame("a1b2c3d4e5f6", BoardInfo(2), 2, 0, None), device.now)
        tab.use(tab.tickets[0])
    tab.wallet.add(journal)
    tab.save()
    assert len(tab.wallet.journal.stamped) == 3 * 365
    assert sum(len(key) + len(text) for key, text in device.storage.items()) < 50_000
    other = Device(device.day, **device.shop).open()
    assert (other.take(tab.link).added, other.wallet.journal.used) == (
        True,
        tab.wallet.journal.used,
    )
