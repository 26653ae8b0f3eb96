"""A shop's own text, given once or for each language."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import is_dataclass
from functools import cache
from typing import Any, TypeVar

from tea_memory.problems import Place
from tea_memory.texts import locales

Part = TypeVar("Part")


class Translated(str):
    """A text in several languages. As a plain string, it is the first language given."""

    by_language: dict[str, str]


def changed(text: str, change: Callable[[str], str]) -> str:
    """Changes a text in each language that it has."""
    if not isinstance(text, Translated):
        return change(text)
    result = Translated(change(text))
    result.by_language = {tag: change(words) for tag, words in text.by_language.items()}
    return result


def closest_language(tag: str, tags: Collection[str]) -> str | None:
    """Picks from `tags` the same tag, or else the same language and script, or the language."""
    if tag in tags:
        return tag

    def likeness(other: str) -> tuple[bool, bool, int]:
        is_same_script = locales.script(other) == locales.script(tag)
        return other.lower() == tag.lower(), is_same_script, -len(other)

    language = tag.lower().split("-")[0]
    same = [each for each in tags if each.lower().split("-")[0] == language]
    if len(same) > 1:
        return max(same, key=likeness)
    return same[0] if same else None


def _is_container(kind: type) -> bool:
    return issubclass(kind, Translated | list) or is_dataclass(kind)


_may_hold_translations: Callable[[type], bool] = cache(_is_container)


def localise(part: Part, *preferred: str) -> Part:
    """Copies all or part of a config, with each text in the first `preferred` language it has."""
    return _localised(part, preferred)  # type: ignore[no-any-return]


def _localised(part: Any, preferred: tuple[str, ...]) -> Any:
    if isinstance(part, Translated):
        for tag in preferred:
            if closest := closest_language(tag, part.by_language):
                return part.by_language[closest]
        return str(part)
    if isinstance(part, list):
        return [_localised(each, preferred) for each in part]
    if not _may_hold_translations(type(part)):
        return part
    # This runs for each tea in each language, and dataclasses.replace() takes twice as long.
    copy = object.__new__(type(part))
    copy.__dict__ = values = vars(part).copy()
    for name, value in values.items():
        if value and _may_hold_translations(type(value)):
            values[name] = _localised(value, preferred)
    return copy


def translations(part: object, place: Place = ()) -> Iterator[tuple[Place, Translated]]:
    if isinstance(part, Translated):
        yield place, part
    elif isinstance(part, list):
        for index, inner in enumerate(part):
            yield from translations(inner, (*place, index))
    elif is_dataclass(part):
        for name, inner in vars(part).items():
            if _may_hold_translations(type(inner)):
                yield from translations(inner, (*place, name))
