"""Tests of the upgrade from version 3, whose own code plays the earlier visits."""

import importlib
import subprocess
import sys
from random import Random

import pytest

from game.play.transfer import pack_win
from game.rewards.promotion import Promotion
from tests.support.customer import held, move, win
from tests.support.playing import Device, offer, stamp_card
from tests.support.shop_files import read
from tools.browsers import REPO


@pytest.fixture(scope="module")
def open_version_3(tmp_path_factory):
    """Returns a function that opens a tab of release 933b8c5 on a device."""
    folder = tmp_path_factory.mktemp("released")
    support = "tests/support/playing.py"
    archive = subprocess.check_output(["git", "archive", "933b8c5", "game", support], cwd=REPO)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    (folder / "game").rename(folder / "game_3")
    source = (folder / support).read_text().replace("from game.", "from game_3.")
    (folder / "playing_3.py").write_text(source)
    sys.path.append(str(folder))
    playing = importlib.import_module("playing_3")
    sys.path.remove(str(folder))

    def open_tab(device):
        old = playing.Device(device.day, device.rng.random())
        old.storage, old.shop = device.storage, device.shop
        return old.open()

    return open_tab


def once(message, code="", **changes):
    return offer(code, **{"message": message, "repeat": "never"} | changes)


def test_a_match_by_limits_is_made_once_and_then_the_rule_applies(open_version_3):
    device = Device(rewards=[once("Cake")])
    open_version_3(device).win()
    device.shop["rewards"] = [once("Big cake")]
    assert (held(device), win(device)) == ([("Cake", "valid")], [])
    device.shop["rewards"] = [once("Big cake", stars=2)]
    assert (held(device), win(device)) == ([("Cake", "valid")], [])
    device.shop["rewards"] = [once("Sticker")]
    assert (held(device), win(device)) == ([("Cake", "withdrawn")], ["Sticker"])


def test_a_win_with_no_offer_at_the_upgrade_is_not_matched_later(open_version_3):
    device = Device(rewards=[once("Cake")])
    open_version_3(device).win()
    device.shop["rewards"] = []
    device.open()
    device.shop["rewards"] = [once("Sticker")]
    assert held(device) == [("Cake", "withdrawn")]


def test_the_rule_comes_before_the_limits(open_version_3):
    device = Device(rewards=[once("Teapot", stars=3), once("Biscuit", stars=2)])
    open_version_3(device).win(misses=8)
    device.shop["rewards"] = [once("Teapot", stars=2), once("Biscuit", stars=1)]
    assert (win(device, misses=30), win(device)) == ([], ["Teapot"])


@pytest.mark.parametrize("writer", ["version 3", "this version"])
def test_an_id_that_an_editor_wrote_keeps_the_win_through_any_edit(open_version_3, writer):
    device = Device(rewards=[once("Cake")])
    tab = open_version_3(device)
    tab.win()
    current = Promotion.from_page_data(device.shop)
    written = (tab.wallet.promotion if writer == "version 3" else current).rewards[0].key.name
    device.shop["rewards"] = [once("Tart", "TART", stars=3, own_id=written)]
    assert (held(device), win(device)) == ([("Cake", "valid")], [])


def test_a_link_of_version_3_is_matched_too(open_version_3):
    old = Device(rewards=[once("Cake")])
    (tab := open_version_3(old)).win()
    new = Device(rewards=[once("Big cake")])
    assert (move(tab.link, new), held(new)) == ((True, {"REWORDED": 1}), [("Big cake", "valid")])
    assert win(new) == []


def test_a_rollback_and_return_loses_nothing(open_version_3):
    device = Device(rewards=[once("Pot", "POT"), once("Cup")], stamps=stamp_card(9))
    win(device)
    device.shop["rewards"][0]["own_id"] = "pot"
    device.open()
    device.day = "2026-03-02"
    (tab := open_version_3(device)).win()
    assert tab.prizes == ["Cup"]
    device.shop["rewards"][0] = once("Big pot", "NEW", own_id="pot")
    assert (held(device), win(device)) == ([("Cup", "valid"), ("Pot", "valid")], [])
    assert device.open().stamps == ["2026-03-01", "2026-03-02"]


def random_offer(rng):
    return offer(
        rng.choice(["", "", "A", "B"]),
        message=rng.choice(["Pot", "Cup", "Bun", "Tin"]),
        within_moves=rng.choice([None, 2, 3]),
        within_seconds=rng.choice([None, None, 60]),
        repeat=rng.choice(["never", "daily", "always"]),
        start=rng.choice(["", "", "2026-02-01", "2026-03-02"]),
    )


@pytest.mark.parametrize("seed", range(4))
def test_no_ticket_loses_the_offer_that_version_3_finds(open_version_3, seed):
    rng, found = Random(seed), 0
    for _ in range(50):
        device = Device(pairs=2, rewards=[random_offer(rng) for _ in range(3)])
        for device.day in ("2026-03-01", "2026-03-02"):
            open_version_3(device).win(rng.randrange(3))
            index, edited = rng.randrange(3), random_offer(rng)
            kept = rng.choice([("id", "code"), ("message", "wording"), ("within_moves", "repeat")])
            edited |= {key: device.shop["rewards"][index][key] for key in kept}
            device.shop["rewards"][index] = edited
        before = [each.id for each in open_version_3(device).tickets if each.offer]
        after = [each for each in device.open().tickets if each.offer]
        assert all(any(each.has(id) for each in after) for id in before)
        found += len(before)
    assert found > 30


def test_two_tickets_of_version_3_stay_two_though_one_is_taken_for_the_other(open_version_3):
    device = Device(rewards=[once("Teapot", stars=3), once("Biscuit", stars=2)])
    (tab := open_version_3(device)).win(misses=8)
    tab.use(tab.tickets[0])
    open_version_3(device).win()
    device.shop["rewards"] = [once("Teapot", stars=2)]
    assert held(device) == held(device) == [("Teapot", "valid"), ("Biscuit", "used")]


def test_version_3_never_hands_out_a_counters_prize_but_takes_its_ticket(open_version_3, tmp_path):
    toml = '[[reward]]\nmessage = "Cup"\nwhere = "counter"\n[[reward]]\nmessage = "Ten off"'
    rewards = read(tmp_path, toml).page["rewards"]
    (guest := Device(where="counter", rewards=rewards).open()).win()
    (old := open_version_3(Device(seed=1, rewards=rewards))).win()
    assert (guest.prizes, old.prizes) == (["Cup"], ["Ten off"])
    old.take(pack_win(guest.player))
    assert sorted(t.words.message for t in old.tickets if t.state == "valid") == ["Cup", "Ten off"]
