"""Reads shop.toml however it was saved, and edits it with its comments kept."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, cast

import tomlkit

from tea_memory.decoding import decode
from tea_memory.problems import Place, Problem, Problems, Severity
from tea_memory.toml import blocks, parsing
from tea_memory.toml.blocks import TOP, Block
from tea_memory.toml.upgrade import upgrade_reward_section

MAX_BYTES = 1_000_000


@dataclass(frozen=True)
class Document:
    """The text of shop.toml. An edit returns a new document, and needs valid syntax."""

    text: str  # Each line ends with \n.
    newline: str = "\n"
    read_problem: Problem | None = None

    @classmethod
    def from_bytes(cls, raw: bytes) -> "Document":
        def unreadable(message: str) -> Document:
            return cls("", read_problem=Problem((), Severity.ERROR, message, line=1))

        if len(raw) > MAX_BYTES:
            return unreadable("the file is over the limit of 1 MB. Shorten it.")
        if raw.startswith((b"{\\rtf", b"PK\3\4")):
            fix = "In TextEdit, choose Format, Make Plain Text. Elsewhere, save it as plain text."
            return unreadable(f"this was saved as rich text (RTF or Word). {fix}")
        fix = "Use Save As, and choose the encoding UTF-8."
        if not (decoded := decode(raw)):
            return unreadable(f"this is not text that can be read. {fix}")
        written, encoding = decoded
        text = re.sub(r"\r\n?", "\n", written).removesuffix("\n") + "\n"
        message = f"this was read as Windows-1252, so letters may be wrong. {fix}"
        warning = Problem((), Severity.WARNING, message, line=1) if encoding == "cp1252" else None
        return cls(text, "\r\n" if "\r\n" in written else "\n", warning)

    def to_bytes(self) -> bytes:
        return self.text.replace("\n", self.newline).encode()

    @cached_property
    def parsed(self) -> tuple[dict[str, Any] | None, Problems]:
        problems = Problems(filter(None, [self.read_problem]))
        if problems.errors:
            return None, problems
        return parsing.parse(self.text, problems), problems

    @property
    def data(self) -> dict[str, Any]:
        return self.parsed[0] or {}

    @property
    def read_errors(self) -> list[Problem]:
        """The syntax errors, or else the warning that the encoding was guessed."""
        _, problems = self.parsed
        if problems.errors:
            return problems.errors
        return [self.read_problem] if self.read_problem else []

    def get(self, place: Place) -> Any:
        """The value at `place` as it is written, or None."""
        found: Any = self.data
        for step in place:
            try:
                found = found[step]
            except (LookupError, TypeError):
                return None
        return found

    def listed(self, *place: str | int) -> list[dict[str, Any]]:
        tables = self.get(place)
        is_valid = isinstance(tables, list) and all(isinstance(each, dict) for each in tables)
        return tables if is_valid else []

    def line_of(self, problem: Problem) -> int:
        place = problem.place
        nearest = (self._lines.get(place[:length]) for length in range(len(place), 0, -1))
        return problem.line or next(filter(None, nearest), 1)

    @cached_property
    def _lines(self) -> dict[Place, int]:
        return blocks.lines_of_keys(self.text)

    def with_values(self, changes: Mapping[Place, object]) -> "Document":
        """Sets each value. None removes a key, and a missing section is added."""
        parts = self._blocks({str(place[0]) for place in changes if len(place) > 1})
        for place, value in changes.items():
            name = str(place[0]) if len(place) > 1 else TOP
            named = [block for block in parts if block.name == name]
            if named or value is not None:
                index = place[1] if len(place) > 1 and isinstance(place[1], int) else 0
                block = named[index] if named else _append(parts, name, "")
                block.text = _with_value(block.text, place, value)
        return self._joined(parts)

    def with_added(self, name: str, *tables: Mapping[str, object]) -> "Document":
        """Adds each table as a [[name]], after the last section of that name."""
        parts = self._blocks({name})
        for table in tables:
            _append(parts, name, _section(f"[[{name}]]", table))
        return self._joined(parts)

    def without(self, name: str, *indexes: int) -> "Document":
        """Removes whole sections. A single [name] has the index 0."""
        if not indexes:
            return self
        parts = self._blocks({name})
        places = [at for at, block in enumerate(parts) if block.name == name]
        for at in (places[index] for index in indexes):
            parts[at].text = ""
            gap = next(
                each for each in (parts[at - 1], parts[at + 1], parts[at]) if not each.text.strip()
            )
            gap.text = ""
        return self._joined(parts)

    def with_moved(self, name: str, index: int, to: int) -> "Document":
        parts = self._blocks({name})
        named = [block for block in parts if block.name == name]
        texts = [block.text for block in named]
        texts.insert(to, texts.pop(index))
        for block, text in zip(named, texts, strict=True):
            block.text = text
        return self._joined(parts)

    def with_inner_tables(
        self, place: Place, order: Sequence[int | Mapping[str, object]]
    ) -> "Document":
        """Rearranges the likes of a campaign's rewards. Each item is an index, or a new table."""
        name, index, inner = place
        parts, heading = self._blocks({str(name)}), f"[[{name}.{inner}]]"
        block = [each for each in parts if each.name == name][int(index)]
        above, *texts = blocks.split_at(block.text, str(inner))
        if len(texts) != len(self.listed(*place)) or self.get(place) == []:  # They are inline.
            above = _with_value(block.text, place, None)
            texts = [_section(heading, table) for table in self.listed(*place)]
        chosen = (
            texts[each] if isinstance(each, int) else _section(heading, each) for each in order
        )
        block.text = "\n".join(text.strip("\n") + "\n" for text in (above, *chosen))
        return self._joined(parts)

    def _joined(self, parts: list[Block]) -> "Document":
        return replace(self, text="".join(block.text for block in parts), read_problem=None)

    def _blocks(self, edited: set[str]) -> list[Block]:
        """Splits the text, and gives each `edited` section its usual form of heading."""
        parts = blocks.split(self.text)
        top = parts[0]
        for name in sorted(edited):
            named = [block for block in parts if block.name == name]
            if name == "reward" and named:
                named[0].text = upgrade_reward_section(named[0].text, bool(self.listed(name)))
                if not named[0].text:
                    parts.remove(named[0])
            elif name in self.data and not named:
                top.text, value = _with_value(top.text, (name,), None), self.data[name]
                if isinstance(value, dict):
                    _append(parts, name, _section(f"[{name}]", value))
                for table in self.listed(name):
                    _append(parts, name, _section(f"[[{name}]]", table))
        return parts


