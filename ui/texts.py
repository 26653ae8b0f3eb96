"""The catalogue of everything that a player reads or hears, and dates in its language."""

import re
from typing import Any

import js

from ui.dom import js_object

_BLANK = re.compile(r"\{(\w+)\}")


class Texts:
    def __init__(self, catalogue: dict[str, Any], lang: str) -> None:
        self._catalogue, self._lang = catalogue, lang

    def __call__(self, key: str, /, **values: object) -> str:
        """A text with plural forms is chosen by the value `count`."""
        text = self._catalogue[key]
        if isinstance(text, dict):
            form = js.Intl.PluralRules.new(self._lang).select(values["count"])
            text = text.get(form, text["other"])
        return _BLANK.sub(lambda blank: str(values[blank[1]]), text)

    def date(self, day: str) -> str:
        year, month, date = map(int, day.split("-"))
        style = js_object(dateStyle="medium", calendar="gregory")
        return str(js.Date.new(year, month - 1, date, 12).toLocaleDateString(self._lang, style))

    def size(self, pairs: int) -> str:
        named = f"size_{pairs}"
        return self(named) if named in self._catalogue else self("size_other", count=pairs)
