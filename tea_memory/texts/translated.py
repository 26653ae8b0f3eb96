"""A shop's own text, given once or for each language."""

from collections.abc import Iterable, Iterator
from dataclasses import is_dataclass, replace
from typing import Any, TypeVar

from tea_memory.problems import Place
from tea_memory.texts import locales

Part = TypeVar("Part")


class Translated(str):
    """A text in several languages. As a plain string, it is the first language given."""

    by_language: dict[str, str]


def closest_language(tag: str, tags: Iterable[str]) -> str | None:
    """Picks from `tags` the same tag, or else the same language and script, or the language."""

    def likeness(other: str) -> tuple[bool, bool, int]:
        is_same_script = locales.script(other) == locales.script(tag)
        return other.lower() == tag.lower(), is_same_script, -len(other)

    language = tag.lower().split("-")[0]
    same = [each for each in tags if each.lower().split("-")[0] == language]
    if len(same) > 1:
        return max(same, key=likeness)
    return same[0] if same else None


def localise(part: Part, *preferred: str) -> Part:
    """Copies all or part of a config, with each text in the first `preferred` language it has."""
    found: Any = part
    if isinstance(part, Translated):
        tags = (closest_language(tag, part.by_language) for tag in preferred)
        found = part.by_language.get(next(filter(None, tags), ""), str(part))
    elif isinstance(part, list):
        found = [localise(each, *preferred) for each in part]
    elif is_dataclass(part):
        inner = {
            name: localise(value, *preferred)
            for name, value in vars(part).items()
            if isinstance(value, Translated | list) or is_dataclass(value)
        }
        found = replace(found, **inner) if inner else part
    return found  # type: ignore[no-any-return]


def translations(part: object, place: Place = ()) -> Iterator[tuple[Place, Translated]]:
    if isinstance(part, Translated):
        yield place, part
    elif isinstance(part, list):
        for index, inner in enumerate(part):
            yield from translations(inner, (*place, index))
    elif is_dataclass(part):
        for name, inner in vars(part).items():
            yield from translations(inner, (*place, name))
