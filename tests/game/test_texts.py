"""How a text's blanks are filled in."""

import pytest

from game.setup.texts import Texts


@pytest.mark.parametrize(
    ("sentence", "name", "expected"),
    [
        ("{name} 2, drawn 0", "Maya", "Maya 2, drawn 0"),
        ("{name} 2, drawn 0", "ليلى", "\u2068ليلى\u2069 2, drawn 0"),
        ("{name} 2، تعادل 0", "Maya", "\u2068Maya\u2069 2، تعادل 0"),
        ("{name} 2، تعادل 0", "ليلى", "ليلى 2، تعادل 0"),
    ],
)
def test_a_name_that_is_written_the_other_way_is_isolated(sentence, name, expected):
    assert Texts({"tally": sentence}, str, str)("tally", name=name) == expected
