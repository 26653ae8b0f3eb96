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
    yearly: NotRequired[bool]  # Its season returns every year.
    featured_on: NotRequired[list[str]]
    partner: NotRequired[Face]  # the second card's face


class OfferJson(TypedDict):
    """A reward or the stamp card, which `Promotion` parses."""

    id: str
    text_hash: str
    former_names: list[str]  # Only game/upgrade/ reads these.
    message: str
    teaser: str  # the message, without any code
    code: str
    link: str
    terms: str
    qr: str
    valid_days: int | None
    stamps: int | None
    within_moves: int | None
    within_seconds: int | None
    stars: int | None
    start: str | None
    until: str | None
    repeat: str
    where: str | None
    prize_file: str | None  # the file that has the words of a counter's own prize
    campaign: NotRequired[str]  # its id
    weekdays: NotRequired[list[int]]
    per_day: NotRequired[int]


class CampaignJson(TypedDict):
    """`Campaign` describes each key."""

    id: str
    title: str
    start: str
    until: str
    weekdays: list[int]
    look: str
    featured: list[str]
    doors: dict[str, str | None]


class Signup(TypedDict):
    message: str
    link: str


class PageData(TypedDict):
    id: str
    puzzle_seed: str  # the same in every language
    had_no_id: NotRequired[bool]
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
    rewards: list[OfferJson]  # the campaigns' first
    campaigns: NotRequired[list[CampaignJson]]
    link_tags: NotRequired[str]
    stamps: OfferJson | None
    closed: NotRequired[bool]  # The game gives no new prize or stamp.
    earning_pairs: NotRequired[int]  # the pairs on the smallest board that earns anything
    signup: NotRequired[Signup]
