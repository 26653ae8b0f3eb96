"""Tests of offers in shop.toml, and what the build makes of them."""

import io
import re
from datetime import date

import pytest
from PIL import Image

from tea_memory.cli.load_shop import read_shop, site_of
from tea_memory.cli.main import main
from tests.support.customer import win
from tests.support.playing import Device
from tests.support.shop_files import COUNTER_KEYS, TWO_TEAS, error_lines, read

SPELLINGS = (
    *("2027-12-24", "2027/12/24", "20271224", "24/12/2027", "12/24/2027", "24.12.2027"),
    *("24 December 2027", "Dec 24, 2027", "Friday 24th Dec. 2027", "24 décembre 2027"),
    *("2027年12月24日", "２０２７－１２－２４"),
)


@pytest.mark.parametrize("quote", ["", '"'])
@pytest.mark.parametrize("written", SPELLINGS)
def test_a_day_in_any_spelling_with_one_meaning(folder, written, quote):
    shop = read(folder, f"[reward]\nuntil = {quote}{written}{quote}  # the last")
    assert shop.page["rewards"][0]["until"] == "2027-12-24"


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("until = 03/04/2027", "2027-03-04 for 4 March 2027 or 2027-04-03 for 3 April 2027"),
        ("until = 2027-02-30", "not a day of the calendar"),
        ("until = 1-24 December 2027", "not a day of the calendar"),
        ("until = 24/12/27", "its whole year"),
        ("until = 2027-12-24T18:00:00", "whole days"),
        ("until = 2027-01-01\nfrom = 2027-01-02", "before the offer begins"),
        ("stars = 4", "from 1 to 3"),
        ('repeat = "weekly"', "always, daily, never"),
    ],
)
@pytest.mark.parametrize("heading", ["[reward]", "[[reward]]"])
def test_an_error_in_an_offer(folder, heading, line, fix):
    (message,) = error_lines(folder, f"{heading}\n{line}")
    assert message.startswith("FILE, line 2: ")
    assert fix in message


@pytest.mark.parametrize(
    ("tiers", "warning"),
    [
        (["until = 2020-01-01"], "ended on 1 January 2020"),
        (["within_moves = 8"], "almost nobody"),
        (["within_moves = 5"], "cannot be found"),
        (['code = "A"', "stars = 3"], "cannot win this"),
        (["within_moves = 12", "stars = 3"], "cannot win this"),
        (["until = 2099-01-01", "from = 2099-01-02", "stars = 3"], "cannot win this"),
        (["until = 2099-01-01", "stars = 3"], None),
        (['repeat = "daily"\ncode = "A"', "stars = 3"], "a new player cannot win this"),
        (["stars = 3", "stars = 2"], None),
    ],
)
def test_warnings(folder, tiers, warning):
    limited = (tier if "repeat" in tier else f'{tier}\nrepeat = "always"' for tier in tiers)
    found = read(folder, "".join(f"[[reward]]\n{tier}\n" for tier in limited)).warnings
    assert [warning in each for each in found] == [True] * bool(warning)


def test_the_line_above_the_board_has_no_code(folder):
    toml = '[reward]\nmessage = "A free pot with POT, or CUP"\ncode = "POT"\n[stamps]\ncode = "CUP"'
    assert read(folder, toml).page["rewards"][0]["teaser"] == "A free … with …, or …"


def test_a_code_that_is_one_of_our_own_words_leaves_them_whole(folder):
    assert read(folder, '[reward]\ncode = "A"').page["rewards"][0]["teaser"] == "A reward"


def test_a_shops_own_words_for_an_unnamed_offer_show_no_code(folder):
    toml = '[reward]\ncode = "TEN"\n[text]\noffer_unnamed = "Use TEN"'
    assert read(folder, toml).page["rewards"][0]["teaser"] == "Use …"


def test_build_prints_the_timetable(folder, capsys):
    read(
        folder,
        '[reward]\nmessage = "Tea"\ncode = "T"\nstars = 3\nuntil = 2099-12-24\nvalid_days = 14',
    )
    main(["build", str(folder), "--out", str(folder / "site")])
    line = '"Tea" (code T): for a win in 12 moves or fewer, until the end of 24 December 2099'
    line += ", once a day"
    assert f"{line}. A ticket lasts 14 days" in capsys.readouterr().out


