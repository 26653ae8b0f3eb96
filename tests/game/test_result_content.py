"""What the result of a finished game shows."""

import pytest

from game.play.result import ResultContent, WinNotice, result_content, result_to_share
from tests.support.playing import Device, calendar, offer, stamp_card


def after_a_win(device: Device, misses: int = 0) -> ResultContent:
    tab = device.open()
    tab.win(misses)
    return result_content(tab.player, tab.session, device.now, lambda key, **_: key)


def test_a_shop_with_no_offers_shows_only_the_win_and_its_signup() -> None:
    signup = {"message": "Join us", "link": "https://shop.example/join"}
    content = after_a_win(Device(signup=signup))
    assert (content.tickets, content.signup) == ([], signup)
    assert not (content.has_rewards_button or content.needs_lasting_storage or content.stamp_card)


def test_a_near_miss_names_the_offer_and_its_board() -> None:
    missed, pairs = after_a_win(Device(rewards=[offer("TEN", within_moves=6)]), misses=1).near_miss
    assert (missed.teaser, pairs) == ("TEN", 6)


def test_a_board_that_is_too_small_shows_the_size_in_place_of_the_stamp_card() -> None:
    content = after_a_win(Device(stamps=stamp_card(5), earning_pairs=8))
    assert (content.pairs_needed, content.stamp_card) == (8, None)


def test_the_win_that_fills_a_stamp_card_names_its_prize_once() -> None:
    device = Device(stamps=stamp_card(2))
    content = after_a_win(device)
    assert content.stamp_card[1] == 1
    assert content.has_rewards_button and content.needs_lasting_storage
    device.day = "2026-03-02"
    full = after_a_win(device)
    assert (full.stamp_card, full.tickets[0].is_card, full.reason.words) == (
        None,
        True,
        "tomorrow_card",
    )


def test_two_tickets_leave_no_room_for_the_stamp_card() -> None:
    assert after_a_win(Device(rewards=[offer("TEN")], stamps=stamp_card(1))).stamp_card is None


def test_a_win_that_renews_an_unused_ticket_says_so() -> None:
    device = Device(rewards=[offer("TEN", repeat="daily")])
    assert after_a_win(device).notice is None
    device.day = "2026-03-02"
    assert after_a_win(device).notice is WinNotice.RENEWED
    assert after_a_win(device).notice is None


def test_the_renewal_is_not_mentioned_once_the_ticket_is_used() -> None:
    device = Device(rewards=[offer("TEN")])
    after_a_win(device)
    (tab := device.open()).win()
    tab.use(tab.tickets[0])
    assert result_content(tab.player, tab.session, device.now, lambda key: key).notice is None


@pytest.mark.parametrize(
    ("repeat", "card", "notice"),
    [
        ("daily", None, WinNotice.CLOCK_SET_BACK),
        ("daily", stamp_card(5), WinNotice.CLOCK_SET_BACK),
        ("never", stamp_card(5), WinNotice.NO_STAMP),
        ("always", stamp_card(5), WinNotice.NO_STAMP),
        ("never", None, None),
    ],
)
def test_a_win_after_the_clock_was_set_back_says_what_that_cost(repeat, card, notice) -> None:
    device = Device("2026-03-05", rewards=[offer("TEN", repeat=repeat)], stamps=card)
    assert after_a_win(device).notice is None
    device.day = "2026-03-04"
    assert after_a_win(device).notice is notice


def test_a_shop_with_only_a_stamp_card_says_that_the_clock_cost_the_stamp() -> None:
    device = Device("2026-03-05", stamps=stamp_card(5))
    assert after_a_win(device).notice is None
    device.day = "2026-03-04"
    assert after_a_win(device).notice is WinNotice.NO_STAMP
    device.shop["stamps"] = None
    assert after_a_win(device).notice is None


def test_the_first_attempt_at_the_puzzle_is_shared_even_during_practice() -> None:
    solo, daily = Device().open(), Device().open(mode="daily")
    solo.win()
    assert (
        result_to_share(solo.player, solo.session)
        is result_to_share(daily.player, daily.session)
        is None
    )
    daily.win()
    first = daily.deal.id
    daily.do("new_game")
    shared = result_to_share(daily.player, daily.session)
    assert (shared.deal.id, shared.is_replay) == (first, False)


def test_practice_is_shared_as_a_replay_if_the_first_attempt_was_abandoned() -> None:
    tab = Device().open(mode="daily")
    tab.turn(0)
    tab.do("new_game")
    tab.win()
    assert result_to_share(tab.player, tab.session)[:2] == (tab.deal, True)


def test_a_near_miss_goes_when_its_offer_has_ended() -> None:
    device = Device(rewards=[offer("TEN", within_moves=6, until="2026-03-01")])
    (tab := device.open()).win(misses=1)
    device.day = "2026-03-02"
    assert result_content(tab.player, tab.session, device.now, lambda key: key).near_miss is None


def test_a_day_with_no_door_still_leads_to_the_calendar() -> None:
    days = ["2026-02-27", "2026-02-28", "2026-03-02"]
    device = Device("2026-03-01", campaigns=calendar(days))
    door = after_a_win(device).door
    assert (str(door.day), door.state) == ("2026-02-28", "door_past")