def _append(parts: list[Block], name: str, text: str) -> Block:
    places = [at for at, block in enumerate(parts) if block.name == name]
    at = places[-1] + 1 if places else len(parts)
    above = "".join(block.text for block in parts[:at])
    parts[at:at] = [Block(None, "" if above.endswith("\n\n") else "\n"), Block(name, text)]
    if not places:
        parts.append(Block(None, ""))
    return parts[at + 1]


def _section(heading: str, table: Mapping[str, object]) -> str:
    keys = {name: _item(value) for name, value in table.items() if value is not None}
    return f"{heading}\n{tomlkit.dumps(keys)}"


def _is_list_of_tables(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(each, dict) for each in value)


def _item(value: object) -> object:
    if _is_list_of_tables(value):
        rows = tomlkit.array()
        rows.extend(map(_item, cast(list[object], value)))
        return rows.multiline(True)
    if not isinstance(value, dict):
        return value
    inline = tomlkit.inline_table()
    inline.update({name: _item(inner) for name, inner in value.items()})
    return inline


def _with_value(text: str, place: Place, value: object) -> str:
    table: Any
    table = parsed = tomlkit.parse(parsing.normalised(text))
    for depth, step in enumerate(place[:-1]):
        if isinstance(step, str) and step not in table:
            if value is None:
                return text
            table[step] = {}
        # The text has only one of the file's [[sections]].
        table = table[0 if isinstance(step, int) and depth == 1 else step]
    comment = getattr(getattr(table.get(place[-1]), "trivia", None), "comment", "")
    # A table can be written in several styles, and tomlkit would keep the old style.
    old = table.get(place[-1])
    if value is None or isinstance(old, dict) or _is_list_of_tables(old):
        table.pop(place[-1], None)
    if value is not None:
        table[place[-1]] = _item(value)
    written = tomlkit.dumps(parsed).strip("\n")
    if comment not in written:
        written = f"{written}\n{comment}".strip("\n")
    return f"{written}\n" if written else ""
