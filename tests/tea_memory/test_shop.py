"""Tests of reading and checking shop.toml."""

import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from game.pairs.rules import DEFAULT_TEAS
from tea_memory.colours import contrast
from tea_memory.toml.document import Document
from tests.support.shop_files import TWO_TEAS, error_lines, read

CLEAN = """name = "Thé d’été “茶”"
size = "2x2"
[[tea]]
name = "Earl Grey"
picture = "pictures/thé noir (1) #2%.svg"
[[tea]]
name = "شاي"  # it’s “mint”
"""


def test_every_key_is_optional(folder):
    shop = read(folder, "")
    assert [shop.page[key] for key in ("name", "pairs", "delay", "id")] == [
        "Tea Memory",
        6,
        1000,
        "",
    ]
    assert ["has no settings" in each for each in shop.warnings] == [True]
    assert tuple(tea["name"] for tea in shop.page["decks"]["teas"][:6]) == DEFAULT_TEAS
    assert len(shop.pictures) == 18
    for key in ("name", "glyph"):
        assert len({face[key] for face in shop.page["decks"]["medley"]}) == 72


def test_two_teas_are_enough(folder):
    assert read(folder, TWO_TEAS).page["pairs"] == 2


@pytest.mark.parametrize(
    "saved",
    [
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", " \xa0\n\t\u3000").replace(" = ", "\xa0=  "),
        CLEAN.replace('= "', '= " ').replace("Earl ", "Earl  "),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace("pictures/thé", "./Pictures\\\\THÉ").replace("2x2", "2×2"),
    ],
    ids=range(10),
)
def test_files_as_people_save_them_give_the_same_shop(folder, saved):
    on_a_mac = unicodedata.normalize("NFD", "pictures/thé noir (1) #2%.svg")
    (folder / "pictures/chai.svg").rename(folder / on_a_mac)
    clean = read(folder, CLEAN)
    assert clean.page["name"] == "Thé d’été “茶”"
    assert read(folder, saved).pages == clean.pages


