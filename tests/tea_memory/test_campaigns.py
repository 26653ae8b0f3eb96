"""The builder's checks of campaigns, what it publishes of them, and the upgrade of a calendar."""

from datetime import date

import pytest

from game.play.calendar import doors
from tea_memory.cli.load_shop import read_shop, site_of
from tea_memory.cli.main import main
from tea_memory.site.announcement import Announcement, usual_campaign
from tests.support.built_shops import page_of, phones, publish, reward
from tests.support.campaigns import ADVENT, OLD_CALENDAR, STANDING, TEAS, VALENTINE, campaign
from tests.support.customer import held, win
from tests.support.shop_files import error_lines

URL = 'url = "https://a.example/"\n'


def read_on(folder, toml, day="2027-01-01"):
    (folder / "shop.toml").write_text(toml)
    return read_shop(folder, date.fromisoformat(day))


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ('id = "advent"\n', "", 1, "this campaign has no id"),
        ("until = 2027-12-04\n", "", 1, "give the campaign’s last day"),
        ("until = 2027-12-04\n", "until = 2026-12-04\n", 4, "before its first day"),
        ("until = 2027-12-04\n", "until = 2099-12-04\n", 4, "1100 days at most"),
        ('"snow"', '"snowy"', 6, 'Did you mean "snow"?'),
        ('tea = "H"', 'tea = "Hojicha"', 7, 'you have no tea "Hojicha"'),
        ('"cup", code', '"cups", code', 7, 'no prize with the id "cups"'),
        ('{ tea = "A" }', '{ tea = "A", code = "X" }', 7, "the code X has no prize"),
        ('{ tea = "A" }', '"A"', 7, "list them as in doors = ["),
        ("valid_days = 7", "until = 2027-12-04", 17, "It has its campaign’s days"),
        ("valid_days = 7", "per_day = 20", 17, "only the counter can count"),
    ],
)
def test_a_mistake_is_named_on_its_line(tmp_path, old, new, line, words):
    (error,) = error_lines(tmp_path, ADVENT.replace(old, new).replace("2027-", "2090-") + TEAS)
    assert (f"line {line}:" in error, words in error) == (True, True), error


def test_the_limit_counts_each_campaign_by_itself(tmp_path):
    def calendar(year, count):
        listed = ", ".join(['{ prize = "cup" }'] * count)
        return campaign(f"c{year}", f"{year}-01-01", f"{year}-03-01", f"doors = [{listed}]")

    assert len(read_on(tmp_path, calendar(2028, 50) + calendar(2029, 50) + STANDING).offers) == 101
    assert "over the limit of 50" in error_lines(tmp_path, calendar(2090, 51))[0]


@pytest.mark.parametrize(
    ("toml", "words"),
    [
        (reward("Day", id="a") + reward("Fast", id="b", within_seconds=30), "since “Day” takes"),
        (VALENTINE + VALENTINE.replace('"valentine"', '"b"'), "a new player cannot win this"),
        (ADVENT + TEAS + "until = 2027-06-01\n", "H is out of season on 1 December 2027"),
        (ADVENT.replace("until = 2027-12-04", "until = 2027-12-03") + TEAS, "never open: 1"),
        (
            ADVENT.replace('{ tea = "A" }', '{ tea = "A", day = 2027-12-02 }') + TEAS,
            "already has a door",
        ),
        (VALENTINE.replace("Valentine’s", "Love2"), "shows as “… week”"),
        (STANDING + VALENTINE + 'terms = "Quote TEN"', "another offer’s code"),
        (reward("Web", id="a", where="online") + STANDING, "since “Web” takes"),
    ],
)
def test_warnings(tmp_path, toml, words):
    assert words in " ".join(read_on(tmp_path, toml).warnings)


def test_a_campaign_may_stand_before_a_standing_offer_for_a_while(tmp_path):
    assert read_on(tmp_path, STANDING + VALENTINE + TEAS, "2027-02-10").warnings == []


def test_a_finished_campaign_is_silent_and_leaves_a_year_after_its_last_ticket(tmp_path):
    toml = ADVENT.replace('"H"', '"Gone"') + TEAS
    kept, dropped = (read_on(tmp_path, toml, day) for day in ("2028-12-09", "2028-12-10"))
    assert (kept.warnings, len(kept.page["rewards"]), len(kept.page["campaigns"])) == ([], 3, 1)
    assert (dropped.page["rewards"], "campaigns" in dropped.page) == ([], False)


def test_a_shop_downloads_only_its_own_looks_and_has_a_poster_for_each_campaign(tmp_path):
    site = site_of(read_on(tmp_path, URL + STANDING + VALENTINE))
    loader = site["memory-game.js"].decode()
    assert ("data-look=hearts" in loader, "data-look=snow" in loader) == (True, False)
    assert b"Valentine" not in site["poster.html"]
    assert "8 to 14 February" in site["poster-valentine.html"].decode()


def test_an_announcement_follows_its_campaign_and_hides_codes_and_teas(tmp_path):
    shop = read_on(tmp_path, URL + STANDING + VALENTINE + ADVENT + TEAS)

    def announced(day):
        found = Announcement(shop, day, usual_campaign(shop, day))
        return found.title, found.dates, found.look, [line.prize for line in found.lines]

    assert announced(date(2027, 1, 1)) == ("", "", "", ["A tenth off"])
    assert announced(date(2027, 2, 9))[1:] == ("8 to 14 February", "hearts", ["Two for one"])
    assert announced(date(2027, 12, 1)) == ("Advent", "1 to 4 December", "snow", ["A cup of tea"])


def test_an_old_calendar_is_a_campaign_and_written_down_it_keeps_tickets_and_ticks(tmp_path):
    (phone,) = phones(STANDING + OLD_CALENDAR)
    won = [win(phone, f"2027-12-0{day}") for day in (1, 3, 5)]
    assert won == [["A cup of H"], ["A tenth off"], ["A cup of H"]]

    def state():
        listed = doors(phone.open().player, phone.today)
        return held(phone), [(door.day, door.state, door.tea["name"]) for door in listed]

    before, offers = state(), phone.shop["rewards"]
    (tmp_path / "shop.toml").write_text(STANDING + OLD_CALENDAR)
    main(["check", "--fix", str(tmp_path)])
    fixed = (tmp_path / "shop.toml").read_text()
    assert (fixed.count("[[reward]]"), fixed.count("[[campaign.reward]]")) == (1, 2)
    assert ("# Day 5" in fixed, "featured_on = [2027-06-01]" in fixed) == (True, True)
    assert page_of(fixed)["rewards"] == offers
    publish(fixed, phone)
    phone.shop["id"] = ""
    assert (state(), win(phone)) == (before, ["A tenth off"])
