"""Tests of released formats, rollbacks, and shops that share an origin."""

import json

from tests.fixtures import released
from tests.support.playing import Device, stamp_card, teas

STAMPS = stamp_card(5)


def holding(name="storage-v1", **changes):
    device = Device("2026-12-25", stamps=STAMPS, **changes)
    device.shop["decks"] = {"teas": teas(["Assam", "Chai", *"CDEF"])}
    device.storage = released(name)
    return device


def test_a_rollback_finds_its_own_keys_as_they_were_and_what_it_adds_is_kept():
    device = holding()
    before = {key: device.storage[f"tea-memory:{key}"] for key in ("stamps", "reward", "game")}
    tab = device.open(mode="solo")
    tab.do("choose", "pairs", 6)
    tab.win()
    tab.do("new_game")
    tab.turn(1)
    assert {key: device.storage[f"tea-memory:{key}"] for key in before} == before
    stamps = ["2026-12-20", "2026-12-21", "2026-12-26"]
    device.storage["tea-memory:stamps"] = json.dumps({"version": 1, "data": stamps})
    tab = device.open()
    assert (tab.stamps, tab.game.flips) == (sorted([*stamps, "2026-12-25"]), [1])
    assert device.open(mode="two").game.flips == [0, 1, 1, 2, 0]


def test_the_first_releases_game_is_taken_up_once():
    device = holding()
    assert device.open().win()
    assert device.open(mode="two").session.is_fresh


def test_two_shops_with_ids_keep_apart():
    device = Device(id="one", stamps=STAMPS)
    device.open("/one/").win()
    device.shop["id"] = "two"
    assert device.open("/two/").stamps == []
    assert all(key.startswith("tea-memory@one:") for key in device.storage)


def test_adding_an_id_costs_nothing_even_across_a_rollback():
    device = holding(id="one")
    tab = device.open()
    assert (len(tab.stamps), tab.game.flips) == (2, [0, 1, 1, 2, 0])
    device.open(mode="solo").win()
    device.shop["id"], device.day = "", "2026-12-26"
    device.open(mode="solo").win()
    device.shop["id"] = "one"
    tab = device.open()
    assert tab.stamps[2:] == ["2026-12-25", "2026-12-26"]
    assert tab.results.tally("computer_master", 6) == (1, 4, 2)


def test_a_new_shop_takes_nothing_from_one_without_an_id_in_another_folder():
    device = Device(stamps=STAMPS)
    device.open("/one/").win()
    device.shop["id"] = "two"
    assert device.open("/two/").stamps == []
    device.shop["id"] = "one"
    assert device.open("/one/").stamps == ["2026-03-01"]


def test_a_later_releases_record_is_left_alone():
    newer = {f"tea-memory:{key}": '{"version":9}' for key in ("game:solo", "best:solo:6")}
    device = Device()
    device.storage |= newer
    tab = device.open()
    tab.win()
    assert tab.results.best("solo", 6)
    assert device.storage.items() >= newer.items()
