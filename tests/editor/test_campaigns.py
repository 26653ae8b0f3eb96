"""The editor's edits of campaigns, and what it hands out about them."""

import csv
import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from editor.model import routes
from editor.model.drafts.labels import describe_edit
from editor.model.publish.changes import changes
from editor.model.share import codes, social
from editor.model.share.staff_sheet import staff_sheet
from editor.model.shop import campaigns, edits, unfinished
from editor.model.shop.read_config import config_of
from editor.model.shop.year import dated_items
from tea_memory.site.announcement import Announcement
from tests.support.built_shops import reward
from tests.support.campaigns import ADVENT, OLD_CALENDAR, STANDING, TEAS, VALENTINE, campaign
from tests.support.drafts import checked, read_draft, source_of

TOP = 'url = "https://a.example/"\nlink_tags = "utm_source=game"\n'
SHOP = source_of(TOP + STANDING + ADVENT + VALENTINE + TEAS)
ROOT = Path(__file__).parents[2]


def test_run_again_has_new_days_and_ids_and_waits_for_new_codes():
    source = campaigns.with_run_again(SHOP, 0, date(2028, 1, 5), "ab")
    places = list(campaigns.unfinished_codes(source.document, 2))
    assert [(e.place, e.message) for e in checked(source)[1].errors] == [
        (place, "give the new code.") for place in places
    ]
    for number, place in enumerate(places):
        source = unfinished.with_typed(source, place, f"NEW{number}")
    shop, problems = checked(source)
    again = [each for each in shop.offers if each.campaign == "advent-2028-ab"]
    assert [(str(each.start), *each.words[:2]) for each in again] == [
        ("2028-12-01", "A cup of H", "NEW0"),
        ("2028-12-02", "A cup of G", "NEW1"),
        ("2028-12-04", "A cup of tea", "NEW0"),
    ]
    assert (problems.errors, len({each.id for each in shop.offers})) == ([], len(shop.offers))
    assert [each.what for each in changes(SHOP, source)] == [
        "New: the campaign “Advent”, from 1 December 2028"
    ]


def test_all_doors_move_with_the_first_day():
    source = unfinished.with_typed(SHOP, ("campaign", 0, "from"), date(2027, 11, 29))
    days = [door.day[5:] for door in config_of(source).campaign[0].doors]
    assert days == ["11-29", "11-30", "12-01", "12-02"]


def test_a_new_calendar_is_filled_and_a_removed_prize_leaves_its_doors():
    source = campaigns.with_new_campaign(source_of(TEAS), "Spring days", True, "ab")
    assert len(checked(source)[1].errors) == 2
    days = {("campaign", 0, "from"): date(2027, 3, 1), ("campaign", 0, "until"): date(2027, 3, 3)}
    source = unfinished.with_new_prize(edits.with_values(source, days), 0, "cup")
    assert (
        unfinished.without_blank_items(source, source_of(""), None).document.listed(
            "campaign", 0, "reward"
        )
        == []
    )
    source = unfinished.with_typed(source, ("campaign", 0, "reward", 0, "message"), "Cup")
    source = campaigns.with_doors_filled(source, 0, "tea", ["A", "B"])
    source = campaigns.with_doors_filled(source, 0, "prize", ["cup"])
    shop, problems = checked(source)
    assert (problems, [each.id[-2:] for each in shop.offers]) == ([], ["01", "02", "03"])
    source = edits.without_item(source, ("campaign", 0, "reward", 0))
    assert source.document.get(("campaign", 0, "doors")) == [{"tea": tea} for tea in "ABA"]


@pytest.mark.parametrize(
    "prizes",
    [
        '# The first\n[[campaign.reward]]\nid = "a"\n[[campaign.reward]]\nid = "b"\n',
        '# The first\nreward = [{ id = "a" }, { id = "b" }]\n',
    ],
)
def test_prizes_are_edited_however_they_are_written(prizes):
    source = source_of(f'[[campaign]]\nid = "x"\n[[campaign]]\nid = "y"\n{prizes}{TEAS}')
    source = campaigns.with_prize_moved_up(source, 1, 1)
    changed = {("campaign", 1, "title"): "T", ("campaign", 1, "reward", 1, "code"): "C"}
    document = edits.with_values(source, changed).document
    listed = [{"id": "b"}, {"id": "a", "code": "C"}]
    assert document.data["campaign"] == [{"id": "x"}, {"id": "y", "title": "T", "reward": listed}]
    assert "# The first" in document.text


def test_a_door_keeps_its_tea_through_a_new_name():
    source = edits.with_values(SHOP, {("tea", 7, "id"): "eighth"})
    shop, problems = checked(edits.with_values(source, {("tea", 7, "name"): "Hojicha"}))
    assert (problems.errors, shop.offers[0].words.message) == ([], "A cup of Hojicha")


@pytest.mark.parametrize(
    ("place", "value", "href", "words"),
    [
        (("campaign", 1, "look"), "snow", "1/look", "Valentine’s week, look"),
        (("campaign", 1, "reward", 0, "code"), "X", "1/prizes/0/code", "“Two for one”, code"),
        (("campaign", 0, "doors", 2, "tea"), "B", "0/doors/doors.2.tea", "Advent, door 3"),
    ],
)
def test_each_place_has_a_screen_and_a_name(place, value, href, words):
    location = routes.location_of(place)
    assert (location.href, routes.parse(location.href)) == (f"#offers/campaigns/{href}", location)
    assert describe_edit(SHOP, edits.with_values(SHOP, {place: value})).startswith(words)


