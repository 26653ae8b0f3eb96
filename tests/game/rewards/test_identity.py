"""Tests of which offer a win belongs to, after the shop has edited its offers."""

from random import Random

import pytest

from game.rewards.promotion import Promotion
from tests.support.customer import held, move, on, use, win
from tests.support.playing import Device, offer, stamp_card


def once(message, code="", **changes):
    return offer(code, **{"message": message, "repeat": "never"} | changes)


def second_phone(first):
    phone = Device(first.day, seed=1)
    phone.shop = first.shop
    return phone


def test_easing_two_tiers_leaves_each_win_with_its_own():
    old = Device(rewards=[once("Teapot", stars=3), once("Biscuit", stars=2)])
    assert win(old, misses=8) == ["Biscuit"]
    old.shop["rewards"] = [once("Teapot", stars=2), once("Biscuit", stars=1)]
    move(old, new := second_phone(old))
    assert (win(old, misses=30), held(new)) == ([], [("Biscuit", "valid")])
    assert win(old, misses=8) == ["Teapot"]


def test_a_later_offer_does_not_revive_a_removed_one():
    device = Device(rewards=[once("Cake")])
    win(device)
    device.shop["rewards"] = [once("Sticker")]
    assert (held(device), win(device)) == ([("Cake", "withdrawn")], ["Sticker"])
    assert held(device) == [("Sticker", "valid"), ("Cake", "withdrawn")]


def test_a_replaced_prize_does_not_become_its_successor_on_a_new_phone():
    old = Device(rewards=[once("Biscuit", start="2026-03-01", until="2026-03-31", valid_days=60)])
    win(old)
    old.shop["rewards"] = [once("Teapot", start="2026-04-01", until="2026-04-30", valid_days=60)]
    new = second_phone(on(old, "04-02"))
    assert (move(old, new), held(new)) == ((True, {"UNLISTED": 1}), [])
    assert (win(new), win(new), held(new)) == (["Teapot"], [], [("Teapot", "valid")])


def test_once_a_win_has_met_its_id_the_code_can_change_on_every_phone():
    spender, keeper = Device(rewards=[once("Pot", "POT")]), Device(seed=2)
    keeper.shop = spender.shop
    win(spender), use(spender), win(keeper)
    spender.shop["rewards"] = [once("Pot", "POT", own_id="pot")]
    spender.open(), keeper.open()
    spender.shop["rewards"] = [once("Pot", "NEW", own_id="pot")]
    move(spender, new := second_phone(spender))
    assert (win(spender), win(new), held(keeper)) == ([], [], [("Pot", "valid")])


@pytest.mark.parametrize("repeat", ["never", "daily"])
def test_once_a_win_has_met_its_id_another_offer_can_take_its_code(repeat):
    device = Device(rewards=[once("Pot", "POT", repeat=repeat)])
    win(device), use(device)
    device.shop["rewards"] = [once("Pot", "POT", repeat=repeat, own_id="pot")]
    device.open()
    device.shop["rewards"] = [once("Cup", "POT", repeat=repeat)]
    assert (win(device), win(device)) == (["Cup"], [])
    assert held(device) == [("Cup", "valid"), ("Pot", "used")]


@pytest.mark.parametrize("edit", [{"code": "NEW", "id": "NEW"}, {"own_id": "x", "wording": "y"}])
def test_the_stamp_card_is_the_same_card_through_any_edit(edit):
    device = Device(stamps=stamp_card(1, own_id="card"))
    win(device)
    device.shop["stamps"] = stamp_card(2) | edit
    assert held(device) == [("FREE", "valid")]


@pytest.mark.parametrize("edit", [{}, {"start": "2026-02-01", "own_id": "pot"}])
def test_a_once_only_offer_won_on_two_phones_across_an_edit_is_one_ticket(edit):
    old = Device(rewards=[once("Pot", "POT", start="2026-03-01", valid_days=9)])
    win(old), use(old)
    old.shop["rewards"] = [once("Pot", "POT", valid_days=9, **edit)]
    win(new := second_phone(old), "03-02")
    assert (move(old, new), held(new)) == ((True, {"USED_THERE": 1}), [("Pot", "used")])


@pytest.mark.parametrize("seed", range(40))
def test_linked_phones_hold_a_once_only_prize_just_when_one_phone_would(seed):
    rng, alone = Random(seed), Device()
    phones = [second_phone(alone), Device(seed=2)]
    phones[1].shop = alone.shop
    repeats = [*rng.choices(["always", "daily", "never"], k=rng.randrange(1, 4)), "never"]
    for number, repeat in enumerate(repeats, 2):
        start = rng.choice(["", "", f"2026-03-0{rng.randrange(1, number + 1)}"])
        alone.shop["rewards"] = [once("Pot", "POT", repeat=repeat, start=start)]
        is_last = number > len(repeats)
        for phone in (alone, phones[1] if is_last else phones[0]):
            if win(phone, f"03-0{number}") and not is_last:
                use(phone)
    move(*phones)
    assert held(phones[1]).count(("Pot", "valid")) == held(alone).count(("Pot", "valid"))


