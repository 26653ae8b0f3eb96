"""Hold a document to the schema. A value that is wrong is noted, and left out."""

import json
from typing import Any, TypeVar

from tea_memory.config import suggestions, values
from tea_memory.config.document import Document
from tea_memory.config.keys import attribute_of, keys_of
from tea_memory.config.kinds import Kind, Widget
from tea_memory.config.schema import SECTIONS, ShopToml
from tea_memory.images.folder import Listed, Listing, find
from tea_memory.problems import MAX_PROBLEMS, Mistake, Place, Problem, Problems
from tea_memory.texts import catalogue
from tea_memory.texts.translated import in_each_language

Keys = TypeVar("Keys")


class Reader:
    def __init__(self, data: dict[str, Any], folder: Listing, problems: Problems) -> None:
        self._data, self._folder, self._problems = data, folder, problems

    def read(self) -> ShopToml:
        top = {name: value for name, value in self._data.items() if name not in {*SECTIONS, "text"}}
        given = self._keys(ShopToml, top, ())
        for name, section in SECTIONS.items():
            if section.most:
                setattr(given, name, self._several(name, section.most))
            elif (table := self._table(name)) is not None:
                setattr(given, name, self._keys(section.keys, table, (name,)))
        self._texts(given, self._table("text") or {})
        return given

    def _table(self, name: str) -> dict[str, Any] | None:
        table = self._data.get(name)
        if table is None or isinstance(table, dict):
            return table
        cure = f"Write [{name}], with its keys on the lines below."
        self._problems.mistake((name,), "this is a section.", cure)
        return None

    def _several(self, name: str, most: int) -> list[Any]:
        tables = self._data.get(name, [])
        if not isinstance(tables, list) or not all(isinstance(each, dict) for each in tables):
            words = f"begin each with [[{name}]], in double brackets, and its keys below."
            self._problems.mistake((name,), words)
            return []
        if len(tables) > most:
            words = f"{len(tables)} {name}s is over the limit of {most}. Remove some."
            self._problems.mistake((name,), words)
            return []
        keys = SECTIONS[name].keys
        return [self._keys(keys, table, (name, index)) for index, table in enumerate(tables)]

    def _keys(self, section: type[Keys], table: dict[str, Any], place: Place) -> Keys:
        keys, sound = keys_of(section), {}
        if stray := suggestions.tea_without_heading(table, place):
            self._problems.mistake((*place, stray[0]), suggestions.MISSING_TEA)
        for name, value in table.items():
            if name in stray:
                continue
            if name not in keys:
                self._unknown((*place, name), table)
                continue
            try:
                sound[attribute_of(name)] = self._value(keys[name].kind, value)
            except Mistake as mistake:
                self._problems.mistake((*place, name), mistake.words, mistake.in_file)
        return section(**sound)

    def _value(self, kind: Kind, value: object) -> object:
        clean = in_each_language(kind.check, value) if kind.is_translated else kind.check(value)
        is_file = kind.widget is Widget.COLOUR_OR_PICTURE and "." in str(clean)
        if is_file or kind.widget is Widget.PICTURE:
            return find(self._folder, str(clean))
        return clean

    def _unknown(self, place: Place, table: dict[str, Any]) -> None:
        if len(self._problems) < MAX_PROBLEMS:  # A suggestion takes a while to find.
            cure = suggestions.for_unknown(self._data, place, table)
            self._problems.mistake(place, "unknown key.", cure)

    def _texts(self, given: ShopToml, table: dict[str, Any]) -> None:
        for name, value in table.items():
            is_language = values.LANGUAGE.fullmatch(name) and name not in catalogue.TEXTS
            if is_language and isinstance(value, dict):
                given.text_in[name] = self._wording(value, ("text", name))
        for_all = {name: value for name, value in table.items() if name not in given.text_in}
        given.text = self._wording(for_all, ("text",))
        self._warn_of_settings(given.text)

    def _wording(self, table: dict[str, Any], place: Place) -> dict[str, Any]:
        sound = {}
        for name, value in table.items():
            if name not in catalogue.TEXTS:
                self._unknown((*place, name), table)
                continue
            try:
                sound[name] = catalogue.checked_wording(name, value)
            except Mistake as mistake:
                self._problems.mistake((*place, name), mistake.words, mistake.in_file)
        return sound

    def _warn_of_settings(self, texts: dict[str, Any]) -> None:
        """`size = "hard"` below [text] is sound as a label, and was meant as a setting."""
        for label, name in (("size", "size"), ("mode", "modes"), ("deck", "decks")):
            kind = keys_of(ShopToml)[name].kind
            value = [texts.get(label)] if kind.is_list else texts.get(label)
            if label in texts and suggestions.suits(kind, value):
                setting = f"{name} = {json.dumps(value)}"
                cure = f"To choose one, move it above the first [section], as {setting}."
                self._problems.warn(("text", label), "this only changes a label.", cure)


def beyond_forms(document: Document) -> list[Problem]:
    """What must be put right in the file itself: its syntax, its encoding, or its sections."""

    def is_of_a_section(place: Place) -> bool:
        value = document.get(place)
        is_table = isinstance(value, dict) or bool(document.listed(str(place[0])))
        is_unknown = place[0] not in keys_of(ShopToml)
        return not place[1:] and (place[0] in {*SECTIONS, "text"} or (is_unknown and is_table))

    if unread := document.parsed[1].mistakes or list(filter(None, [document.on_opening])):
        return unread
    problems = Problems()
    Reader(document.data, Listed({}), problems).read()
    return [problem for problem in problems.mistakes if is_of_a_section(problem.place)]