def test_opening_an_old_calendar_changes_nothing_for_customers():
    old = source_of(OLD_CALENDAR)
    opened = edits.upgraded(old)
    assert (opened.document.listed("reward"), edits.upgraded(opened)) == ([], opened)
    assert checked(opened)[0].offers == checked(old)[0].offers


def test_an_old_drafts_spare_prize_joins_its_calendar():
    stored = json.loads((ROOT / "tests/fixtures/draft-v4.txt").read_text())
    stored["source"]["text"], stored["spare_prizes"] = OLD_CALENDAR, [{"message": "Scone"}]
    source = read_draft(json.dumps(stored)).snapshot.source
    assert config_of(source).campaign[0].reward[-1].message == "Scone"
    assert "Scone" not in [offer.teaser for offer in checked(source)[0].offers]


def test_the_year_lists_campaigns_and_a_yearly_teas_next_season():
    source = source_of(
        f"{SHOP.document.text}from = 2026-04-01\nuntil = 2026-05-31\nyearly = true\n"
    )
    items = dated_items(source.document, config_of(source), date(2027, 3, 1))
    assert [(each.name, each.when, each.is_over(date(2027, 3, 1))) for each in items] == [
        ("Valentine’s week", "8 to 14 February 2027", True),
        ("H", "1 April to 31 May 2027", False),
        ("Advent", "1 to 4 December 2027", False),
    ]


def test_what_is_shared_has_the_campaigns_prize_days_and_tag():
    shop, _ = checked(SHOP)
    announcement = Announcement(shop, date(2027, 1, 1), shop.campaigns[1])
    picture = social.picture_svg(announcement, social.TALL)
    for made in (picture, social.caption(announcement), social.email_text(announcement)):
        assert all(words in made for words in ("Valentine’s week", "8 to 14 February", "Two for"))
        assert not any(words in made for words in ("Scan", "A tenth off", "LOVE2"))
    assert "utm_source=email&utm_campaign=valentine" in social.email_text(announcement)
    assert social.subject_line(announcement) == "Valentine’s week · Play and win: Two for one"


def test_codes_to_create_have_days_and_limits_and_stay_text():
    odd = reward("=1+1", code="007", repeat="never", id="a") + reward("Ü", code="DEC10", id="b")
    shop, _ = checked(source_of(odd + ADVENT + VALENTINE + TEAS))
    file = codes.as_csv(codes.codes_to_create(shop.offers, date(2027, 3, 1)))
    assert list(csv.reader(file.decode("utf-8-sig").splitlines()))[1:] == [
        ["'007", "'=1+1", "", "", "Once for each customer"],
        ["'DEC10", "Ü", "", "", "Once a day for each customer"],
        [
            "CUP27",
            "A cup of H, and 1 more",
            "2027-12-01",
            "2027-12-10",
            "2 times for each customer",
        ],
        ["DOOR2", "A cup of G", "2027-12-02", "2027-12-08", "Once for each customer"],
    ]


def test_the_staff_sheet_leads_with_what_is_valid_and_drops_what_has_expired():
    template = (ROOT / "editor/staff.html").read_text()
    now, _, coming = staff_sheet(template, checked(SHOP)[0], date(2027, 2, 15)).partition("to come")
    assert ("TEN" in now, "CUP27" in now, "LOVE2" in now + coming) == (True, False, False)
    assert "Last day: 10 December 2027." in coming


@pytest.mark.parametrize(
    ("first", "last", "expected"),
    [("2027-01-01", "2027-12-31", "2028-12-31"), ("2028-02-01", "2028-02-29", "2029-02-28")],
)
def test_run_again_keeps_its_dates_around_a_leap_year(first, last, expected):
    source = campaigns.with_run_again(
        source_of(campaign("c", first, last)), 0, date(2027, 1, 1), ""
    )
    assert config_of(source).campaign[1].until == expected


def test_a_removed_calendar_of_one_day_teas_stays_removed():
    days = [f"2027-12-0{number}" for number in (1, 2, 3)]
    teas = "".join(f'[[tea]]\nname = "{day}"\nfrom = {day}\nuntil = {day}\n' for day in days)
    opened = edits.upgraded(source_of(TEAS + teas))
    assert [
        len(config_of(each).campaign) for each in (opened, edits.without(opened, "campaign", 0))
    ] == [1, 0]


@pytest.mark.parametrize("days_apart", [1, 7])
def test_a_very_long_old_calendar_keeps_its_prizes_and_its_own_teas(days_apart):
    days = ", ".join(str(date(2027, 1, 1) + timedelta(days_apart * count)) for count in range(366))
    rival = '[[tea]]\nid = "Chai"\nname = "Old Chai"\n'
    prize = reward("A cup of {tea}", start="2027-01-08", until="2027-01-08")
    old = source_of(f'{prize}{rival}[[tea]]\nid = "new"\nname = "Chai"\nfeatured_on = [{days}]\n')
    for source in (old, edits.upgraded(old)):
        shop, problems = checked(source)
        assert ([each["teaser"] for each in shop.page["rewards"]], problems.errors) == (
            ["A cup of Chai"],
            [],
        )
