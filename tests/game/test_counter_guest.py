"""What a guest's win at the counter comes to."""

from game.play.counter import link_for_guest, prepare_guest, record_guest_win
from game.play.transfer import TransferResult
from game.progress.counter import CounterLog, TopTenEntry
from tests.support.playing import Device, offer, stamp_card

PAGE = "https://shop.example/"


def test_a_win_is_counted_and_may_be_named_while_the_top_ten_has_room() -> None:
    device, log = Device(rewards=[offer("POT", message="A pot")]), CounterLog({}, "")
    tab = device.open()
    tab.win()
    assert record_guest_win(log, tab.session, device.now) == (6, 0, tab.deal.id, "")
    for number in range(10):
        log.add_to_top_ten(device.today, TopTenEntry(6, 0, str(number), "Maya"))
    assert record_guest_win(log, tab.session, device.now) is None
    assert (log.on(device.today).wins, log.on(device.today).prizes) == (2, {"A pot": 2})


def test_a_guest_gets_a_link_only_with_something_to_take() -> None:
    device = Device(rewards=[offer("POT")])
    guest = device.open()
    assert link_for_guest(guest.player, PAGE, device.now) is None
    guest.win()
    link = link_for_guest(guest.player, PAGE, device.now)
    assert link.startswith(f"{PAGE}#")
    assert Device(**device.shop).open().take(link).added


def test_a_guest_plays_on_a_board_that_earns() -> None:
    guest = Device(where="counter", rewards=[offer("POT")], earning_pairs=8).open()
    prepare_guest(guest.player, CounterLog({}, ""), guest.device.today)
    guest.do("new_game")
    guest.win()
    assert (guest.game.pairs, guest.prizes) == (8, ["POT"])


def scan(phone: Device, **shop) -> TransferResult:
    counter = Device(phone.day, seed=1, where="counter", **shop)
    (guest := counter.open()).win()
    return phone.open().take(link_for_guest(guest.player, PAGE, counter.now))


def test_a_scan_that_only_renews_a_ticket_says_so() -> None:
    rewards = [offer("CUP", repeat="daily", valid_days=7)]
    phone = Device(rewards=rewards)
    assert not scan(phone, rewards=rewards).has_renewed_a_ticket
    phone.day = "2026-03-02"
    assert scan(phone, rewards=rewards).has_renewed_a_ticket
    assert not scan(phone, rewards=rewards).has_renewed_a_ticket


def test_a_scan_mentions_a_stamp_only_while_the_shop_has_a_card() -> None:
    assert scan(Device(stamps=stamp_card(5)), stamps=stamp_card(5)).has_new_stamp
    assert not scan(Device(), stamps=stamp_card(5)).has_new_stamp
