"""Parses the text of shop.toml, and repairs the slips that have only one meaning."""

import re
import tomllib
import unicodedata
from functools import lru_cache
from typing import Any, NamedTuple

from game import days
from tea_memory.problems import Problem, Problems, Severity
from tea_memory.toml import syntax_errors
from tea_memory.toml.upgrade import upgrade_data

# Word processors and web pages leave spaces that TOML does not count as such.
SPACE = r"(?:[^\S\n]|[\u200b\u200e\u200f\ufeff])"
ODD_SPACE = r"(?:[^\S\n\t ]|[\u200b\u200e\u200f\ufeff])"
BARE_DAY = rf'^{SPACE}*(?P<key>from|until|featured_on){SPACE}*={SPACE}*(?P<day>\w[^\n#"\\]*)'
FIXABLE = re.compile(
    rf"(?m)(?P<unchanged>{syntax_errors.STRING_OR_COMMENT})|{BARE_DAY}|{ODD_SPACE}"
)
CURLY_STRING = r'[“”„«][^\n]*?[“”»"](?= *(?:$|[,\]}#]))|[‘’][^\n]*?[‘’](?= *(?:$|[,\]}#]))'
HALF_CURLY = re.compile(r'(?m)^([\w-]+ *= *"[^"\n]*)[“”]$')
CURLY_FIX = 'curly quotes. Retype them as straight ones, "like this".'
ITEM_HEADING = re.compile(r"\n(?=\[\[(?:tea|reward|campaign)\]\]\n)")
PIECES_CACHED = 1024  # This is several times the most teas and offers that a shop can have.


class _Piece(NamedTuple):
    data: dict[str, Any]
    values: int


def normalised(text: str) -> str:
    """Replaces odd spaces, and puts quotes around a day such as 24 December 2027."""

    def repair(found: re.Match[str]) -> str:
        if not found["day"]:
            return found["unchanged"] or " "
        day = found["day"].rstrip()
        written = day if days.read_day(day) else f'"{day}"'
        return f"{found['key']} = {written}" + " " * (len(found["day"]) - len(day))

    return FIXABLE.sub(repair, text)


def _stripped_lines(text: str) -> str:
    """Removes the spaces around each line, except within a multi-line string."""
    lines = text.split("\n")
    starts_in_string, ends_in_string = set[int](), set[int]()
    line, position = 0, 0
    for found in re.finditer(syntax_errors.STRING_OR_COMMENT, text):
        line, position = line + text.count("\n", position, found.start()), found.start()
        last = line + found[0].count("\n")
        ends_in_string.update(range(line, last))
        starts_in_string.update(range(line + 1, last + 1))
    for number in range(len(lines)):
        if number not in starts_in_string:
            lines[number] = re.sub(rf"^{SPACE}+", "", lines[number])
        if number not in ends_in_string:
            lines[number] = re.sub(rf"(?<!{SPACE}){SPACE}+$", "", lines[number])
    return "\n".join(lines)


def pieces(text: str) -> list[str]:
    """Cuts the text above each repeated section, or leaves it whole if a piece is not valid.

    An edit changes one piece, so the work on all the others can be cached. A cut inside a string
    or a list leaves an invalid piece above it.
    """
    cut = ITEM_HEADING.split(text)
    return cut if len(cut) > 1 and all(map(_parse_piece, cut)) else [text]


def parse(text: str, problems: Problems) -> dict[str, Any] | None:
    """Returns the file's data, or None if the text is not TOML. Nothing may change the data."""
    return _parse_in_pieces(text) or _parse_whole(text, problems)


@lru_cache(maxsize=PIECES_CACHED)
def _parse_piece(text: str) -> _Piece | None:
    problems = Problems()
    data = _parse_whole(text, problems)
    if data is None or problems:
        return None
    return _Piece(data, sum(map(syntax_errors.values_in, syntax_errors.masked(text))))


def _parse_in_pieces(text: str) -> dict[str, Any] | None:
    """Returns None if the text has a problem, or if two pieces write to one section."""
    if text.count("\n") > syntax_errors.MAX_ITEMS:
        return None
    data: dict[str, Any] = {}
    lists: dict[str, list[Any]] = {}
    values = 0
    for number, written in enumerate(ITEM_HEADING.split(text)):
        piece = _parse_piece(written)
        if not piece or (values := values + piece.values) > syntax_errors.MAX_ITEMS:
            return None
        for name, value in piece.data.items():
            is_item = number > 0 and written.startswith(f"[[{name}]]")
            if is_item and name in lists:
                lists[name] += value
            elif name in data:
                return None
            elif is_item:
                data[name] = lists[name] = list(value)
            else:
                data[name] = value
    return data


def _parse_whole(text: str, problems: Problems) -> dict[str, Any] | None:
    def report(line: int, message: str, severity: Severity = Severity.ERROR) -> None:
        problems.add(Problem((), severity, message, line=line))

    def straighten(found: re.Match[str]) -> str:
        """Reports curly quotes, and repairs them so that later errors can be found too."""
        if found.lastgroup == "unchanged":
            return found[0]
        report(found.string.count("\n", 0, found.start()) + 1, CURLY_FIX)
        if found.re is HALF_CURLY:
            return f'{found[1]}"'
        return '"' + found[0][1:-1].replace('"', "'") + '"'

    if excess := syntax_errors.exceeded_limit(text):
        report(*excess)
        return None
    text = unicodedata.normalize("NFC", text.removesuffix("\n"))
    text = _stripped_lines(text)
    text = HALF_CURLY.sub(straighten, text)
    text = normalised(
        re.sub(
            rf"(?m)(?P<unchanged>{syntax_errors.STRING_OR_COMMENT})|{CURLY_STRING}",
            straighten,
            text,
        )
    )
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        report(*syntax_errors.explain(text, str(error)))
        return None
    for line, is_name in syntax_errors.silent_backslashes(text):
        report(line, syntax_errors.BACKSLASH, Severity.ERROR if is_name else Severity.WARNING)
    upgrade_data(data)
    return data
