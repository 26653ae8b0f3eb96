"""Offers, tickets, stamp cards, and the link to another phone."""

import json
import zlib
from base64 import urlsafe_b64encode

import pytest
from hypothesis import given

from game.rewards import link as phone_link
from game.rewards import tickets
from tests.fixtures import released
from tests.support.playing import Device, offer, stamp_card
from tests.support.strategies import ANY_JSON


def codes(device, day=None, misses=0, **request):
    device.day = f"2026-{day}" if day else device.day
    return [ticket.code for ticket in device.open(**request).win(misses).prizes]


def held(device, day=None):
    device.day = f"2026-{day}" if day else device.day
    found = device.open().ledger.wallet.tickets(device.day)
    return [(ticket.code, tickets.state(ticket, device.shop, device.day)) for ticket in found]


def use(device):
    tab = device.open()
    tab.ledger.wallet.use(tab.ledger.wallet.tickets(device.day)[0].id, device.day)
    tab.save()


def move(packed, device):
    tab = device.open()
    outcome = phone_link.unpack(tab.player, packed, device.day)
    tab.save()
    return outcome


def link_of(device):
    return phone_link.pack(device.open().player, device.day)


def forged(**data):
    text = json.dumps({"version": 1, "shop": ""} | data)
    return urlsafe_b64encode(zlib.compress(text.encode())).decode()


def test_both_end_days_of_an_offer_count():
    device = Device(rewards=[offer("POT", start="2026-03-02", until="2026-03-04")])
    assert [codes(device, f"03-0{n}") for n in (1, 2, 4, 5)] == [[], ["POT"], ["POT"], []]


def test_a_win_gets_the_first_tier_that_it_earns_and_hears_of_the_next():
    tiers = [offer("GOLD", within_moves=9), offer("POT", stars=3), offer("TEN")]
    results = [Device(rewards=tiers).open().win(misses) for misses in (3, 4, 6, 7)]
    assert [[t.code for t in each.prizes] for each in results] == [
        ["GOLD"],
        ["POT"],
        ["POT"],
        ["TEN"],
    ]
    assert [each.missed for each in results] == [None, tiers[0], tiers[0], tiers[1]]


@pytest.mark.parametrize("limit", [{"within_moves": 9}, {"stars": 2}])
def test_a_small_board_does_not_dodge_a_limit_but_a_hosts_own_cards_count(limit):
    device = Device(rewards=[offer("POT", **limit)])
    device.open().do("choose", "pairs", 2)
    assert (codes(device), codes(device, cards=["A", "B"])) == ([], ["POT"])


@pytest.mark.parametrize(
    ("repeat", "won"), [("always", "AAAA"), ("daily", "ABAB"), ("never", "ABBB")]
)
def test_repeat_even_after_use_and_with_the_clock_set_back(repeat, won):
    device, got = Device(rewards=[offer("A", repeat=repeat), offer("B")]), ""
    for day in ("03-02", "03-02", "03-03", "03-01"):
        got += codes(device, day)[0]
        use(device)
    assert got == won


def test_a_never_offer_can_be_run_again_from_a_new_day():
    device = Device(rewards=[offer("A", repeat="never")])
    codes(device, "03-01")
    device.shop["rewards"][0]["start"] = "2026-06-01"
    assert (codes(device, "06-01"), codes(device, "06-02")) == (["A"], [])


@pytest.mark.parametrize(
    ("life", "last", "next_day"),
    [
        ({"valid_days": 14, "until": "2026-03-04"}, "03-14", "03-15"),
        ({"until": "2026-03-04"}, "03-04", "03-05"),
    ],
)
@pytest.mark.parametrize("removed", [False, True])
def test_a_ticket_lasts_to_its_last_day_whatever_the_shop_does(life, last, next_day, removed):
    device = Device(rewards=[offer("POT", **life)])
    codes(device)
    if removed:
        device.shop["rewards"] = [offer("OTHER")]
    assert held(device, last) + held(device, next_day) == [("POT", "valid"), ("POT", "expired")]
    use(device)
    assert held(device) == [("POT", "expired")]


def test_an_open_ticket_keeps_its_words_until_its_code_is_withdrawn():
    device = Device(rewards=[offer("POT", terms="Old")])
    codes(device)
    device.shop["rewards"] = [offer("POT", terms="New")]
    assert device.open().ledger.wallet.tickets(device.day)[0].terms == "Old"
    device.shop["rewards"] = [offer("OTHER")]
    assert held(device) == [("POT", "withdrawn")]


def test_winning_again_renews_an_unused_ticket_and_follows_a_used_one():
    device = Device(rewards=[offer("POT", valid_days=2)])
    codes(device, "03-01"), codes(device, "03-02")
    assert held(device, "03-03") == [("POT", "valid")]
    use(device)
    codes(device)
    assert held(device) == [("POT", "valid"), ("POT", "used")]


