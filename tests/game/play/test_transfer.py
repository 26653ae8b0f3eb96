"""Tests of the link that transfers rewards to another phone."""

import pytest
from hypothesis import given

from game.play import transfer
from game.play.transfer import MAX_LINK
from game.storage.parsers import packed, unpacked
from tests.support.customer import held, last_days, move, on, use, win
from tests.support.playing import Device, offer, stamp_card
from tests.support.strategies import ANY_JSON

POT = {"stars": 3, "valid_days": 14}


def two_phones(**shop):
    """Two devices that share one shop."""
    old, new = Device(**shop), Device(seed=1)
    new.shop = old.shop
    return old, new


def test_a_link_merges_and_does_nothing_the_second_time():
    old, new = two_phones(rewards=[offer("POT", stars=3), offer("TEN")], stamps=stamp_card(4))
    win(old, "03-01", misses=1), win(old, "03-02", misses=2), win(new, "03-03", misses=9)
    assert move(old, new) == (True, {})
    tab = new.open()
    assert (len(tab.stamps), tab.results.best("solo", 6)["moves"].value) == (3, 7)
    assert held(new) == [("TEN", "valid"), ("POT", "valid")]
    before = dict(new.storage)
    assert (move(old, new), new.storage) == ((False, {}), before)


def test_a_never_offer_that_was_run_again_is_two_tickets():
    old, new = two_phones(rewards=[offer("POT", repeat="never", **POT)])
    win(old, "12-05"), use(old)
    old.shop["rewards"][0]["start"] = "2027-02-01"
    win(old, "2027-02-03")
    move(old, on(new, "2027-02-03"))
    assert held(new) == [("POT", "valid"), ("POT", "used")]


def test_a_never_offer_stays_closed_after_many_other_tickets():
    old, new = two_phones(rewards=[offer("POT", repeat="never", **POT), offer("TEN")])
    for day in range(1, 26):
        win(old, f"03-{day:02}"), use(old)
    move(old, on(new, "03-25"))
    assert win(new) == ["TEN"]


def test_a_used_card_stays_used_after_many_other_tickets():
    old, new = two_phones(stamps=stamp_card(2))
    win(old, "03-01"), win(old, "03-02")
    move(old, on(new, "03-02")), use(new)
    old.shop["rewards"] = [offer("TEN")]
    for new.minute in range(12):
        win(new), use(new)
    assert move(old, new) == (False, {})
    assert {state for _, state in held(new)} == {"used"}


@pytest.mark.parametrize("repeat", ["daily", "always"])
def test_using_yesterdays_ticket_there_spares_todays_here(repeat):
    old, new = two_phones(rewards=[offer("POT", repeat=repeat)])
    win(old), move(old, new), use(old), win(new, "03-02")
    move(old, new)
    assert held(new) == [("POT", "valid"), ("POT", "used")]


def test_a_daily_reward_won_on_two_phones_is_used_once_and_that_is_said():
    old, new = two_phones(rewards=[offer("A", repeat="daily")])
    win(old), win(new), use(old)
    assert (move(old, new), held(new)) == ((True, {"USED_THERE": 1}), [("A", "used")])


def test_a_reworded_ticket_is_announced_and_keeps_its_last_day():
    old, new = two_phones(rewards=[offer("POT", **POT)])
    win(old)
    old.shop["rewards"] = [offer("POT", message="New", stars=3, valid_days=2)]
    assert move(old, on(new, "03-09")) == (True, {"REWORDED": 1})
    assert (held(new), last_days(new)) == ([("New", "valid")], ["03-14"])
    move(new, old)
    assert held(old) == [("POT", "valid")]


def test_a_ticket_arrives_once_its_offer_is_known():
    old, new = Device(rewards=[offer("POT", **POT)]), Device()
    win(old)
    assert (move(old, new), held(new)) == ((True, {"UNLISTED": 1}), [])
    assert (move(old, new), new.open().results.best("solo", 6) != {}) == (
        (False, {"UNLISTED": 1}),
        True,
    )
    new.shop = old.shop
    assert (move(old, new), held(new)) == ((True, {}), [("POT", "valid")])


def test_a_ticket_arrives_once_the_clock_is_right():
    old, new = two_phones(rewards=[offer("POT", **POT)], stamps=stamp_card(5))
    win(old, "03-09")
    assert move(old, new)[1] == {"EARLY": 1, "EARLY_STAMPS": 1}
    assert (held(new), new.open().stamps) == ([], [])
    assert (move(old, on(new, "03-09")), held(new)) == ((True, {}), [("POT", "valid")])


