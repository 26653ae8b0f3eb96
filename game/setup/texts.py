"""Looks up the texts that a player reads or hears, and fills in their blanks."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import Any

ISOLATED_BLANKS = ("message", "name", "name_1", "name_2")


class Texts:
    def __init__(
        self,
        catalogue: Mapping[str, Any],
        plural_form: Callable[[Any], str],
        spell_day: Callable[[date], str],
    ) -> None:
        self._catalogue, self._plural_form, self.day = catalogue, plural_form, spell_day

    def __call__(self, key: str, /, **values: object) -> str:
        """A text with plural forms is chosen by the value `count`."""
        text = self._catalogue[key]
        if isinstance(text, dict):
            text = text.get(self._plural_form(values["count"]), text["other"])
        for blank in ISOLATED_BLANKS:
            if blank in values:
                values[blank] = _isolated(str(values[blank]), text)
        start, *rest = text.split("{")
        return str(start) + "".join(_filled(part, values) for part in rest)

    def size(self, pairs: int) -> str:
        named = f"size_{pairs}"
        return self(named) if named in self._catalogue else self("size_other", count=pairs)


def begins_with_name(note: str, name: str) -> bool:
    start, following = note[: len(name)], note[len(name) : len(name) + 1]
    is_longer_word = following.isascii() and following.isalnum()
    return start.casefold() == name.casefold() and not is_longer_word


def _isolated(name: str, sentence: str) -> str:
    """A name that is written the other way would reverse the numbers and names beside it."""
    if _is_right_to_left(name) == _is_right_to_left(sentence):
        return name
    return f"\u2068{name}\u2069"


def _is_right_to_left(words: str) -> bool:
    return not words.isascii() and any("\u0590" <= letter <= "\u08ff" for letter in words)


def _filled(part: str, values: Mapping[str, object]) -> str:
    blank, is_closed, after = part.partition("}")
    return f"{values[blank]}{after}" if is_closed and blank in values else "{" + part
