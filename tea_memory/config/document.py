"""shop.toml as a document: decoded however it was saved, parsed, and with a line for each key."""

import codecs
import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any, NoReturn

from tea_memory.config import syntax
from tea_memory.problems import Refusal

MAX_BYTES = 1_000_000
# ("tea", 2, "name") is the name of the third [[tea]].
Place = tuple[str | int, ...]

# Word processors and web pages leave spaces that TOML does not count as such.
SPACE = r"(?:[^\S\n]|[\u200b\u200e\u200f\ufeff])"
CURLY_STRING = r'[“”„«][^\n]*?[“”»"](?= *(?:$|[,\]}#]))|[‘’][^\n]*?[‘’](?= *(?:$|[,\]}#]))'
BARE_DAY = rf"^(?P<key>from|until){SPACE}*={SPACE}*(?P<day>\w[^\n#\"\\]*)"
HALF_CURLY = re.compile(r'^([\w-]+ *= *"[^"\n]*)[“”]$', re.MULTILINE)
CURLY_CURE = 'curly quotes. Retype them as straight ones, "like this".'
MAX_MISTAKES = 100


class ShopFile:
    """Collects mistakes and warnings, so that they can all be reported at once."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.warnings: list[str] = []
        self._mistakes: set[tuple[int, str]] = set()
        self._singles: set[str | int] = set()
        decoded = self._decode()
        self.newline = "\r\n" if "\r\n" in decoded else "\n"
        self.written = re.sub(r"\r\n?", "\n", decoded).removesuffix("\n") + "\n"
        if excess := syntax.too_much(self.written):
            raise Refusal(self._at(*excess)[1])
        text = self._tidy(self.written[:-1])
        self._lines = _lines_of_keys(text)
        self.data = self._parse(text)
        for line, is_name in syntax.silent_backslashes(text):
            if is_name:
                self._note(line, syntax.BACKSLASH)
            else:
                self.warnings.append(self._at(line, f"warning: {syntax.BACKSLASH}")[1])

    def allow_single(self, key: str) -> None:
        """Take one [key] as a list of one [[key]], and an empty one as none."""
        if isinstance(section := self.data.get(key), dict):
            self.data[key] = [section] if section else []
            self._singles.add(key)

    def mistake(self, place: Place, words: str) -> None:
        self._note(*self._located(place, words))

    def warn(self, place: Place, words: str) -> None:
        if (
            warning := self._at(*self._located(place, f"warning: {words}"))[1]
        ) not in self.warnings:
            self.warnings.append(warning)

    def check(self) -> None:
        if self._mistakes:
            self.stop()

    def stop(self) -> NoReturn:
        raise Refusal("\n".join(words for _, words in sorted(self._mistakes)))

    def _note(self, line: int, words: str) -> None:
        self._mistakes.add(self._at(line, words))
        if len(self._mistakes) >= MAX_MISTAKES:
            self.stop()

    def _located(self, place: Place, words: str) -> tuple[int, str]:
        if place[0] in self._singles:
            place = place[:1] + place[2:]
        nearest = (self._lines.get(place[:length]) for length in range(len(place), 0, -1))
        name = " ".join(str(part + 1) if isinstance(part, int) else part for part in place)
        return next(filter(None, nearest), 1), f"{name[:100]}: {words}"

    def _at(self, line: int, words: str) -> tuple[int, str]:
        one_line = re.sub(r"[\0-\x1f\x7f]", lambda control: repr(control[0])[1:-1], words)
        return line, f"{self.path}, line {line}: {one_line}"

    def _decode(self) -> str:
        with self.path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
        if len(raw) > MAX_BYTES:
            raise Refusal(f"{self.path}: the file is over the limit of 1 MB. Shorten it.")
        if raw.startswith((b"{\\rtf", b"PK\3\4")):
            cure = "In TextEdit, choose Format, Make Plain Text. Elsewhere, save it as plain text."
            raise Refusal(self._at(1, f"this was saved as rich text (RTF or Word). {cure}")[1])
        try:
            return raw.decode(unicode_encoding(raw))
        except UnicodeDecodeError as error:
            # It could be any of a dozen old encodings, and a guess would garble names.
            line = raw[: error.start].count(b"\n") + 1
            cure = "this is not Unicode text. Use Save As, and choose the encoding UTF-8."
            raise Refusal(self._at(line, cure)[1]) from None

    def _tidy(self, text: str) -> str:
        """Mend what has only one meaning. Curly quotes are mended only to find later mistakes."""
        text = unicodedata.normalize("NFC", text)
        text = re.sub(rf"(?m)^{SPACE}+|(?<!{SPACE}){SPACE}+$", "", text)

        def report_curly(match: re.Match[str]) -> None:
            line = match.string.count("\n", 0, match.start()) + 1
            self._note(line, CURLY_CURE)

        def close_quote(match: re.Match[str]) -> str:
            report_curly(match)
            return f'{match[1]}"'

        def mend(match: re.Match[str]) -> str:
            if match["curly"]:
                report_curly(match)
                return '"' + match["curly"][1:-1].replace('"', "'") + '"'
            if match["day"]:
                return f'{match["key"]} = "{match["day"]}"'
            return match["kept"] or " "

        kept = syntax.STRING_OR_COMMENT
        tokens = rf"(?m)(?P<kept>{kept})|(?P<curly>{CURLY_STRING})|{BARE_DAY}|{SPACE}"
        return re.sub(tokens, mend, HALF_CURLY.sub(close_quote, text))

    def _parse(self, text: str) -> dict[str, Any]:
        try:
            return tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            self._note(*syntax.explain(text, str(error)))
            self.stop()


def unicode_encoding(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in raw[:2]:
        return "utf-16-be" if raw[0] == 0 else "utf-16-le"
    return "utf-8-sig"


def _lines_of_keys(text: str) -> dict[Place, int]:
    lines: dict[Place, int] = {}
    section: Place = ()
    counts: dict[Place, int] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if header := re.match(r"(\[\[?) *([\w.-]+) *\]", line):
            section = tuple(header[2].split("."))
            if section[1:] and section[:1] in counts:  # [tea.name] belongs to the last [[tea]].
                section = (section[0], counts[section[:1]], *section[1:])
            lines.setdefault(section, number)
            if header[1] == "[[":
                counts[section] = counts.get(section, -1) + 1
                section = (*section, counts[section])
                lines[section] = number
        elif key := re.match(r"""["']?([\w-]+)["']? *[=.]""", line):
            lines.setdefault((*section, key[1]), number)
    return lines
