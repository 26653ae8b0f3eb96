"""Cuts shop.toml at its headings, so that a section can be edited or moved with its comments.

tomlkit gives the comments above a heading to the section before it, and is slow on a long file.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from tea_memory.problems import Place
from tea_memory.toml import syntax_errors
from tea_memory.toml.parsing import PIECES_CACHED, normalised, pieces

TOP = ""
HEADING = re.compile(r"""\s*(\[\[?)\s*["']?([\w-]+)["']?\s*(?:\.\s*["']?([\w-]+))?""")


@dataclass
class Block:
    name: str | None  # None for blank lines and comments that belong to no section
    text: str


def _statements(text: str) -> Iterator[tuple[int, str, int]]:
    """Yields (first line's index, first line, last line's index) for each key or heading."""
    above = 0
    for piece in pieces(text):
        for first, line, last in _statements_of_piece(piece):
            yield above + first, line, above + last
        above += piece.count("\n") + 1


@lru_cache(maxsize=PIECES_CACHED)
def _statements_of_piece(text: str) -> list[tuple[int, str, int]]:
    text, found = normalised(text), []
    lines, depth, start = text.split("\n"), 0, None
    for index, masked_line in enumerate(syntax_errors.masked(text)):
        if not masked_line.strip():
            continue
        if depth <= 0 and ("=" in masked_line or masked_line.lstrip().startswith("[")):
            start = index
        depth = max(0, depth) + syntax_errors.brackets_opened(masked_line)
        if start is not None:
            found.append((start, lines[start], index))
    return found


def split(text: str) -> list[Block]:
    """Splits the text into blocks, the file's top first. A [tea.name] stays with its tea."""
    return [Block(*each) for each in _split(text)]


@lru_cache(maxsize=2)  # Every key in a field edits the same text.
def _split(text: str) -> list[tuple[str | None, str]]:
    lines = [f"{line}\n" for line in text.split("\n")[:-1]]
    blocks, begun, ended = [Block(TOP, "")], 0, 0
    current = blocks[0]
    latest: dict[str, Block] = {}

    def is_comment(index: int) -> bool:
        return lines[index].lstrip().startswith("#")

    def close(heading: int, keeps_comment: bool) -> int:
        """Returns the line at which the next block begins."""
        end, start = ended, heading
        while keeps_comment and start > end and is_comment(start - 1):
            start -= 1
        while end < start and is_comment(end):
            end += 1
        current.text += "".join(lines[begun:end])
        blocks.append(Block(None, "".join(lines[end:start])))
        return start

    for first, line, last in _statements(text):
        if first == last and (heading := HEADING.match(line)):
            same_name = latest.get(heading[2])
            is_new = not same_name or (heading[1] == "[[" and not heading[3])
            if is_new or same_name is not current:
                # A comment above the first section of a kind covers them all, so it stays put.
                begun = close(first, keeps_comment=bool(same_name))
                if is_new:
                    latest[heading[2]] = Block(heading[2], "")
                    blocks.append(latest[heading[2]])
                current = latest[heading[2]]
        ended = last + 1
    close(len(lines), keeps_comment=False)
    return [(block.name, block.text) for block in blocks]


def split_at(text: str, inner: str) -> list[str]:
    """Cuts a block above each [[section.inner]]. Comments just above a heading go with it."""
    lines, cuts = [f"{line}\n" for line in text.split("\n")[:-1]], [0]
    for first, line, last in _statements(text):
        heading = HEADING.match(line) if first == last else None
        if (
            heading
            and (heading[1], heading[3]) == ("[[", inner)
            and line.partition("]")[0].count(".") == 1
        ):
            cut = first
            while lines[cut - 1].lstrip().startswith("#"):
                cut -= 1
            cuts.append(cut)
    return ["".join(lines[start:end]) for start, end in pairwise([*cuts, len(lines)])]


def lines_of_keys(text: str) -> dict[Place, int]:
    lines: dict[Place, int] = {}
    section: Place = ()
    counts: dict[object, int] = {}
    for first, line, last in _statements(text):
        if first == last and (heading := HEADING.match(line)):
            brackets, name, inner = heading.groups()
            if not inner and (brackets == "[[" or name == "reward"):
                counts[name] = counts.get(name, -1) + 1
            section = (name, counts[name]) if name in counts else (name,)
            if inner:
                section = (*section, inner)
                lines.setdefault(section, first + 1)
            if inner and brackets == "[[":
                counts[section] = counts.get(section, -1) + 1
                section = (*section, counts[section])
            lines.setdefault((name,), first + 1)
            lines.setdefault(section, first + 1)
        elif key := re.match(r"""\s*["']?([\w-]+)""", line):
            lines.setdefault((*section, key[1]), first + 1)
    return lines
