"""Tests of a saved game of format 1, and of shops that share an origin."""

from pathlib import Path

import pytest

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


def test_adding_an_id_costs_nothing():
    device = holding()
    device.open(mode="solo").win()
    device.shop["id"] = "one"
    tab = device.open(mode="two")
    assert (len(tab.stamps), tab.game.flips) == (3, [0, 1, 1, 2, 0])
    assert tab.results.tally("computer_master", 6) == (1, 4, 2)


@pytest.mark.parametrize("other", ["/b/", "https://other.example/a/"])
def test_two_shops_with_no_id_keep_apart_and_take_no_link_from_each_other(other):
    device = Device(stamps=stamp_card(5))
    for day in range(1, 5):
        device.day = f"2026-03-0{day}"
        (tab := device.open("/a/")).win()
    device.shop["stamps"] = stamp_card(3)
    assert (device.open(other).tickets, device.open(other).take(tab.link)) == ([], None)
    assert len(device.open("/a/").stamps) == 4


@pytest.mark.parametrize("order", [("/a/", "/b/"), ("/b/", "/a/")])
def test_stamps_that_two_shops_shared_go_to_the_first_alone(order):
    device = holding("dump-v4")
    device.storage["tea-memory:folders"] = '{"version":1,"data":["/a/","/b/"]}'
    stamps = {folder: device.open(folder).stamps for folder in order}
    assert stamps == {"/a/": ["2026-12-22"], "/b/": []}
    assert device.open("/b/").results.best("solo", 2)


@pytest.mark.parametrize(
    ("shop", "opens"), [({}, True), ({"id": "x"}, False), ({"id": "x", "had_no_id": True}, True)]
)
def test_an_old_link_with_no_id_opens_only_where_there_has_been_none(shop, opens):
    link = (Path(__file__).parents[2] / "fixtures/link-v4.txt").read_text()
    assert bool(Device("2026-12-22", **shop).open().take(link)) == opens


def test_a_new_shop_takes_nothing_from_one_without_an_id_in_another_folder():
    device = Device(stamps=STAMPS)
    device.open("/one/").win()
    device.shop["id"] = "two"
    assert device.open("/two/").stamps == []
    device.shop["id"] = "one"
    assert device.open("/one/").stamps == ["2026-03-01"]
