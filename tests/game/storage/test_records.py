"""Tests of a saved game of format 1, and of shops that share an origin."""

from tests.fixtures import released
from tests.support.playing import Device, stamp_card, teas

STAMPS = stamp_card(5)


def holding(name="storage-v1", **changes):
    device = Device("2026-12-25", stamps=STAMPS, **changes)
    device.shop["decks"] = {"teas": teas(["Assam", "Chai", *"CDEF"])}
    device.storage = released(name)
    return device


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
