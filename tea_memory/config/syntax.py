"""Why a shop.toml is not TOML, or says something else than was meant, in plain words."""

import re
from collections.abc import Iterator

from tea_memory.config.suggestions import as_a_tea

MAX_DEPTH, MAX_ITEMS, MAX_LINE, MAX_CURLY_QUOTES = 8, 30_000, 40_000, 400
STRING_OR_COMMENT = (
    r'''"""[\s\S]*?(?:"""|\Z)|'{3}[\s\S]*?(?:'{3}|\Z)|"(?:\\.|[^"\\\n])*+"|'[^'\n]*'|#.*'''
)
SLASHES = 'Write a path with forward slashes, as in "pictures/assam.jpg".'
BACKSLASH = "a backslash begins a code in a text. Write it twice, as \\\\, or use / in its place."
PICTURE_KEY = r"(\w*(picture|logo)|card_back)\b"


def too_much(text: str) -> tuple[int, str] | None:
    """What would take long to parse, with its line."""
    if text.count("\n") > MAX_ITEMS:
        return MAX_ITEMS, f"the file has more than {MAX_ITEMS:,} lines. Shorten it."
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_LINE or len(re.findall(r'[“”„«‘’]|\\"', line)) > MAX_CURLY_QUOTES:
            return number, "this line is far too long. Shorten it."
    bare = re.sub(STRING_OR_COMMENT, lambda found: "s" + "\n" * found[0].count("\n"), text)
    depth, items = 0, 0
    for number, line in enumerate(bare.split("\n"), 1):
        deepest = depth
        for bracket in re.findall(r"[][{}]", line):
            depth = max(0, depth + (1 if bracket in "[{" else -1))
            deepest = max(deepest, depth)
        if deepest > MAX_DEPTH or any(
            part.count(".") > MAX_DEPTH for part in re.split("[,=]", line)
        ):
            return number, "this is nested too deeply. Write one key and one value on a line."
        if re.search(r"\w{200}", line):
            return number, "this value is far too long. Shorten it."
        if (items := items + sum(map(line.count, "=,["))) > MAX_ITEMS:
            return number, f"the file has more than {MAX_ITEMS:,} values. Shorten it."
    return None


def silent_backslashes(text: str) -> Iterator[tuple[int, bool]]:
    """Lines where TOML takes a backslash for a tab or the like, and whether it is in a name."""
    for number, line in enumerate(text.split("\n"), 1):
        found = re.match(r'([\w.-]+) *= *\{?[\w =]*"((?:\\.|[^"\\])*)"', line)
        if found and not re.match(PICTURE_KEY, line):
            is_name = found[1].partition(".")[0] in ("name", "short", "partner")
            codes = re.findall(r"\\(.)(?=(.?))", found[2])
            if any(
                (c in "tbfr" and n.isalnum()) or (is_name and c == "n" and n.islower())
                for c, n in codes
            ):
                yield number, is_name


def explain(text: str, error: str) -> tuple[int, str]:
    lines = text.split("\n")
    where = re.search(r"at line (\d+)", error)
    number = min(int(where[1]), len(lines)) if where else len(lines)
    line, following = lines[number - 1], lines[number : number + 5]
    quotes = len(re.findall(r'(?<!\\)"', line))
    if re.search("Unescaped|Invalid hex", error):
        return number, f"this has a backslash. {SLASHES}" if re.match(
            PICTURE_KEY, line
        ) else BACKSLASH
    if re.search("overwrite|twice", error):
        return _given_twice(lines, number)
    if heading := re.fullmatch(r"\[\[([^][]+)\]\]|\[([^][]+)\]", line):
        name = (heading[1] or heading[2]).strip()
        return number, f"this is not a section that the game has. {as_a_tea(name)}"
    if re.match(r'[\w.-]+ *= *"', line) and quotes == 1:
        ends = next((each for each in following if '"' in each), "")
        if ends.count('"') == 1 and not re.match(r"[\w.-]+ *=", ends):
            return number, "this text runs over more than one line. Put it all on one."
        return number, 'this text has no closing quote. Add " at its end.'
    if re.match(r'[\w.-]+ *= *"', line) and quotes > 2:
        return number, "this text has quotes inside its quotes. Change the inner ones to 'these'."
    example = 'A line looks like name = "Earl Grey", with straight quotes around the text.'
    return number, f"{error[:200]}. {example}"


def _given_twice(lines: list[str], number: int) -> tuple[int, str]:
    headings = [n for n, line in enumerate(lines) if line.startswith("[")]
    start = max((n for n in headings if n < number), default=0)
    end = min((n for n in headings if n >= number), default=len(lines))
    days = [n for n in range(start, end) if re.match(r"days *=", lines[n])]
    if lines[start].strip("[] ").startswith("reward") and days:
        return min(days[0] + 1, number), "the line [stamps] is missing. Add it above this one."
    if repeated := re.match(r"\[\[? *(reward|tea) *\]", lines[number - 1]):
        return number, f"for several, begin every one with [[{repeated[1]}]], in double brackets."
    if section := re.match(r"\[\[ *(tea|reward) *\]", lines[start]):
        cure = f"Remove one, or if another {section[1]} begins here, add [[{section[1]}]] above it."
        return number, f"this is given twice. {cure}"
    return number, "this is given twice. Remove one. Each tea begins with its own [[tea]]."
