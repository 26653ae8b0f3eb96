"""Reads a document by the schema. An invalid value is reported and left out."""

import json
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from tea_memory.images.folder import FolderIndex, KnownFiles, find
from tea_memory.problems import MAX_PROBLEMS, Place, Problem, Problems, ValidationError
from tea_memory.schema import suggestions, values
from tea_memory.schema.keys import attribute_of, keys_of
from tea_memory.schema.kinds import ValueKind, Widget
from tea_memory.schema.sections import IN_A_CAMPAIGN, SECTIONS, CampaignConfig, Section, ShopConfig
from tea_memory.schema.wording import checked_wording, in_each_language
from tea_memory.texts import catalogue
from tea_memory.texts.translated import closest_language
from tea_memory.toml.document import Document

Keys = TypeVar("Keys")
DOORS_FIX = 'list them as in doors = [{ tea = "Assam", prize = "cup" }, { tea = "Sencha" }].'
UNOFFERED_LANGUAGE_HINT = "Add it to languages, at the top."


class ConfigReader:
    def __init__(
        self,
        data: dict[str, Any],
        folder: FolderIndex,
        problems: Problems,
        languages: Sequence[str] = (),
    ) -> None:
        """`languages` are those on offer, with the main one first."""
        self._data, self._folder, self._problems = data, folder, problems
        self._languages = languages

    def read(self) -> ShopConfig:
        top = {name: value for name, value in self._data.items() if name not in {*SECTIONS, "text"}}
        config = self._read_section(ShopConfig, top, ())
        for name, section in SECTIONS.items():
            if section.most:
                setattr(
                    config, name, self._read_repeated((name,), self._data.get(name, []), section)
                )
            elif (table := self._table(name)) is not None:
                setattr(config, name, self._read_section(section.keys, table, (name,)))
        self._texts(config, self._table("text") or {})
        return config

    def _table(self, name: str) -> dict[str, Any] | None:
        table = self._data.get(name)
        if table is None or isinstance(table, dict):
            return table
        fix = f"Write [{name}], with its keys on the lines below."
        self._problems.error((name,), "this is a section.", fix)
        return None

    def _read_repeated(self, place: Place, tables: object, section: Section) -> list[Any]:
        if not isinstance(tables, list) or not all(isinstance(each, dict) for each in tables):
            message = f"begin each with {section.heading}, in double brackets, and its keys below."
            self._problems.error(place, DOORS_FIX if place[-1] == "doors" else message)
            return []
        if len(tables) > (section.most or 0):
            what = f"{len(tables)} {str(place[-1]).removesuffix('s')}s"
            self._problems.error(place, f"{what} is over the limit of {section.most}. Remove some.")
            return []
        if section.keys is CampaignConfig:
            return [self._read_campaign(table, (*place, at)) for at, table in enumerate(tables)]
        return [
            self._read_section(section.keys, table, (*place, at)) for at, table in enumerate(tables)
        ]

    def _read_campaign(self, table: dict[str, Any], place: Place) -> CampaignConfig:
        own = {name: value for name, value in table.items() if name not in IN_A_CAMPAIGN}
        campaign = self._read_section(CampaignConfig, own, place)
        for name, section in IN_A_CAMPAIGN.items():
            if name in table:
                setattr(campaign, name, self._read_repeated((*place, name), table[name], section))
        return campaign

    def _read_section(self, section: type[Keys], table: dict[str, Any], place: Place) -> Keys:
        keys, valid = keys_of(section), {}
        if stray := suggestions.tea_without_heading(table, place):
            self._problems.error((*place, stray[0]), suggestions.MISSING_TEA)
        for name, value in table.items():
            if name in stray:
                continue
            if name not in keys:
                self._report_unknown_key((*place, name), table)
                continue
            try:
                valid[attribute_of(name)] = self._value(keys[name].kind, value)
            except ValidationError as error:
                if keys[name].kind.is_translated and isinstance(value, dict) and value:
                    if text := self._valid_translations(keys[name].kind, value, (*place, name)):
                        valid[attribute_of(name)] = text
                else:
                    self._problems.error((*place, name), error.message, error.toml_hint)
        return section(**valid)

    def _valid_translations(self, kind: ValueKind, texts: dict[str, Any], place: Place) -> object:
        """Reports each mistake in its own language, and returns the other languages' texts."""
        valid = {}
        for tag, text in texts.items():
            try:
                in_each_language(kind.check, {tag: text})
                valid[tag] = text
            except ValidationError as error:
                is_main = not values.LANGUAGE.fullmatch(tag) or [tag] == self._languages[:1]
                self._report(place if is_main else (*place, tag), tag, error)
        return in_each_language(kind.check, valid) if valid else None

    def _report(self, place: Place, lang: str | None, error: ValidationError) -> None:
        """A mistake in a language that is not on offer harms nobody."""
        is_language = lang and self._languages and values.LANGUAGE.fullmatch(lang)
        if lang and is_language and not closest_language(lang, self._languages):
            self._problems.warn(place, error.message, UNOFFERED_LANGUAGE_HINT)
        else:
            self._problems.error(place, error.message, error.toml_hint)

    def _value(self, kind: ValueKind, value: object) -> object:
        clean = _checked(kind, value)
        is_file = kind.widget is Widget.COLOUR_OR_PICTURE and "." in str(clean)
        if is_file or kind.widget is Widget.PICTURE:
            return find(self._folder, str(clean))
        return clean

    def _report_unknown_key(self, place: Place, table: dict[str, Any]) -> None:
        if len(self._problems) < MAX_PROBLEMS:  # A suggestion takes a while to find.
            fix = suggestions.fix_for_unknown_key(self._data, place, table)
            self._problems.error(place, "unknown key.", fix)

    def _texts(self, config: ShopConfig, table: dict[str, Any]) -> None:
        for name, value in table.items():
            is_language = values.LANGUAGE.fullmatch(name) and name not in catalogue.TEXTS
            if is_language and isinstance(value, dict):
                config.text_in[name] = self._wording(value, ("text", name))
        for_all = {name: value for name, value in table.items() if name not in config.text_in}
        config.text = self._wording(for_all, ("text",))
        self._warn_of_settings(config.text)

    def _wording(self, table: dict[str, Any], place: Place) -> dict[str, Any]:
        valid = {}
        for name, value in table.items():
            if name not in catalogue.TEXTS:
                self._report_unknown_key((*place, name), table)
                continue
            try:
                valid[name] = checked_wording(name, value)
            except ValidationError as error:
                self._report((*place, name), str(place[1]) if place[1:] else None, error)
        return valid

    def _warn_of_settings(self, texts: dict[str, Any]) -> None:
        """Warns of the likes of `size = "hard"` below [text]: a valid label, meant as a setting."""
        for label, name in (("size", "size"), ("mode", "modes"), ("deck", "decks")):
            kind = keys_of(ShopConfig)[name].kind
            value = [texts.get(label)] if kind.is_list else texts.get(label)
            if label in texts and suggestions.is_valid_for(kind, value):
                setting = f"{name} = {json.dumps(value)}"
                fix = f"To choose one, move it above the first [section], as {setting}."
                self._problems.warn(("text", label), "this only changes a label.", fix)


