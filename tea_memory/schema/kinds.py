"""The kinds of value that a key can have: how each is checked, and what draws it in a form."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from game.setup import sizes
from tea_memory.schema import dates, links, values


class Widget(Enum):
    LINE = auto()
    PARAGRAPH = auto()
    CODE = auto()
    LINK = auto()
    LINES = auto()
    NUMBER = auto()
    FLAG = auto()
    ONE_OF = auto()
    SOME_OF = auto()
    COLOUR = auto()
    PICTURE = auto()
    COLOUR_OR_PICTURE = auto()
    DAY = auto()
    DAYS = auto()
    LANGUAGE = auto()
    LANGUAGES = auto()


@dataclass(frozen=True)
class ValueKind:
    widget: Widget
    check: Callable[[object], object]  # returns the clean value, or raises a ValidationError
    choices: Mapping[str, str] = field(default_factory=dict)  # the label of each choice
    limits: tuple[int, int] | None = None
    is_translated: bool = False  # whether it can be given for each language

    @property
    def is_list(self) -> bool:
        return self.widget in (Widget.LINES, Widget.SOME_OF, Widget.LANGUAGES)


def number(low: int, high: int, unit: str) -> ValueKind:
    return ValueKind(
        Widget.NUMBER, lambda value: values.number(value, low, high, unit), limits=(low, high)
    )


def one_of(choices: Mapping[str, str]) -> ValueKind:
    return ValueKind(Widget.ONE_OF, lambda value: values.one_of(value, choices), choices)


def some_of(choices: Mapping[str, str]) -> ValueKind:
    return ValueKind(Widget.SOME_OF, lambda value: values.some_of(value, choices), choices)


def _pairs(value: object) -> int:
    return sizes.SIZES[values.one_of(value, sizes.SIZES)]


def _least_pairs(value: object) -> int | str:
    word = values.one_of(value, [USUAL, *sizes.SIZES])
    return sizes.SIZES.get(word, word)


def _some_pairs(value: object) -> list[int]:
    return [sizes.SIZES[word] for word in values.some_of(value, sizes.SIZES)]


_BOARDS = {
    word: f"{word.capitalize().replace('x', '×')}, {pairs}\u00a0pairs"
    for word, pairs in sorted(sizes.SIZES.items(), key=lambda size: not size[0].isalpha())
    if word != "4x4"  # another name for medium
}

NAME = ValueKind(Widget.LINE, values.name, is_translated=True)
TEXT = ValueKind(Widget.LINE, values.text, is_translated=True)
PARAGRAPH = ValueKind(Widget.PARAGRAPH, values.text, is_translated=True)
LINK = ValueKind(Widget.LINK, values.link, is_translated=True)
ADDRESS = ValueKind(Widget.LINK, values.address)
PAGE = ValueKind(Widget.LINK, values.page)
ORIGINS = ValueKind(Widget.LINES, values.origins)
WORDS = ValueKind(Widget.LINES, values.texts)
TEA_ID = ValueKind(Widget.CODE, values.tea_id)
TILL_CODE = ValueKind(Widget.CODE, values.code)
ID = ValueKind(Widget.CODE, values.shop_id)
SECRET = ValueKind(Widget.CODE, values.secret)
FOLDER = ValueKind(Widget.CODE, values.folder_name)
MARKS = ValueKind(Widget.CODE, values.marks)
FLAG = ValueKind(Widget.FLAG, values.flag)
COLOUR = ValueKind(Widget.COLOUR, values.colour)
PICTURE = ValueKind(Widget.PICTURE, values.text)  # ConfigReader then finds the file.
COLOUR_OR_PICTURE = ValueKind(Widget.COLOUR_OR_PICTURE, values.colour_or_file)
DAY = ValueKind(Widget.DAY, dates.day)
DAYS = ValueKind(Widget.DAYS, dates.days)
TAGS = ValueKind(Widget.CODE, links.tags)
LANGUAGE = ValueKind(Widget.LANGUAGE, values.language)
LANGUAGES = ValueKind(Widget.LANGUAGES, values.languages)
SIZE = ValueKind(Widget.ONE_OF, _pairs, _BOARDS)
USUAL = "usual"
LEAST_SIZE = ValueKind(Widget.ONE_OF, _least_pairs, {USUAL: "The usual board", **_BOARDS})
SIZES = ValueKind(Widget.SOME_OF, _some_pairs, _BOARDS)
