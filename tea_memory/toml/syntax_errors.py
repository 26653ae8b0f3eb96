"""Explains in plain words why a shop.toml is not TOML, or does not say what was meant."""

import re
from collections.abc import Iterator

from tea_memory.schema.keys import keys_of
from tea_memory.schema.kinds import Widget
from tea_memory.schema.sections import SECTIONS, ShopConfig
from tea_memory.schema.suggestions import MISSING_TEA, as_a_tea, in_one_line

MAX_DEPTH, MAX_ITEMS, MAX_LINE, MAX_CURLY_QUOTES = 8, 30_000, 40_000, 400
STRING_OR_COMMENT = (
    r'''"""[\s\S]*?(?:"""|\Z)|'{3}[\s\S]*?(?:'{3}|\Z)|"(?:\\.|[^"\\\n])*+"|'[^'\n]*'|#.*'''
)
SLASHES = 'Write a path with forward slashes, as in "pictures/assam.jpg".'
BACKSLASH = "a backslash begins a code in a text. Write it twice, as \\\\, or use / in its place."
PICTURE_KEY = r"(\w*(picture|logo)|card_back)\b"

KEYS = keys_of(ShopConfig) | {
    name: key for section in SECTIONS.values() for name, key in keys_of(section.keys).items()
}


def masked(text: str) -> list[str]:
    """The text's lines without comments, and with an s for each line of each string."""

    def mask(found: re.Match[str]) -> str:
        return "" if found[0].startswith("#") else "s" + "\ns" * found[0].count("\n")

    return re.sub(STRING_OR_COMMENT, mask, text).split("\n")


def brackets_opened(line: str) -> int:
    """How many more brackets a masked line opens than it closes."""
    return sum(map(line.count, "[{")) - sum(map(line.count, "]}"))


def values_in(line: str) -> int:
    """About how many values a masked line holds."""
    return sum(map(line.count, "=,["))


def exceeded_limit(text: str) -> tuple[int, str] | None:
    """The line and message for anything that would take too long to parse, or None."""
    if text.count("\n") > MAX_ITEMS:
        return MAX_ITEMS, f"the file has more than {MAX_ITEMS:,} lines. Shorten it."
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_LINE or len(re.findall(r'[“”„«‘’]|\\"', line)) > MAX_CURLY_QUOTES:
            return number, "this line is far too long. Shorten it."
    depth, items = 0, 0
    for number, line in enumerate(masked(text), 1):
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
        if (items := items + values_in(line)) > MAX_ITEMS:
            return number, f"the file has more than {MAX_ITEMS:,} values. Shorten it."
    return None


def silent_backslashes(text: str) -> Iterator[tuple[int, bool]]:
    """Yields each line where TOML reads a backslash as an escape, and whether it is a name."""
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
    """Returns the faulty line, which may be above where the parser stopped, and the reason."""
    lines, bare = text.split("\n"), masked(text)
    where = re.search(r"at line (\d+)", error)
    number = min(int(where[1]), len(lines)) if where else len(lines)
    line = lines[number - 1]
    if re.search("Unescaped|Invalid hex", error):
        is_path = re.match(PICTURE_KEY, line)
        return number, f"this has a backslash. {SLASHES}" if is_path else BACKSLASH
    if re.search("overwrite|twice|mutate|redefine", error):
        return _explain_duplicate(lines, number)
    if line.startswith(("```", "~~~")):
        return number, f"the line {line[:10]} came along with pasted text. Delete each such line."
    if '"' in bare[number - 1] and (fix := _explain_quotes(line, lines[number : number + 5])):
        return number, fix
    if found := _explain_brackets(bare, number):
        return found
    fix = _explain_heading(line) or _explain_value(line, bare[number - 1].strip())
    return number, fix or f"this cannot be read: {line[:80]}. A line looks like key = value."


def _explain_quotes(line: str, following: list[str]) -> str | None:
    if len(re.findall(r'(?<!\\)"', line)) != 1:
        return None
    if not re.match(r'[\w.-]+ *= *"', line):
        return 'this text has a quote at one end only. Put " at both.'
    ends = next((each for each in following if '"' in each), "")
    if ends.count('"') == 1 and not re.match(r"[\w.-]+ *=", ends):
        return "this text runs over more than one line. Put it all on one."
    return 'this text has no closing quote. Add " at its end.'


