"""Parsing shop.toml a tea at a time gives what parsing it whole does."""

from itertools import product

from tea_memory.problems import Problems
from tea_memory.toml import blocks, parsing

PARTS = [
    '[[tea]]\nname = "Assam"\n',
    '# A prize\n[[reward]]\ncode = "TEN"\n',
    '[[ tea ]]\nname = "Mint"\n',
    '[tea.note]\nen = "Malty"\n',
    '[reward]\ncode = "ONE"\n',
    '[text.fr]\ntitle = "Thé"\n',
    "tea = []\n",
    'note = """\n',
    'short = "a\\tb"\n',
]


def read(text):
    blocks._split.cache_clear()
    problems = Problems()
    data = parsing.parse(text, problems)
    return data, problems, blocks.split(text), blocks.lines_of_keys(text)


def test_any_order_of_sections_reads_the_same(monkeypatch):
    texts = ['name = "Leaf"\n' + "".join(parts) for parts in product(PARTS, repeat=3)]
    texts.append('name = """\n[[tea]]\nname = """\n[[tea]]\nname = "Assam"\n')
    assert sum(len(parsing.pieces(text)) > 1 for text in texts) > 100
    in_pieces = list(map(read, texts))
    monkeypatch.setattr(parsing, "_parse_in_pieces", lambda _: None)
    monkeypatch.setattr(blocks, "pieces", lambda text: [text])
    assert in_pieces == list(map(read, texts))


def test_the_limit_on_values_counts_all_the_pieces():
    problems = Problems()
    assert parsing.parse(f"[[tea]]\nname = [{'1,' * 200}]\n" * 200, problems) is None
    assert "more than 30,000 values" in problems[0].message
