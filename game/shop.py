"""The shop as the page gets it. The build checks shop.toml, and writes this as JSON."""

from typing import NotRequired, TypedDict


class Face(TypedDict):
    name: str
    picture: NotRequired[str]
    glyph: NotRequired[str]


class Tea(Face):
    """What a pair stands for, in any deck. Its `id` outlasts a change of name."""

    id: str
    note: NotRequired[str]
    link: NotRequired[str]


class Prize(TypedDict):
    message: str
    code: str
    link: str


class Reward(Prize):
    within_moves: int | None


class Stamps(Prize):
    days: int


class Shop(TypedDict):
    id: str
    name: str
    lang: str
    direction: str
    pairs: int
    delay: int
    games: list[str]
    modes: list[str]
    decks: dict[str, list[Tea]]
    texts: dict[str, str | dict[str, str]]
    reward: Reward | None
    stamps: Stamps | None