def test_sizes_limit_the_boards_and_the_first_is_the_default(folder):
    page = read(folder, 'sizes = ["medium", "2x2"]').page
    assert (page["pairs"], page["sizes"]) == (8, [8, 2])
    assert "not among your sizes" in error_lines(folder, 'sizes = ["easy"]\nsize = "hard"')[0]


def test_a_url_brings_the_tags_the_picture_and_the_poster(folder):
    assert "poster.html" not in site_of(read(folder, ""))
    site = site_of(read(folder, 'name = "A \\"<b>"\nurl = "https://shop.example/tea"'))
    tags = dict(re.findall(r'property="og:(\S+)" content="(.*?)"', site["index.html"].decode()))
    assert (tags["title"], tags["url"]) == ("A &quot;&lt;b&gt;", "https://shop.example/tea/")
    assert Image.open(io.BytesIO(site[tags["image"].removeprefix(tags["url"])])).size == (1200, 630)
    assert b"<b>A" not in site["poster.html"]
    assert not re.search(rb"poster\.html|share\.png", site["sw.js"] + site["memory-game.js"])
    assert not any(b"preview.js" in body or b"?show=" in body for body in site.values())


@pytest.mark.parametrize("name", ["logo.svg", "logo.png"])
def test_the_icon_is_made_from_the_logo(folder, name):
    (folder / "logo.svg").write_text(
        '<svg viewBox="0 0 4 2"><path d="M0 0h4v2H0z" fill="red"/></svg>'
    )
    Image.new("RGB", (800, 400), "red").save(folder / "logo.png")
    (folder / "shop.toml").write_text(f'logo = "{name}"')
    (data,) = (body for path, body in site_of(read_shop(folder)).items() if "icon-512" in path)
    icon = Image.open(io.BytesIO(data)).convert("RGB")
    assert icon.getpixel((100, 256)) == pytest.approx((255, 0, 0), abs=6)
    assert icon.getpixel((256, 100)) == (246, 239, 225)


def one_day(day, more=""):
    when = f"2090-12-{day:02}"
    return f'[[reward]]\nmessage = "Prize {day}"\nfrom = {when}\nuntil = {when}\n{more}\n'


def poster_of(folder, toml):
    (folder / "shop.toml").write_text(f'url = "https://shop.example"\n{toml}', "utf-8")
    page = site_of(read_shop(folder, date(2090, 11, 1)))["poster.html"].decode()
    return [re.sub("<.*?>", "|", line).strip("|") for line in re.findall("<li>(.*?)</li>", page)]


def test_the_poster_is_true_for_any_number_of_offers(folder):
    advent = "".join(map(one_day, range(1, 25)))
    heading, first = poster_of(folder, advent)[:2]
    assert (heading, first) == (
        "Calendar||A new prize every day, 1 to 24 December",
        "Prize 1||Win a game",
    )
    assert poster_of(folder, one_day(1)) == ["Prize 1||On 1 December. Win a game"]
    lines = poster_of(folder, "".join(map(one_day, range(1, 20, 2))))
    assert (lines[0], lines[-1]) == ("Calendar||1 to 19 December", "More prizes in the game: 7")


@pytest.mark.parametrize(
    ("toml", "warning"),
    [
        ('[reward]\nmessage = "A FREE pot"\ncode = "FREE"', "print it as “A … pot”"),
        ("[reward]\nwithin_seconds = 60", "some players cannot hurry"),
        ("[reward]\nwithin_seconds = 6\n[stamps]", "almost nobody"),
        ("[[reward]]\nwithin_seconds = 60\n[[reward]]", None),
        ('[[reward]]\nrepeat = "always"\n[[reward]]\nwithin_seconds = 60', "cannot win this"),
        ('min_size = "hard"', "earns nothing"),
        (f'{TWO_TEAS}[[tea]]\nname = "C"\nuntil = 2090-01-01', "from 2 January 2090, only 2"),
    ],
)
def test_warnings_of_codes_clocks_and_tea_dates(folder, toml, warning):
    assert [warning in each for each in read(folder, toml).warnings] == [True] * bool(warning)