def _explain_brackets(bare: list[str], number: int) -> tuple[int, str] | None:
    """Explains an error in a list or table that is still open at that line."""
    start, depth = 0, 0
    for index, line in enumerate(bare[:number]):
        start = index if depth <= 0 else start
        depth = max(0, depth) + brackets_opened(line)
    statement = "\n".join(bare[start:number])
    value = re.match(r"[^=\n]+= *([\[{])", statement)
    if not value:
        return None
    has_next_key = value[1] == "[" and re.search(r"\n(\w+ *=|\[)", statement)
    if not has_next_key and (gap := re.search(r"\bs(?= +\w|\s+s\b)|\}(?=\s*\{)", statement)):
        line_of_gap = start + 1 + statement.count("\n", 0, gap.start())
        return line_of_gap, "a comma is missing between two values."
    if re.search(r",\s*[,}]", statement):
        return number, "there is a comma too many. Take out the one that no value follows."
    if depth > 0:
        closing = "]" if value[1] == "[" else "}"
        return start + 1, f"the closing bracket is missing. Add {closing} after the last value."
    return None


def _explain_heading(line: str) -> str | None:
    heading = re.fullmatch(r"\[*([^][=]+)\]*", line)
    if not heading or not re.search(r"[][]", line):
        return None
    name = heading[1].strip()
    if name in SECTIONS:
        return f"a bracket is missing, or is one too many. Write {SECTIONS[name].heading}."
    if line.count("[") != line.count("]"):
        return f"a bracket is missing, or is one too many. Write [{name[:40]}]."
    return f"this is not a section that the game has. {as_a_tea(name)}"


def _explain_value(line: str, bare: str) -> str | None:
    found = re.fullmatch(r"([\w.-]+) *= *(.*)", bare)
    if not found:
        return None
    name, value = found.groups()
    widget = KEYS[name].kind.widget if name in KEYS else None
    if value.endswith(","):
        return "this ends with a comma. Take the comma out."
    if re.fullmatch(r"s( *, *s)+", value) or (value.endswith("]") and "[" not in value):
        return f'several values go in square brackets, as in {name} = ["one", "two"].'
    if widget is Widget.FLAG:
        return f"write {name} = true or {name} = false, in small letters."
    if widget is Widget.NUMBER and (digits := re.search(r"\d+", value)):
        return f"write the number alone: {name} = {int(digits[0])}."
    if line.count('"') > 2 and value.startswith("s"):
        return "this text has quotes inside its quotes. Change the inner ones to 'these'."
    if '"' not in line:
        return 'a text needs straight quotes around it, as in name = "Earl Grey".'
    return None


def _explain_duplicate(lines: list[str], number: int) -> tuple[int, str]:
    line = lines[number - 1]
    headings = [n for n, each in enumerate(lines) if each.startswith("[")]
    start = max((n for n in headings if n < number), default=0)
    end = min((n for n in headings if n >= number), default=len(lines))
    section = lines[start].strip("[] ")
    days = [n for n in range(start, end) if re.match(r"days *=", lines[n])]
    if section == "reward" and days:
        return min(days[0] + 1, number), "the line [stamps] is missing. Add it above this one."
    if repeated := re.match(r"\[\[? *(reward|tea) *\]", line):
        return number, f"for several, begin every one with [[{repeated[1]}]], in double brackets."
    key = re.split(r"[ .=]", line)[0]
    if key in KEYS and any(each.startswith(f"{key}.") for each in lines[start:number]):
        return number, f"{key} is given both with and without a language. {in_one_line(key)}"
    if section in ("tea", "reward"):
        fix = f"If another {section} begins here, add [[{section}]] above it."
        return number, f"this is given twice. {fix}"
    if key == "name":
        return number, f"this is given twice, so {MISSING_TEA}"
    return number, "this is given twice. Put what the two say into one."
