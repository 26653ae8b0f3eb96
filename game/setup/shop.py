"""The shop as the page gets it. The build checks shop.toml, and writes this as JSON."""

from typing import NotRequired, TypedDict


class Face(TypedDict):
    name: str
    short: NotRequired[str]  # the name on the card
    picture: NotRequired[str]
    fills: NotRequired[bool]  # the picture covers the card
    glyph: NotRequired[str]


class Tea(Face):
    """What a pair stands for, in any deck. Its `id` outlasts a change of name."""

    id: str
    note: NotRequired[str]
    link: NotRequired[str]
    featured: NotRequired[bool]
    partner: NotRequired[Face]  # the second card's face


class Offer(TypedDict):
    """A reward, or the stamp card. A text or a day that the shop left out is empty."""

    id: str
    wording: str  # changes when the shop rewords it, in any language
    kind: str  # "win" or "stamps"
    message: str
    teaser: str  # the message, without any code
    code: str
    link: str
    terms: str
    qr: str
    valid_days: int | None
    days: int  # stamps on a full card
    within_moves: int | None
    stars: int | None
    start: str
    until: str
    repeat: str


class Shop(TypedDict):
    id: str
    name: str
    url: str
    lang: str
    languages: dict[str, str]  # each with its own name
    direction: str
    pairs: int
    sizes: list[int]
    delay: int
    rotate: bool
    games: list[str]
    modes: list[str]
    decks: dict[str, list[Tea]]
    texts: dict[str, str | dict[str, str]]
    rewards: list[Offer]
    stamps: Offer | None
