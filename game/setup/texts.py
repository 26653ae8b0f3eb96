"""Looks up the texts that a player reads or hears, and fills in their blanks."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import Any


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
        start, *rest = text.split("{")
        return str(start) + "".join(_filled(part, values) for part in rest)

    def size(self, pairs: int) -> str:
        named = f"size_{pairs}"
        return self(named) if named in self._catalogue else self("size_other", count=pairs)


def begins_with_name(note: str, name: str) -> bool:
    start, following = note[: len(name)], note[len(name) : len(name) + 1]
    is_longer_word = following.isascii() and following.isalnum()
    return start.casefold() == name.casefold() and not is_longer_word


def _filled(part: str, values: Mapping[str, object]) -> str:
    blank, is_closed, after = part.partition("}")
    return f"{values[blank]}{after}" if is_closed and blank in values else "{" + part
