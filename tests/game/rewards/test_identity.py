"""Tests of which offer a win belongs to, and how long its ticket lasts, after a shop's edits."""

from datetime import date, timedelta
from random import Random

import pytest

from tests.support.built_shops import page_of, phones, publish, reward
from tests.support.customer import held, last_days, move, on, use, win


def once(message, id="pot", **keys):
    return reward(message, id=id, **{"repeat": "never"} | keys)


def test_easing_two_tiers_leaves_each_win_with_its_own():
    old, new = phones(once("Teapot", stars=3) + once("Biscuit", "b", stars=2), 2)
    assert win(old, misses=8) == ["Biscuit"]
    publish(once("Teapot", stars=2) + once("Biscuit", "b", stars=1), old, new)
    move(old, new)
    assert (win(old, misses=30), held(new)) == ([], [("Biscuit", "valid")])
    assert win(old, misses=8) == ["Teapot"]


def test_with_its_id_all_else_can_change_and_with_another_it_is_another_offer():
    (phone,) = phones(once("Pot", code="A"))
    win(phone)
    publish(once("Cup", code="B", stars=1), phone)
    assert (win(phone), held(phone)) == ([], [("Pot", "valid")])
    publish(once("Pot", "other", code="A"), phone)
    assert (held(phone), win(phone)) == ([("Pot", "withdrawn")], ["Pot"])


@pytest.mark.parametrize(
    ("before", "after", "state"),
    [
        ({"code": "A"}, {"message": "Cup", "code": "A"}, "valid"),
        ({"code": "A"}, {"message": "Pot", "code": "B"}, "withdrawn"),
        ({}, {"message": "Pot", "stars": 2}, "valid"),
        ({}, {"message": "Cup"}, "withdrawn"),
    ],
)
def test_a_missing_id_is_derived_from_the_code_or_else_the_words(before, after, state):
    (phone,) = phones(reward("Pot", **before))
    win(phone)
    publish(reward(**after), phone)
    assert held(phone) == [("Pot", state)]


def test_equal_offers_get_different_ids():
    page = page_of(reward("Scone") * 3 + reward("Scone", "[stamps]"))
    assert len({offer["id"] for offer in [*page["rewards"], page["stamps"]]}) == 4


def test_the_stamp_card_is_the_same_card_through_any_edit():
    (phone,) = phones(reward("Cup", "[stamps]", id="a", days=1))
    win(phone)
    publish(reward("Pot", "[stamps]", id="b", days=2, code="NEW"), phone)
    assert held(phone) == [("Cup", "valid")]


@pytest.mark.parametrize("seed", range(25))
def test_linked_phones_hold_a_once_only_prize_just_when_one_phone_would(seed):
    rng, (alone, first, second) = Random(seed), phones("", 3)
    repeats = [*rng.choices(["always", "daily", "never"], k=rng.randrange(1, 4)), "never"]
    for number, repeat in enumerate(repeats, 2):
        start = rng.choice([None, None, f"2026-03-0{rng.randrange(1, number + 1)}"])
        publish(once("Pot", repeat=repeat, start=start), alone, first, second)
        is_last = number > len(repeats)
        for phone in (alone, second if is_last else first):
            if win(phone, f"03-0{number}") and not is_last:
                use(phone)
    move(first, second)
    assert held(second).count(("Pot", "valid")) == held(alone).count(("Pot", "valid"))


@pytest.mark.parametrize("repeat", ["always", "daily"])
@pytest.mark.parametrize("day", ["03-01", "03-02"])
def test_a_once_only_offer_that_was_made_repeatable_gives_a_new_ticket(repeat, day):
    (phone,) = phones(once("Pot"))
    win(phone), use(phone)
    publish(once("Pot", repeat=repeat), phone)
    prizes = win(phone, day)
    publish(once("Pot"), phone)
    assert bool(prizes) == ((repeat, day) != ("daily", "03-01"))
    assert held(phone) == [("Pot", "valid")] * len(prizes) + [("Pot", "used")]


def test_clearing_the_first_day_spares_the_ticket_of_a_second_run():
    (phone,) = phones(once("Pot"))
    win(phone), use(phone)
    publish(once("Pot", start="2026-06-01"), phone)
    win(phone, "06-01")
    publish(once("Pot"), phone)
    assert held(phone) == [("Pot", "valid"), ("Pot", "used")]


def test_a_ticket_that_has_ended_stays_ended_when_its_offer_is_run_again():
    (phone,) = phones(once("Pot"))
    win(phone)
    publish(once("Pot", until="2026-03-10"), phone)
    assert held(phone, "03-11") == [("Pot", "expired")]
    publish(once("Pot", start="2026-09-01", until="2026-09-30"), phone)
    assert (win(phone, "09-01"), held(phone)) == (["Pot"], [("Pot", "valid"), ("Pot", "expired")])


def test_a_ticket_never_ends_before_a_day_that_it_has_shown():
    (phone,) = phones(once("Pot"), day="2026-02-01")
    win(phone)
    shown = []
    for day in (15, 28, 20):
        publish(once("Pot", until=f"2026-02-{day}"), phone)
        shown += last_days(phone)
    assert shown == ["02-15", "02-28", "02-28"]


def test_removing_the_last_day_revives_a_ticket_whenever_its_phone_visits():
    early, late = phones(once("Pot", until="2026-03-10"), 2)
    win(early), win(late)
    publish(once("Pot"), early, late)
    held(early, "03-05")
    assert held(early, "03-20") == held(late, "03-20") == [("Pot", "valid")]


@pytest.mark.parametrize("seed", range(25))
def test_a_ticket_lasts_as_its_offer_says_or_as_it_has_shown(seed):
    """One phone sees each edit on a random day, and the other sees only some."""
    rng, first = Random(seed), date(2026, 3, 1)
    devices = phones(once("Pot"), 2)
    shown = [[], []]
    for device in devices:
        win(device)
    for _ in range(5):
        until = rng.choice([None, first + timedelta(rng.randrange(30))])
        valid_days = rng.choice([None, None, rng.randrange(1, 30)])
        publish(once("Pot", until=until and str(until), valid_days=valid_days), *devices)
        says = first + timedelta(valid_days - 1) if valid_days else until
        for device, days in list(zip(devices, shown, strict=True))[: rng.randrange(1, 3)]:
            (ticket,) = on(device, str(first + timedelta(rng.randrange(40)))).open().tickets
            days += [says] if says else []
            assert ticket.last_day == (max(days) if says else None)
            assert (ticket.state == "valid") == (device.today <= (ticket.last_day or date.max))