def test_each_full_card_is_a_ticket_and_a_new_card_begins():
    device = Device(stamps=stamp_card(2))
    won = [codes(device, f"03-0{n}") for n in (1, 2, 2, 3, 4, 5)]
    assert won == [[], ["FREE"], [], [], ["FREE"], []]
    assert held(device) == [("FREE", "valid")] * 2
    assert device.open().ledger.wallet.stamps == ["2026-03-05"]


def test_the_first_releases_reward_and_full_card_become_tickets_once():
    device = Device("2026-12-25", rewards=[offer("TEN", valid_days=2)], stamps=stamp_card(3))
    device.storage = released("dump-91fdfbe")
    assert held(device) == held(device, "12-26") == [("FREE", "valid"), ("TEN", "valid")]
    assert device.open().ledger.wallet.stamps == []
    use(device)
    assert sorted(held(device, "12-27")) == [("FREE", "used"), ("TEN", "expired")]


def test_a_link_merges_and_does_nothing_the_second_time():
    shop = {"rewards": [offer("POT", stars=3), offer("TEN")], "stamps": stamp_card(4)}
    old, new = Device(**shop), Device(seed=1, **shop)
    codes(old, "03-01", misses=1), codes(old, "03-02", misses=2)
    codes(new, "03-03", misses=9)
    link = link_of(old)
    assert move(link, new) == "added"
    ledger = new.open().ledger
    assert (len(ledger.wallet.stamps), ledger.best("solo", 6)["moves"]["value"]) == (3, 7)
    assert held(new) == [("TEN", "valid"), ("POT", "valid")]
    before = dict(new.storage)
    assert (move(link, new), new.storage) == ("nothing_new", before)


def test_moving_back_and_forth_revives_no_ticket_and_no_cashed_stamp():
    shop = {"rewards": [offer("POT", repeat="never")], "stamps": stamp_card(2)}
    one, other = Device(**shop), Device("2026-03-02", 1, **shop)
    codes(one, "03-01")
    move(link_of(one), other)
    codes(one, "03-02")
    use(one), use(one)
    for source, target in ((other, one), (one, other)):
        move(link_of(source), target)
        assert held(target) == [("FREE", "used"), ("POT", "used")]
        assert target.open().ledger.wallet.stamps == []


def test_a_link_cannot_invent_an_offer_a_future_or_a_record():
    device = Device(rewards=[offer("POT", valid_days=2)], stamps=stamp_card(5))
    rows = [["a", "GOLD", "2026-03-01"], ["b", "POT", "2027-01-01"], ["c", "POT", "2026-02-01"]]
    best = {"moves": {"value": 1, "day": "2026-03-01"}}
    link = forged(
        tickets=[[*row, "", "", "2099-01-01"] for row in rows],
        stamps=["2027-01-01"],
        bests=[["solo", 6, best]],
    )
    move(link, device)
    ledger = device.open().ledger
    assert (held(device), ledger.wallet.stamps, ledger.best("solo", 6)) == (
        [("POT", "expired")],
        [],
        {},
    )


@pytest.mark.parametrize(
    "link",
    ["", "é", "AAAA", forged()[:-8], forged(shop="other"), forged(x=" " * 10**6), "A" * 6001],
    ids=range(7),
)
def test_a_damaged_foreign_or_huge_link_is_refused(link):
    assert move(link, Device()) == "refused"


@given(ANY_JSON, ANY_JSON)
def test_no_link_takes_anything_away(value, other):
    device = Device(rewards=[offer("POT")], stamps=stamp_card(5))
    codes(device)
    rows = [value, ["x", "POT", value, other, "", ""], ["solo", value, other]]
    move(forged(tickets=rows, stamps=[value], bests=rows, simon=value), device)
    assert (held(device), len(device.open().ledger.wallet.stamps)) == ([("POT", "valid")], 1)


def test_two_phones_that_fill_one_card_get_one_ticket():
    shop = {"stamps": stamp_card(3)}
    one, other = Device(**shop), Device("2026-03-02", 1, **shop)
    codes(one, "03-01"), codes(one, "03-02")
    move(link_of(one), other)
    codes(other, "03-03"), codes(one, "03-04")
    move(link_of(one), other)
    assert (held(other), other.open().ledger.wallet.stamps) == ([("FREE", "valid")], ["2026-03-04"])


def test_a_daily_reward_won_on_two_phones_is_used_once():
    shop = {"rewards": [offer("A", repeat="daily")]}
    one, other = Device(**shop), Device(seed=1, **shop)
    codes(one, misses=1), codes(other)
    move(link_of(one), other)
    use(other)
    codes(one)
    move(link_of(one), other)
    assert held(other) == [("A", "used")]


def test_a_link_says_when_a_ticket_must_stay_behind():
    old = Device(rewards=[offer("POT", valid_days=9)])
    codes(old)
    assert move(link_of(old), Device(rewards=[offer("TEN")])) == "partly"


def test_setting_the_clock_back_reopens_no_offer():
    device = Device(rewards=[offer("POT", until="2026-03-04"), offer("TEN")])
    assert codes(device, "03-05") + codes(device, "03-04") == ["TEN", "TEN"]