@pytest.mark.parametrize(
    ("content", "line", "fix"),
    [
        ('\nnmae = "X"', 2, 'Did you mean "name"?'),
        ("[colors]", 1, 'Did you mean "colours"?'),
        ('[colours]\nsize = "hard"', 2, "Move it to the top"),
        ('[colours]\ncode = "TEA"', 2, "belongs under [[reward]] or [stamps]"),
        ('card_back = "green"', 1, "in hex"),
        ('logo = "chai.svg"', 1, 'Did you mean "pictures/chai.svg"?'),
        ("name = “Leaf”", 1, "curly quotes"),
        ('name = "Leaf”', 1, "curly quotes"),
        ("name = Leaf", 1, "straight quotes"),
        ('name = "A"\nname = "B"', 2, "given twice"),
        ("name = 3", 1, "must be text"),
        (f'name = "{"x" * 81}"', 1, "limit 80"),
        ('logo = "pictures\\logo.png"', 1, "forward slashes"),
        ('logo = "pictures\\tea.png"', 1, "forward slashes"),
        ('logo = "pictures/chia.svg"', 1, 'Did you mean "pictures/chai.svg"?'),
        ('logo = "pictures"', 1, "not a file"),
        ('logo = "shop.toml"', 1, "cannot be read as a picture"),
        ('logo = "../logo.png"', 1, "outside the shop's folder"),
        ('logo = "/logo.png"', 1, "outside the shop's folder"),
        ("logo = 'C:\\logo.png'", 1, "outside the shop's folder"),
        ('size = "huge"', 1, "not one of"),
        ('size = "hard"\n' + TWO_TEAS, 1, "needs 10 different cards, and the teas deck has 2"),
        ('id = "a:b"', 1, "letters, digits and hyphens"),
        ("tea = [1, 2]", 1, "double brackets"),
        ("delay = true", 1, "whole number"),
        ("games = []", 1, "at least one"),
        ('lang = "French"', 1, "language code"),
        ('embed_origins = ["https://a.example/page"]', 1, "just its start"),
        ('embed_origins = ["https://a.example;script-src"]', 1, "just its start"),
        ('embed_origins = ["https://a.example\\nX: y"]', 1, "not a web link"),
        ('[colours]\naccent = "red;}"', 2, "in hex"),
        ('[reward]\nlink = "javascript:alert(1)"', 2, "https://"),
        ('[reward]\nlink = "shop.example"', 2, "https://"),
        ('reward = "TEA"', 1, "begin each with [[reward]]"),
        ("stamps = 5", 1, "Write [stamps]"),
        ('[tea]\nname = "A"', 1, "double brackets"),
        ('[[tea]]\nname = "A"', 1, "at least two teas"),
        (TWO_TEAS + '[[tea]]\nnote = "x"', 5, "has no name"),
        (TWO_TEAS + '[[tea]]\nname = "A"', 6, "same name as tea 1"),
        (TWO_TEAS.replace('"\n', '"\npicture = "pictures/chai.svg"\n'), 6, "same picture as tea 1"),
        (TWO_TEAS + '[[tea]]\nname = "A\u200b\ufe0f"', 6, "same name as tea 1"),
        (TWO_TEAS + '[[tea]]\nname = "Ｂ"', 6, "same name as tea 2"),
        (TWO_TEAS.replace('"\n', '"\npartner = "Japan"\n'), 6, "same partner as tea 1"),
        (TWO_TEAS + 'partner = "A"', 5, "could match either"),
        (TWO_TEAS + 'partner_picture = "pictures/chai.svg"', 5, "needs a name too"),
        (TWO_TEAS * 101, 1, "limit of 200"),
        ('[text]\nmoves = "{moves}"', 2, "can use: {count}"),
        ('[text]\nwon = { one = "!" }', 2, 'need "other"'),
        ('[text]\nnew_game = { other = "!" }', 2, "must be text"),
        ('[text]\ncard_fox = "Owl"', 2, "two cards"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_error_gets_the_file_the_place_and_the_fix(folder, content, line, fix):
    (message,) = error_lines(folder, content)
    assert message.startswith(f"FILE, line {line}: ")
    assert fix in message


def test_all_errors_come_at_once_and_in_order(folder):
    content = 'name = “A”\nsise = 1\n[[tea]]\nname = "A"\nlink = "ftp://a"\n[[tea]]\nname = ""'
    assert [m.split(":")[0][-1] for m in error_lines(folder, content)] == list("1257")


def test_a_link_out_of_the_folder_is_outside_it(folder):
    (folder.parent / "other.svg").write_text("<svg/>")
    (folder / "logo.svg").symlink_to(folder.parent / "other.svg")
    assert "outside" in error_lines(folder, 'logo = "logo.svg"')[0]


def test_a_huge_file_is_refused(folder):
    assert "limit of 1 MB" in error_lines(folder, "#" * 1_000_001)[0]


def test_poor_contrast_is_a_warning_and_colours_left_out_are_made_readable(folder):
    shop = read(folder, '[colours]\nbackground = "#222"\naccent = "#334"')
    (warning,) = shop.warnings
    assert "line 3: colours accent: warning: #333344 on #222222 has poor contrast" in warning
    assert contrast(shop.colours.light.text, "#222222") > 4.5
    assert contrast(shop.colours.dark.accent, shop.colours.dark.background) > 4.5


def test_what_can_never_show_gets_a_warning(folder):
    shop = read(folder, 'games = ["simon"]\n[stamps]')
    assert "line 2: stamps: warning: this will never show" in shop.warnings[0]
    assert 'Add "teas"' in read(folder, 'decks = ["food"]\n' + TWO_TEAS).warnings[0]


def test_a_mac_screenshots_narrow_space_can_be_typed_as_a_plain_one(folder):
    (folder / "pictures/chai.svg").rename(folder / "9.41\u202fAM.svg")
    assert read(folder, 'logo = "9.41 AM.svg"').config.logo


def test_origins_are_spelt_as_browsers_spell_them(folder):
    shop = read(folder, 'embed_origins = ["HTTPS://Thé.example:443/", "http://localhost:81"]')
    assert read(folder, 'embed_origins = ["https://Süß.example"]').config.embed_origins == [
        "https://xn--s-qfa0g.example"
    ]
    assert shop.config.embed_origins == ["https://xn--th-cja.example", "http://localhost:81"]


def test_a_tea_with_a_picture_keeps_its_id_under_a_new_name(folder):
    toml = '[[tea]]\nname = "A"\npicture = "pictures/chai.svg"\n[[tea]]\nname = "B"'
    before, after = (
        read(folder, t).page["decks"]["teas"][0] for t in (toml, toml.replace("A", "Z"))
    )
    assert (after["id"], after["name"]) == (before["id"], "Z")


def test_teas_that_can_be_told_apart_are_not_refused(folder):
    for name, edge in (("a", "red"), ("b", "blue")):
        photo = Image.new("RGB", (900, 300), edge)
        photo.paste("green", (200, 0, 700, 300))
        photo.save(folder / f"{name}.png")
    toml = '[[tea]]\nname = "T2"\npicture = "a.png"\n[[tea]]\nname = "T²"\npicture = "b.png"'
    assert "warning: the same picture" in read(folder, toml).warnings[0]


def test_the_first_releases_shop_file_opens_whole(folder):
    shop = read(folder, (Path(__file__).parents[1] / "fixtures/shop-v1.toml").read_bytes())
    page, (reward,) = shop.page, shop.page["rewards"]
    assert (page["pairs"], len(shop.pictures), page["stamps"]["stamps"]) == (8, 8, 5)
    assert (reward["code"], reward["within_moves"], shop.warnings) == ("STEEP10", 14, [])


def test_a_file_in_windows_1252_is_read_with_a_warning(folder):
    shop = read(folder, 'name = "Thé d’été"'.encode("cp1252"))
    assert (shop.page["name"], "UTF-8" in shop.warnings[0]) == ("Thé d’été", True)


def test_featured_teas_that_fill_the_board_get_a_warning(folder):
    featured = TWO_TEAS.replace('"\n', '"\nfeatured = true\n')
    (warning,) = read(folder, f'size = "2x2"\n{featured}[[tea]]\nname = "C"').warnings
    assert "fill the board" in warning


@given(
    st.lists(
        st.sampled_from(["Oolong", "Breakfast™", "Chai®", "Thé vert", "煎茶", "½"]), min_size=1
    )
)
def test_valid_utf_8_is_never_taken_for_anything_else(names):
    text = "".join(f'[[tea]]\nname = "{name}"\n' for name in names)
    assert Document.from_bytes(text.encode()) == Document(text)


def test_only_a_whole_index_html_ends_the_games_address(folder):
    assert (
        read(folder, 'url = "https://shop.example/tea/index.html"')
        .page["url"]
        .endswith("/tea/index.html")
    )
    (message,) = error_lines(folder, 'url = "https://shop.example/tea-index.html"')
    assert "give the address of the built folder" in message
