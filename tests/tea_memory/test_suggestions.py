"""Every error message says how to fix the error."""

import json
import re
import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tea_memory.schema.keys import keys_of
from tea_memory.schema.sections import SECTIONS, ShopConfig
from tests.support.shop_files import TWO_TEAS, error_lines, read


@pytest.mark.parametrize(
    ("content", "line", "fix"),
    [
        ("[reward]\nmoves = 14", 2, 'Did you mean "within_moves"?'),
        (TWO_TEAS + 'description = "x"', 5, 'Did you mean "note"?'),
        ('mode = "daily"', 1, 'Write modes = ["daily"]'),
        ('deck = ["teas"]', 1, 'Did you mean "decks"?'),
        ('title = "A"', 1, 'Did you mean "name"?'),
        ('[reward]\ntext = "A"', 2, 'Did you mean "message"?'),
        ('[reward]\nname = "A"', 2, 'Did you mean "message"?'),
        ('[reward]\nmessage = "A"\ndays = 5\nmessage = "B"', 3, "[stamps] is missing"),
        ('[reward]\nmessage = "A"\nmessage = "B"\ndays = 5', 3, "[stamps] is missing"),
        ("[reward]\ndays = 5", 2, "[stamps] is missing"),
        ("[tea]\n[tea]", 2, "every one with [[tea]]"),
        ('language = ["en", "fr"]', 1, 'Did you mean "languages"?'),
        ('[text.french]\nundo = "Oups"', 1, "[text.fr]"),
        ('[text.fr]\nname = "Thé"', 2, "name = { en"),
        ("[stamps]\nuntil = 2099-01-01", 2, "has no dates"),
        ("[reward]\n[reward]", 2, "every one with [[reward]]"),
        ('accent = "#123"\nname = "A"', 1, "under [colours]. Move it down"),
        ('[[Chai]]\nnote = "x"', 1, 'write [[tea]] here, and below it name = "Chai"'),
        ("[[Earl Grey]]", 1, 'below it name = "Earl Grey"'),
        (TWO_TEAS + "price = 4", 5, "The line is: price = 4. The keys here are: name,"),
        (TWO_TEAS + 'hint = "x"', 5, 'The line is: hint = "x". The keys here are: name,'),
        ('languages = ["en" "fr"]', 1, "a comma is missing"),
        ('languages = [\n"en"\n"fr"\n]', 2, "a comma is missing"),
        ('name = { en = "A" fr = "B" }', 1, "a comma is missing"),
        ('languages = ["en", "fr"\nname = "A"', 1, "Add ] after the last value"),
        ('name = { en = "A"\nrotate = true', 1, "Add } after the last value"),
        ('name = "A"\n[[tea]\nname = "B"', 2, "Write [[tea]]"),
        ('name = "A",\nrotate = true', 1, "Take the comma out"),
        ("rotate = True", 1, "in small letters"),
        ("[reward]\nwithin_moves = 14 moves", 2, "within_moves = 14."),
        ('[reward]\nwithin_moves = "14"', 2, "Write 14 alone"),
        ('```toml\nname = "A"\n```', 1, "came along with pasted text"),
        ('languages = "en", "fr"', 1, "square brackets"),
        ('lang = ["en", "fr"]', 1, 'change "lang" to "languages"'),
        ('[colours]\nname = "C"\nnote = "x"\n' + TWO_TEAS, 2, "Add the line [[tea]] above"),
        ('name = "Shop"\nname = "C"\n' + TWO_TEAS, 2, "Add the line [[tea]] above"),
        (TWO_TEAS + 'name.fr = "Thé"', 5, 'name = { en = "Tea", fr'),
        (TWO_TEAS + 'name_fr = "Thé"', 5, 'name = { en = "Tea", fr'),
        ('logo = "/pictures/chai.svg"', 1, 'Write "pictures/chai.svg"'),
        ('logo = "art/ours.svg"', 1, 'Did you mean "photos/2026/ours.svg"?'),
        ('logo = "https://shop.example/a.png"', 1, "or use tea-memory import"),
        (TWO_TEAS + 'note = "Soft\nand sweet"', 5, "more than one line"),
        ('name = "Leaf\nsize = "easy"', 1, "no closing quote"),
        ('name = "The "Best" Tea"', 1, "quotes inside its quotes"),
        ('{\\rtf1\\ansi name = "A"}', 1, "RTF"),
        ('name = "TEA\\time"', 1, "backslash"),
        ('name = "TEA\\COFFEE"', 1, "Write it twice"),
        ('[text]\nmoves = "{ moves }"', 2, "can use: {count}"),
    ],
)
def test_a_typo_gets_a_suggested_fix(folder, content, line, fix):
    (folder / "photos/2026").mkdir(parents=True)
    shutil.copy(folder / "pictures/chai.svg", folder / "photos/2026/ours.svg")
    (message,) = error_lines(folder, content)
    assert message.startswith(f"FILE, line {line}: ")
    assert fix in message