def _checked(kind: ValueKind, value: object) -> object:
    if kind.widget is Widget.LINK and isinstance(value, str):
        return _checked_link(kind.check, value)
    if not kind.is_translated:
        return kind.check(value)
    if isinstance(value, dict) and set(map(type, value.values())) == {str}:
        return _checked_translations(kind.check, tuple(value.items()))
    return in_each_language(kind.check, value)


@lru_cache(maxsize=512)
def _checked_link(check: Callable[[object], object], link: str) -> object:
    return check(link)


@lru_cache(maxsize=2048)
def _checked_translations(
    check: Callable[[object], object], texts: tuple[tuple[str, str], ...]
) -> object:
    """The result is cached, since the editor reads thousands of texts again after each key."""
    return in_each_language(check, dict(texts))


def file_level_errors(document: Document) -> list[Problem]:
    """The errors that no form can fix: those in the file's syntax, encoding or sections."""

    def is_of_a_section(place: Place) -> bool:
        value = document.get(place)
        is_table = isinstance(value, dict) or bool(document.listed(str(place[0])))
        is_unknown = place[0] not in keys_of(ShopConfig)
        return len(place) == 1 and (place[0] in {*SECTIONS, "text"} or (is_unknown and is_table))

    if read_errors := document.read_errors:
        return read_errors
    problems = Problems()
    ConfigReader(document.data, KnownFiles({}), problems).read()
    return [problem for problem in problems.errors if is_of_a_section(problem.place)]
