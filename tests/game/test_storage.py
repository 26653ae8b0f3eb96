"""Released formats, rollbacks, and shops that share an origin."""

import json

from tests.fixtures import released
from tests.support.playing import Device, stamp_card, teas

STAMPS = stamp_card(5)


def holding(name="storage-v1", **changes):
    device = Device("2026-12-25", stamps=STAMPS, **changes)
    device.shop["decks"] = {"teas": teas(["Assam", "Chai", *"CDEF"])}
    device.storage = released(name)
    return device


def as_the_first_release_reads(storage):
    records = {key: json.loads(text) for key, text in storage.items()}
    return {key: record["data"] for key, record in records.items() if record["version"] == 1}


def test_a_rollback_finds_all_that_was_earned_and_adds_to_it():
    device = holding()
    before = as_the_first_release_reads(device.storage)
    old_game = device.storage["tea-memory:game"]
    tab = device.open(mode="solo")
    tab.do("choose", "pairs", 6)
    tab.win()
    tab.do("new_game")
    tab.turn(1)
    seen = as_the_first_release_reads(device.storage)
    assert seen["tea-memory:stamps"] == [*before["tea-memory:stamps"], "2026-12-25"]
    assert seen["tea-memory:best:solo:6"]["moves"]["value"] == 6
    stamps = [*seen["tea-memory:stamps"], "2026-12-26"]
    device.storage["tea-memory:stamps"] = json.dumps({"version": 1, "data": stamps})
    device.storage["tea-memory:game"] = old_game
    tab = device.open()
    assert (tab.ledger.wallet.stamps, tab.game.flips) == (stamps, [0, 1, 1, 2, 0])
    assert device.open(mode="solo").game.flips == [1]


def test_two_shops_with_ids_keep_apart():
    device = Device(id="one", stamps=STAMPS)
    device.open("/one/").win()
    device.shop["id"] = "two"
    assert device.open("/two/").ledger.wallet.stamps == []
    assert all(key.startswith("tea-memory@one:") for key in device.storage)


def test_adding_an_id_costs_nothing_even_across_a_rollback():
    device = holding(id="one")
    tab = device.open()
    assert (len(tab.ledger.wallet.stamps), tab.game.flips) == (2, [0, 1, 1, 2, 0])
    device.open(mode="solo").win()
    device.shop["id"], device.day = "", "2026-12-26"
    device.open(mode="solo").win()
    device.shop["id"] = "one"
    ledger = device.open().ledger
    assert ledger.wallet.stamps[2:] == ["2026-12-25", "2026-12-26"]
    assert ledger.tally("computer_master", 6) == {"first": 1, "second": 4, "draws": 2}


def test_a_new_shop_takes_nothing_from_one_without_an_id_in_another_folder():
    device = Device(stamps=STAMPS)
    device.open("/one/").win()
    device.shop["id"] = "two"
    assert device.open("/two/").ledger.wallet.stamps == []
    device.shop["id"] = "one"
    assert device.open("/one/").ledger.wallet.stamps == ["2026-03-01"]


def test_a_later_releases_record_is_left_alone():
    newer = {f"tea-memory:{key}": '{"version":9}' for key in ("game:solo", "best:solo:6")}
    device = Device()
    device.storage |= newer
    assert device.open().win().records
    assert device.storage.items() >= newer.items()