def test_a_setting_below_the_texts_gets_a_warning_and_a_label_does_not(folder):
    (warning,) = read(folder, '[text]\nsize = "hard"\ndeck = "Cards"').warnings
    assert 'move it above the first [section], as size = "hard"' in warning


def test_spaces_in_braces_are_accepted(folder):
    assert (
        read(folder, '[text]\nmoves = "Goes: { count }"').page["texts"]["moves"] == "Goes: {count}"
    )


@pytest.mark.parametrize(
    "content",
    [
        "name = " + "[" * 30_000,
        "name = " + "[\n" * 300_000,
        "a" + ".a" * 19_000 + " = 1",
        "[" + '"a".' * 9000 + "a]",
        "size = 0x" + "f" * 30_000,
        'size = "' + "x" * 900_000 + '"',
        'size = """' + "x\n" * 400_000 + '"""',
        "games = [" + '"x",\n' * 150_000 + "]",
        "".join(f"key{n} = 1\n" for n in range(25_000)),
        ("name = " + "“" * 9000 + "\n") * 30,
        "[[reward]]\n" * 9000,
    ],
    ids=range(11),
)
def test_a_deep_or_enormous_value_is_refused_briefly(folder, content):
    found = error_lines(folder, content)
    assert len(found) <= 100
    assert max(map(len, found)) < 500


VALID = {
    "": {"name": "A", "size": "2x2", "modes": ["daily"], "decks": ["teas"], "lang": "fr"},
    "[colours]": {"accent": "#123456", "background": "#ffffff"},
    "[[reward]]": {"message": "M", "code": "C", "within_moves": 9, "until": "2099-01-01"},
    "[stamps]": {"valid_days": 3, "terms": "T"},
    "[[tea]]": {"name": "T", "picture": "pictures/chai.svg", "note": "N"},
}


def keys_under(heading):
    return keys_of(SECTIONS[heading.strip("[]")].keys if heading else ShopConfig)


def written(sections):
    lines = (
        [heading, *(f"{key} = {json.dumps(value)}" for key, value in keys.items())]
        for heading, keys in sections.items()
    )
    return "\n".join(line for section in lines for line in section) + '\n[[tea]]\nname = "U"'


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from([(heading, key) for heading in VALID for key in VALID[heading]]), st.data())
def test_applying_a_fix_removes_the_error_and_adds_none(folder, place, data):
    sections, (home, key) = {heading: dict(keys) for heading, keys in VALID.items()}, place
    if place == ("[[tea]]", "name"):
        return  # That makes two errors, since the tea then has no name.
    value, cut = sections[home].pop(key), data.draw(st.integers(0, len(key) - 2))
    words = [
        key.upper(),
        key[:cut] + key[cut + 1 :],
        key[:cut] + key[cut + 1] + key[cut] + key[cut + 2 :],
    ]
    words += keys_under(home)[key].also_called
    wrong_keys = [(home, word) for word in words] + [(heading, key) for heading in VALID]
    heading, word = data.draw(st.sampled_from(wrong_keys))
    if word in keys_under(heading):
        return
    sections[heading][word] = value
    (message,) = error_lines(folder, written(sections))
    del sections[heading][word]
    if renamed := re.search(r'Did you mean "(\w+)"', message):
        sections[heading][renamed[1]] = value
    elif "to the top" in message:
        sections[""][word] = value
    elif homes := re.search(r"belongs under (\S+?)(\.| or)", message):
        sections[homes[1]][word] = value
    else:
        assert re.search("The keys here are|has no dates", message)
    assert read(folder, written(sections)).page["decks"]
