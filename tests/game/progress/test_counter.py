"""Tests of the counter's top ten, and the link that takes a guest's win to their own phone."""

from datetime import date
from pathlib import Path

import pytest

from game.play.transfer import TransferNotice, pack_win
from game.progress.counter import CounterLog, TopTenEntry
from game.rewards.promotion import Promotion
from game.upgrade.counter import upgrade_counter_day
from tests.support.playing import Device, offer, stamp_card

DAY = date(2026, 12, 1)


def from_the_counter(phone, seed=1):
    guest = Device(phone.day, seed, **phone.shop).open()
    guest.win()
    return pack_win(guest.player)


def test_the_top_ten_is_by_moves_and_then_time_and_starts_afresh_each_day():
    log = CounterLog({}, "leaf")
    for number in range(12):
        log.add_to_top_ten(
            DAY, TopTenEntry(20 - number // 2, 1000 * (number % 2), f"g{number}", f" P{number} ")
        )
    log.add_to_top_ten(DAY, TopTenEntry(15, 0, "tie", "A very long name indeed"))
    stored = dict(log.records.changes)
    names = [entry.name for entry in CounterLog(stored, "leaf").on(DAY).top]
    assert (names[:3], len(names)) == (["P10", "A very long ", "P11"], 10)
    last = log.on(DAY).top[-1]
    assert not log.has_room_for(DAY, last)
    log.remove(DAY, "tie")
    assert [entry.name for entry in log.on(DAY).top] == [names[0], *names[2:], "P3"]
    assert CounterLog(stored, "leaf").on(date(2026, 12, 2)) == (0, 0, {}, [], {})
    assert list(stored) == ["tea-memory@leaf#counter:days"]


def test_the_ticket_and_the_stamp_arrive_once():
    phone = Device(rewards=[offer("TEN")], stamps=stamp_card(5))
    link, tab = from_the_counter(phone), phone.open()
    assert [tab.take(link).added for _ in range(2)] == [True, False]
    assert (len(tab.tickets), tab.stamps, tab.results.best("solo", 6)) == (1, [phone.day], {})
    assert len(link) < 300


@pytest.mark.parametrize("is_used", [False, True])
def test_a_once_only_prize_is_neither_given_again_nor_renewed(is_used):
    phone = Device(rewards=[offer("POT", repeat="never", valid_days=2)], stamps=stamp_card(5))
    tab = phone.open()
    tab.win()
    if is_used:
        tab.use(tab.tickets[0])
    phone.day = "2026-03-09"
    tab = phone.open()
    arrival = tab.take(from_the_counter(phone))
    assert [ticket.state for ticket in tab.tickets] == ["used" if is_used else "expired"]
    assert (arrival.notices, len(tab.stamps)) == (
        {TransferNotice.HAD_BEFORE: [(date(2026, 3, 1), "POT")]},
        2,
    )


def test_a_daily_prize_comes_once_a_day():
    phone = Device(rewards=[offer("DAY", repeat="daily")])
    tab = phone.open()
    tab.take(from_the_counter(phone, 1))
    tab.use(tab.tickets[0])
    tab.take(from_the_counter(phone, 2))
    tab.win()
    assert [ticket.state for ticket in tab.tickets] == ["used"]


def test_a_stored_day_opens_whole():
    text = (Path(__file__).parents[2] / "fixtures/counter-v1.txt").read_text()
    log = CounterLog({"tea-memory@#counter:day": text}, "https://shop.example/")
    upgrade_counter_day(log.records, "", Promotion([], 6))
    assert log.on(DAY) == (3, 2, {"A pot": 2}, [TopTenEntry(9, 31_000, "a1b2c3", "Maya")], {})


def test_a_prize_that_was_won_earlier_on_the_same_day_is_refused_once_it_is_used():
    phone = Device(rewards=[offer("POT", repeat="never")])
    tab, link = phone.open(), from_the_counter(phone)
    assert [tab.take(link).notices for _ in range(2)] == [{}, {}]
    tab.use(tab.tickets[0])
    assert tab.take(link).notices == {TransferNotice.HAD_BEFORE: [(phone.today, "POT")]}


def test_a_scan_before_the_phone_has_the_offer_works_once_it_has():
    rewards = [offer("CUP", repeat="never", where="counter", prize_file="f")]
    (guest := Device(where="counter", rewards=rewards).open()).win()
    link, phone = pack_win(guest.player), Device(seed=1)
    assert list(phone.open().take(link).notices) == [TransferNotice.UNLISTED]
    phone.shop["rewards"] = rewards
    assert (phone.open().take(link).notices, len(phone.open().tickets)) == ({}, 1)
