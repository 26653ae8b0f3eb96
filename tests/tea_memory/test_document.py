"""Edits change what they should, and no comment is lost."""

import copy
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tea_memory.toml.document import Document

TEXT = """# Ours
name = "Leaf"  # on the sign
colours = { accent = "#123456" }

[reward]
until = 24 December 2027  # Christmas

# The teas
[[tea]]
name = "A"

# Our best
[[tea]]
name.en = "B"
name.fr = "Bé"
# link = "later"

[text.fr]
undo = '''
[[tea]]'''

[[tea]]
[tea.name]
en = "C"
"""
PLACES = [("name",), ("url",), ("colours", "accent"), ("colours", "text"), ("stamps", "code")]
PLACES += [("reward", 0, "until"), ("text", "fr", "undo"), ("text", "de", "undo"), ("text", "undo")]
PLACES += [("tea", index, key) for index in range(3) for key in ("name", "note")]
WORDS = st.text('a "#[]\\\né', min_size=1, max_size=6).map(lambda words: f"x{words}x")


@given(st.lists(st.tuples(st.sampled_from(PLACES), WORDS), max_size=5))
def test_values_are_set_however_the_file_is_written(changes):
    document = Document(TEXT)
    expected = copy.deepcopy(document.data)
    for place, value in changes:
        document, table = document.with_values({place: value}), expected
        for step in place[:-1]:
            table = table[step] if isinstance(step, int) else table.setdefault(step, {})
        table[place[-1]] = value
    assert document.data == expected
    assert all(comment in document.text for comment in re.findall("# [A-Za-z].*", TEXT))


def test_a_tea_moves_and_goes_with_its_own_comments():
    moved = Document(TEXT).with_moved("tea", 1, 0)
    assert [tea["name"] for tea in moved.listed("tea")][:2] == [{"en": "B", "fr": "Bé"}, "A"]
    assert '# The teas\n# Our best\n[[tea]]\nname.en = "B"' in moved.text
    without = Document(TEXT).without("tea", 1).text
    assert ("Our best" in without, "later" in without, "The teas" in without) == (0, 0, 1)


def test_a_second_offer_joins_a_single_one():
    document = Document(TEXT).with_added("reward", {"code": "B"})
    assert document.listed("reward") == [{"until": "24 December 2027"}, {"code": "B"}]


def test_the_line_ends_are_kept():
    saved = Document.from_bytes(b'name = "A"\r\n').with_values({("rotate",): True})
    assert saved.to_bytes() == b'name = "A"\r\nrotate = true\r\n'


@pytest.mark.parametrize("quotes", ['"""', "'''"])
def test_a_multi_line_string_keeps_its_spaces(quotes):
    text = f"  [stamps]\n  terms = {quotes}\nRules:  \n  one each\n\tno cash{quotes}  \n"
    assert Document(text).data == {"stamps": {"terms": "Rules:  \n  one each\n\tno cash"}}
