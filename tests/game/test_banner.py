"""What the banner above the board shows."""

from game.play.banner import BannerLine, banner_line
from game.setup.texts import Texts
from tests.support.playing import Device, offer, stamp_card, teas

KEYS = ("offer_win", "offer_stamps", "offer_in_time", "todays_tea", "todays_tea_next")
CATALOGUE = {key: key for key in KEYS} | {"too_small": "play {size}", "size_6": "Easy"}
TEXT = Texts(CATALOGUE, lambda _: "other", str)


def line(device: Device, pairs: int = 6, milliseconds: int = 0) -> BannerLine | None:
    tab = device.open()
    tab.do("choose", "pairs", pairs)
    tab.turn(0)
    tab.deal.milliseconds = milliseconds
    return banner_line(tab.player, tab.deal, device.now, TEXT)


def test_an_offer_comes_before_the_tea_of_the_day_and_that_before_the_stamp_card() -> None:
    decks = {"teas": [*teas("ABCDE"), {"id": "F", "name": "F", "featured_on": ["2026-03-01"]}]}
    card = stamp_card(5)
    assert line(Device(decks=decks, stamps=card, rewards=[offer("TEN")])) == ("TEN", "offer_win")
    assert line(Device(decks=decks, stamps=card)) == ("F", "todays_tea")
    assert line(Device(stamps=card)) == ("FREE", "offer_stamps")
    assert line(Device()) is None


def test_a_board_that_is_too_small_names_the_size_that_earns() -> None:
    assert line(Device(rewards=[offer("TEN")], earning_pairs=6), pairs=2) == ("TEN", "play Easy")
    assert line(Device(earning_pairs=6), pairs=2) is None


def test_a_timed_offer_gives_way_when_its_time_is_up() -> None:
    device = Device(rewards=[offer("FAST", within_seconds=30), offer("TEN")])
    assert line(device, milliseconds=30_999) == ("FAST", "offer_in_time")
    assert line(device, milliseconds=31_000) == ("TEN", "offer_win")


def test_a_game_from_yesterday_says_that_todays_tea_is_in_the_next() -> None:
    decks = {"teas": [*teas("ABCDEF"), {"id": "G", "name": "G", "featured_on": ["2026-03-02"]}]}
    device = Device(decks=decks, rewards=[offer("TEN")])
    (tab := device.open()).turn(0)
    device.day = "2026-03-02"
    assert banner_line(tab.player, tab.deal, device.now, TEXT) == ("G", "todays_tea_next")
