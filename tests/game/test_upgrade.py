"""Tests that the records and links of each released format open whole, from frozen dumps."""

import json
from pathlib import Path

import pytest

from game.storage.parsers import packed, unpacked
from tests.fixtures import released
from tests.support.built_shops import phones, publish, reward
from tests.support.customer import held, move, on, use, win

FIXTURES = Path(__file__).parents[1] / "fixtures"
TEN = reward("Ten off", code="TEN", repeat="daily")
# Each history is of random play and edits under a released version, with what that then showed.
HISTORIES = [
    json.loads(line)
    for path in sorted(FIXTURES.glob("histories/*.jsonl"))
    for line in path.read_text().splitlines()
]


def card(days):
    return reward("A free cup", "[stamps]", code="FREE", days=days)


def holding(name, toml, day="2026-12-22"):
    (phone,) = phones(toml, day=day)
    phone.storage = released(name)
    return phone


def valid(tab):
    return sorted([t.words.message, t.words.code] for t in tab.tickets if t.state == "valid")


def codes(phone):
    return [(ticket.words.code, ticket.state) for ticket in phone.open().tickets]


@pytest.mark.parametrize("history", HISTORIES, ids=range(len(HISTORIES)))
def test_a_customer_has_what_the_old_version_showed(history):
    (phone,) = phones(history["shop"], day=history["day"])
    phone.storage = dict(history["storage"])
    tab = phone.open()
    assert (valid(tab), tab.stamps) == (history["valid"], history["stamps"])
    tab.take(history["link"])
    upgraded = dict(phone.storage)
    assert (valid(phone.open()), phone.storage) == (history["valid"], upgraded)
    assert [prize for prize in win(phone) if prize != "Card"] == history["next_prizes"]


@pytest.mark.parametrize("name", ["dump-v2", "dump-v3", "dump-v4"])
@pytest.mark.parametrize("id", [None, "my-own"])
def test_tickets_stamps_and_limits_keep_their_meaning(name, id):
    phone = holding(name, reward("Ten off", code="TEN", repeat="daily", id=id) + card(2))
    assert codes(phone)[:2] == [("TEN", "valid"), ("FREE", "valid")]
    assert phone.open().stamps == ["2026-12-22"]
    tab = phone.open(mode="solo")
    tab.do("new_game"), tab.win()
    assert tab.prizes == []
    publish(card(2), phone)
    assert codes(on(phone, "12-23"))[-1] == ("TEN", "withdrawn")


@pytest.mark.parametrize("name", ["link-v3.txt", "link-v4.txt"])
def test_a_link_opens_whole_once_its_offer_is_listed(name):
    (phone,), address = phones(card(2), day="2026-12-22"), (FIXTURES / name).read_text()
    assert move(address, phone)[1]["UNLISTED"] == 1
    publish(reward("Ten off", code="TEN", repeat="daily", id="my-own") + card(2), phone)
    assert (move(address, phone)[0], phone.open().stamps) == (True, ["2026-12-22"])
    assert codes(phone)[:2] == [("TEN", "valid"), ("FREE", "valid")]


def test_a_link_of_format_2_opens_whole():
    address = (FIXTURES / "link-v2.txt").read_text()
    pot = reward("Pot", code="POT", repeat="never", stars=3)
    (phone,) = phones(pot + TEN + card(2), day="2026-03-03")
    # The link was made with the codes themselves as the offers' names.
    for offer in [*phone.shop["rewards"], phone.shop["stamps"]]:
        offer["former_names"].append(offer["code"])
    assert move(address, phone) == (True, {})
    assert codes(phone) == [("TEN", "valid"), ("FREE", "valid"), ("POT", "used")]
    tab = phone.open()
    assert (tab.stamps, tab.results.best("solo", 6)["moves"].value) == (["2026-03-03"], 6)
    assert win(phone, "03-04")[0] == "Ten off"


def test_format_1s_reward_and_full_card_become_tickets_once():
    phone = holding("dump-91fdfbe", reward("Ten", code="TEN", valid_days=2) + card(3), "2026-12-25")
    assert codes(phone) == codes(on(phone, "12-26")) == [("FREE", "valid"), ("TEN", "valid")]
    assert phone.open().stamps == []
    use(phone)
    assert sorted(codes(on(phone, "12-27"))) == [("FREE", "used"), ("TEN", "expired")]


def test_format_1s_reward_is_no_ticket_for_a_later_offer_with_its_code():
    teapot = {"message": "Teapot", "code": "TEN", "stars": 3}
    visitor = holding("dump-91fdfbe", "")
    visitor.open()
    publish(reward(**teapot), visitor)
    absentee = holding("dump-91fdfbe", reward(**teapot, start="2030-01-01"))
    assert held(visitor, "2030-01-02") == held(absentee, "2030-01-02") == []


def test_a_win_in_a_tab_of_the_old_version_is_kept_and_revives_nothing():
    phone = holding("dump-v4", TEN + card(2))
    use(phone)
    publish(reward("Ten off", code="NEW", repeat="daily", id="new") + card(2), phone)
    journal = unpacked(json.loads(phone.storage["tea-memory:journal"])["data"])
    row = next(row for row in journal["won"] if row[0].startswith("daily"))
    row[2].append(1), row[3].append([30]), journal["stamped"].append(1)
    phone.storage["tea-memory:journal"] = json.dumps({"version": 1, "data": packed(journal)})
    (ticket,) = [
        each
        for each in on(phone, "12-23").open().tickets
        if each.words.code == "TEN" and not each.used
    ]
    assert ([str(win.day) for win in ticket.wins], ticket.state) == (["2026-12-23"], "valid")
    assert phone.open().stamps == ["2026-12-22", "2026-12-23"]
