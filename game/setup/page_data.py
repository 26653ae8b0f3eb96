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
    start: NotRequired[str]
    until: NotRequired[str]
    featured_on: NotRequired[list[str]]
    partner: NotRequired[Face]  # the second card's face


class OfferJson(TypedDict):
    """A reward or the stamp card, which `Promotion` parses. What the shop left out is empty.

    Stored releases fetch these from later ones, and the other way round after a rollback.
    So no key may go, and a new one must be optional.
    """

    id: str  # the offer's id in version 2: by its code, or else by its order
    own_id: NotRequired[str]  # the shop's key `id`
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
    within_seconds: NotRequired[int]
    stars: int | None
    start: str
    until: str
    repeat: str
    where: NotRequired[str]
    # A release that does not know `where` must not hand out a counter's prize. So that prize's
    # `until` is long past, and this key has the true one.
    counter_until: NotRequired[str]


class Signup(TypedDict):
    message: str
    link: str


class PageData(TypedDict):
    id: str
    name: str
    url: str
    page: NotRequired[str]  # the shop's own page that has the game
    lang: str
    languages: dict[str, str]  # each language's name for itself, by tag
    direction: str
    pairs: int
    sizes: list[int]
    delay: int
    rotate: bool
    games: list[str]
    modes: list[str]
    decks: dict[str, list[Tea]]
    texts: dict[str, str | dict[str, str]]
    rewards: list[OfferJson]
    stamps: OfferJson | None
    earning_pairs: NotRequired[int]  # the pairs on the smallest board that earns anything
    signup: NotRequired[Signup]