def test_the_smallest_board_that_earns_is_the_usual_one_unless_the_shop_says(folder):
    assert read(folder, "").page["earning_pairs"] == 6
    assert read(folder, 'size = "medium"\nmin_size = "usual"').page["earning_pairs"] == 8
    assert read(folder, f'min_size = "easy"\n{TWO_TEAS}').page["earning_pairs"] == 2


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        ("/a", "/a?utm_source=game&x=a%20b"),
        ("/a?v=1%2C2#top?", "/a?v=1%2C2&utm_source=game&x=a%20b#top?"),
        ("/a?utm_source=own", "/a?utm_source=own&x=a%20b"),
    ],
)
def test_tags_keep_a_links_own_query_and_fragment(folder, link, expected):
    line = f'link = "https://s.example{link}"\n'
    toml = f"[reward]\n{line}[signup]\n{line}{TWO_TEAS}{line}"
    plain, page = (
        read(folder, top + toml).page for top in ("", 'link_tags = "?utm_source=game&x=a b"\n')
    )
    links = {
        part["link"] for part in (page["rewards"][0], page["signup"], page["decks"]["teas"][1])
    }
    assert links == {f"https://s.example{expected}"}
    assert page["rewards"][0]["text_hash"] == plain["rewards"][0]["text_hash"]
    assert "names and values" in error_lines(folder, 'link_tags = "game"')[0]


PLACED = """url = "https://shop.example/"
[[reward]]
message = "Cup"
where = "Counter"
until = 2090-01-01
[[reward]]
message = "Ten off"
where = "online"
repeat = "always"
"""


def test_each_place_gives_its_own_prize_and_the_poster_lists_the_online_one(folder):
    shop = read(folder, COUNTER_KEYS + PLACED)
    prizes = [win(Device(where=where, **shop.page)) for where in ("online", "counter")]
    assert (prizes, shop.warnings) == ([["Ten off"], ["Cup"]], [])
    poster = site_of(shop)["poster.html"].decode()
    assert ("Ten off" in poster, ">Cup<" in poster) == (True, False)


def test_a_reward_that_both_places_hide_gets_the_warning(folder):
    shop = read(
        folder,
        COUNTER_KEYS + PLACED.replace("until = 2090-01-01", "") + '[[reward]]\nmessage = "Bun"',
    )
    assert ["cannot win this" in warning for warning in shop.warnings] == [True]


def test_a_days_prize_names_its_tea_in_each_language_or_else_warns(folder):
    message = 'message = { en = "A cup of {tea}", fr = "Une tasse de {tea}" }'
    days = "".join(
        f"[[reward]]\n{message}\nfrom = 2090-12-0{n}\nuntil = 2090-12-0{n}\n" for n in (1, 2, 3)
    )
    teas = """[[tea]]\nname = { en = "Mint", fr = "Menthe" }\nfeatured_on = 2090-12-01
        [[tea]]\nname = "Assam"\nfeatured_on = 2090-12-02"""
    shop = read(folder, f'languages = ["en", "fr"]\n{days}{teas}')
    english, french = ([each["teaser"] for each in p["rewards"]] for p in shop.pages.values())
    assert english == ["A cup of Mint", "A cup of Assam", "A cup of tea"]
    assert french == ["Une tasse de Menthe", "Une tasse de Assam", "Une tasse de thé"]
    assert ["no tea can be named" in each for each in shop.warnings] == [True]
    assert len({each["text_hash"] for each in shop.page["rewards"]}) == 3


def test_on_the_counter_its_own_prize_comes_first(folder):
    toml = """[[reward]]\nmessage = "Pot"\nstars = 3
        [[reward]]\nmessage = "Ten off"\nrepeat = "never"
        [[reward]]\nmessage = "Cup"\nwhere = "counter"\nrepeat = "never"
        [[reward]]\nmessage = "Bun"\nwhere = "counter\""""
    shop = read(folder, COUNTER_KEYS + toml)
    prizes = [win(Device(where="counter", **shop.page), misses=misses) for misses in (0, 20)]
    assert prizes == [["Cup"], ["Cup"]]
    assert ["reward 4" in each and "cannot win" in each for each in shop.warnings] == [True]
