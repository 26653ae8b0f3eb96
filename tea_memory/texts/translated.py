"""A shop's own text, given once or for each language."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from babel.core import get_global
from pydantic import BaseModel

from tea_memory.config import values
from tea_memory.problems import Mistake

Model = TypeVar("Model")


class Translated(str):
    """As a plain text, it is the first that was given."""

    by_language: dict[str, str]


def in_each_language(check: Callable[[object], str]) -> Callable[[object], str]:
    def check_all(value: object) -> str:
        if not isinstance(value, dict):
            return check(value)
        if not value:
            raise Mistake('give it in at least one language, as in { en = "Tea", fr = "Thé" }.')
        by_language = {values.language(tag): check(words) for tag, words in value.items()}
        translated = Translated(next(iter(by_language.values())))
        translated.by_language = by_language
        return translated

    return check_all


def _writing(tag: str) -> tuple[str, str]:
    """A tag's language and script: zh-TW is Chinese in the traditional script."""
    language, *rest = tag.lower().split("-")
    likely = get_global("likely_subtags")
    script = next((part.title() for part in rest if len(part) == 4), None)
    full = likely.get("_".join([language, *map(str.upper, rest)])) or likely.get(language, "_")
    return language, script or str(full).split("_")[1]


def closest(tag: str, tags: Iterable[str]) -> str | None:
    """The same tag, or else the same language and script, or else the same language."""
    same = [each for each in tags if _writing(each)[0] == _writing(tag)[0]]
    return max(
        same,
        key=lambda each: (each.lower() == tag.lower(), _writing(each) == _writing(tag), -len(each)),
        default=None,
    )


def localised(part: Model, *preferred: str) -> Model:
    """A copy of a shop file, or of a part of one, with each text in the first language it has."""
    found: Any = part
    if isinstance(part, Translated):
        tags = (closest(tag, part.by_language) for tag in preferred)
        found = part.by_language.get(next(filter(None, tags), ""), str(part))
    elif isinstance(part, list):
        found = [localised(each, *preferred) for each in part]
    elif isinstance(part, BaseModel):
        given = {key: localised(getattr(part, key), *preferred) for key in part.model_fields_set}
        found = part.model_copy(update=given)
    return found  # type: ignore[no-any-return]


def translations(
    part: object, place: tuple[str | int, ...] = ()
) -> Iterator[tuple[Any, Translated]]:
    if isinstance(part, Translated):
        yield place, part
    elif isinstance(part, list | BaseModel):
        for step, inner in enumerate(part) if isinstance(part, list) else part:
            yield from translations(inner, (*place, step))