def test_75_tickets_all_arrive():
    old, new = two_phones(stamps=stamp_card(1), pairs=2)
    for number in range(75):
        win(old, f"{1 + number // 25:02}-{1 + number % 25:02}")
    assert (move(old, on(new, "03-25")), held(new)) == ((True, {}), [("FREE", "valid")] * 75)


def test_two_phones_that_fill_one_card_get_one_ticket():
    old, new = two_phones(stamps=stamp_card(3))
    win(old, "03-01"), win(old, "03-02")
    move(old, on(new, "03-02"))
    win(new, "03-03"), win(old, "03-04")
    move(old, new)
    assert (held(new), len(new.open().stamps)) == ([("FREE", "valid")], 1)


def test_a_full_card_whose_stamps_were_used_there_goes_and_that_is_said():
    old, new = two_phones(stamps=stamp_card(3))
    win(old, "03-01"), win(old, "03-02")
    move(old, on(new, "03-02"))
    win(old, "03-03"), use(old), win(new, "03-04")
    assert move(old, new) == (True, {"CARD_USED_THERE": 1})
    assert (held(new), new.open().stamps) == ([("FREE", "used")], ["2026-03-04"])


def test_a_link_has_no_words_and_cannot_bring_any_or_an_impossible_record():
    old, new = Device(rewards=[offer("GOLD", id="x")]), Device(rewards=[offer("TEN")])
    win(old)
    data = unpacked(old.open().link)
    assert "GOLD" not in str(data)
    data["words"] = {data["won"][0][2]: ["Gold", "GOLD", "", "", ""]}
    data["bests"] = [["solo", 6, {"moves": {"value": 1, "day": "2026-03-01"}}]]
    move(packed(data), new)
    assert (held(new), new.open().results.best("solo", 6)) == ([], {})


def forged(**data):
    return packed({"version": 5, "shop": ""} | data)


@pytest.mark.parametrize(
    "link",
    ["", "é", forged()[:-8], forged(shop="other"), forged(x=" " * 10**6), "A" * (MAX_LINK + 1)],
    ids=range(6),
)
def test_a_damaged_foreign_or_huge_link_is_refused(link):
    assert move(link, Device()) is None


@pytest.mark.parametrize("version", [1, 2, 5])
@given(ANY_JSON, ANY_JSON)
def test_no_link_takes_anything_away(version, value, other):
    device = Device(rewards=[offer("POT")], stamps=stamp_card(5))
    win(device)
    key = ["POT", False, value, other, "x"]
    rows = [value, ["x", "POT", value, other, "", ""], ["solo", value, other]]
    rows += [["x", key, [value], [other]], ["x", [10**30], [[value, other]]]]
    rows.append(["x", "POT", "y", "never", value, [1], [other]])
    data = dict.fromkeys(("tickets", "won", "used", "bests"), rows)
    move(
        forged(version=version, stamps=[value], simon=value, wrong_clock_days=other, **data), device
    )
    assert (held(device)[0], device.open().stamps) == (("POT", "valid"), ["2026-03-01"])


MAILERS = [
    lambda link: f"{link}?utm_source=gazette",
    lambda link: f"{link}&utm_source=gazette#top",
    lambda link: link.replace("move=", "move%3D"),
    lambda link: link.replace("move=", "move%253d").replace("#", "%23"),
    lambda link: link.replace("-", "%2D").replace("_", "%5F"),
    lambda link: f"{link[:60]}%0D%0A{link[60:]}",
    lambda link: f"A free cup\nLast day: 3 March\n<{link}>.\nSent from my phone",
    lambda link: f"{link}\nSent from my phone",
]


@pytest.mark.parametrize("mailer", MAILERS)
def test_a_kept_ticket_survives_a_mailer_and_restores_that_ticket_and_the_stamps(mailer):
    offers = {"rewards": [offer("ONCE", repeat="never"), offer("TEN")], "stamps": stamp_card(9)}
    phone, cleared = Device(**offers), Device("2026-03-09", **offers)
    for day in ("03-01", "03-02", "03-03"):
        win(phone, day)
    tab = phone.open()
    packed = transfer.pack_ticket(tab.player, tab.tickets[0], phone.today)
    link = mailer(transfer.link_to("https://shop.example/club?id=3", packed))
    assert transfer.has_link(link)
    assert cleared.open().take(link).added
    assert (held(cleared), cleared.open().stamps) == ([("TEN", "valid")], tab.stamps)