@pytest.mark.parametrize("repeat", ["always", "daily"])
@pytest.mark.parametrize("day", ["03-01", "03-02"])
def test_a_once_only_offer_that_was_made_repeatable_gives_a_new_ticket(repeat, day):
    device = Device(rewards=[once("Pot", "POT")])
    win(device), use(device)
    device.shop["rewards"] = [once("Pot", "POT", repeat=repeat)]
    prizes = win(device, day)
    device.shop["rewards"] = [once("Pot", "POT")]
    assert bool(prizes) == ((repeat, day) != ("daily", "03-01"))
    assert held(device) == [("Pot", "valid")] * len(prizes) + [("Pot", "used")]


def test_a_ticket_that_was_used_there_stays_used_when_its_offer_goes():
    old = Device(rewards=[once("Pot", "POT", valid_days=9)])
    win(old), use(old)
    old.shop["rewards"].append(once("Cup", "POT"))
    win(new := second_phone(old)), move(old, new)
    old.shop["rewards"] = []
    assert {state for _, state in held(new)} == {"used"}


def test_a_repeatable_ticket_that_was_used_there_stays_used_when_its_offer_goes():
    old = Device(rewards=[once("Pot", "POT", repeat="always", valid_days=9)])
    win(old)
    old.shop["rewards"] = [once("Pot", "POT", valid_days=9), once("Cup", "POT")]
    win(new := second_phone(old), "03-02"), use(new)
    move(new, on(old, "03-02"))
    old.shop["rewards"] = []
    assert {state for _, state in held(old)} == {"used"}


def test_clearing_the_first_day_spares_the_ticket_of_a_second_run():
    device = Device(rewards=[once("Pot", "POT")])
    win(device), use(device)
    device.shop["rewards"] = [once("Pot", "POT", start="2026-06-01")]
    win(device, "06-01")
    device.shop["rewards"] = [once("Pot", "POT")]
    assert held(device) == [("Pot", "valid"), ("Pot", "used")]


def test_a_reward_is_never_taken_for_the_stamp_card():
    device = Device(rewards=[once("Tea")], stamps=offer("", message="Tea", kind="stamps", days=5))
    win(device)
    device.shop["rewards"] = []
    assert held(device) == [("Tea", "withdrawn")]


@pytest.mark.parametrize(
    ("before", "after", "state"),
    [
        ([once("Pot", "A")], [once("Cup", "A")], "valid"),
        ([once("Pot", "A")], [once("Pot", "B")], "withdrawn"),
        ([once("Pot", "A")], [once("Pot")], "valid"),
        ([once("Pot")], [once("Pot", "A")], "valid"),
        ([once("Pot")], [once("Cup")], "withdrawn"),
        ([once("Pot", "A"), once("Cup", "A")], [once("Cup", "A")], "withdrawn"),
        ([once("Pot", "A"), once("Cup", "A")], [once("Pot", "B"), once("Cup", "A")], "valid"),
    ],
)
def test_without_an_id_the_code_counts_or_else_the_words(before, after, state):
    device = Device(rewards=before)
    win(device)
    device.shop["rewards"] = after
    assert held(device) == [("Pot", state)]


def test_a_calendars_equal_prizes_are_each_won_once_while_ids_are_added():
    days = ["2026-03-01", "2026-03-02"]
    device = Device(rewards=[once("Scone", start=day, until=day, valid_days=5) for day in days])
    assert [win(device, day) for day in days] == [["Scone"], ["Scone"]]
    for reward in device.shop["rewards"]:
        reward["own_id"] = reward["start"]
    assert (win(device), held(device)) == ([], [("Scone", "valid")] * 2)


def test_a_ticket_that_has_ended_stays_ended_when_its_offer_is_run_again():
    device = Device(rewards=[once("Pot", "POT")])
    win(device)
    device.shop["rewards"][0]["until"] = "2026-03-10"
    assert held(device, "03-11") == [("Pot", "expired")]
    device.shop["rewards"][0] |= {"start": "2026-09-01", "until": "2026-09-30"}
    assert win(device, "09-01") == ["Pot"]
    assert held(device) == [("Pot", "valid"), ("Pot", "expired")]


def test_an_id_that_was_written_after_the_code_became_shared_keeps_the_win():
    device = Device(rewards=[once("Pot", "POT")])
    win(device)
    device.shop["rewards"].append(once("Cup", "POT"))
    written = Promotion.from_page_data(device.shop).rewards[0].key.name
    device.shop["rewards"][0] = once("Big pot", "NEW", own_id=written)
    assert (held(device), win(device)) == ([("Pot", "valid")], ["Cup"])
