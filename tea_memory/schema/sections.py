"""Declares each key of shop.toml once, with its kind, default, label and help."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.pairs import rules
from game.setup.host_request import MAX_DELAY
from tea_memory.images.folder import Picture
from tea_memory.schema import kinds
from tea_memory.schema.keys import Panel, key

MAIN, NOWHERE = Panel.MAIN, Panel.NOWHERE
MAX_REWARDS = 50
GAMES = {"pairs": "Pairs", "simon": "Simon Says"}
MODES = {
    "solo": "Solo",
    "daily": "Today’s puzzle",
    "two": "Two players",
    "computer": "Against the computer",
}
DECKS = {"teas": "Your teas", "animals": "Animals", "food": "Food", "medley": "Medley of emoji"}
FIT = kinds.one_of({"auto": "Choose for me", "contain": "Show all of it", "cover": "Fill the card"})
THEMES = {"auto": "As each device is set", "light": "Always light", "dark": "Always dark"}
REPEATS = {"always": "On every such win", "daily": "Once a day", "never": "Once for each player"}
PLACES = {
    "both": "Online and on the counter",
    "online": "Only online",
    "counter": "Only on the counter",
}


@dataclass
class ColoursConfig:
    accent: str = key(
        kinds.COLOUR,
        "",
        "Main colour",
        "For buttons and the backs of the cards.",
        MAIN,
        "primary main brand colour color",
    )
    background: str = key(kinds.COLOUR, "", "Background", panel=MAIN, also="bg")
    text: str = key(kinds.COLOUR, "", "Text colour", also="foreground ink")
    dark_accent: str = key(kinds.COLOUR, "", "Main colour in dark mode")
    dark_background: str = key(kinds.COLOUR, "", "Background in dark mode")
    dark_text: str = key(kinds.COLOUR, "", "Text colour in dark mode")


@dataclass
class TeaConfig:
    name: str = key(kinds.NAME, "", "Name", panel=MAIN, also="title tea")
    picture: Picture | None = key(
        kinds.PICTURE,
        None,
        "Photo",
        "Without one, the card shows an initial.",
        MAIN,
        "image photo img pic",
    )
    note: str = key(
        kinds.TEXT,
        "",
        "Tasting note",
        "One line, shown when the pair is found.",
        MAIN,
        "description desc notes text tasting_note",
    )
    link: str = key(kinds.LINK, "", "Link to buy it", panel=MAIN, also="url href website")
    featured: bool = key(kinds.FLAG, False, "In every game")
    featured_on: list[str] | None = key(
        kinds.DAYS, None, "Tea of the day on", "On these days it is in every game."
    )
    start: str = key(kinds.DAY, "", "First day", "For a seasonal tea.", also="start starts")
    until: str = key(kinds.DAY, "", "Last day", also="end ends to")
    short: str = key(kinds.NAME, "", "Shorter name for the card", also="short_name label")
    fit: str = key(FIT, "", "How the photo fits")
    partner: str = key(
        kinds.NAME,
        "",
        "A different name for its second card",
        "Such as where it is grown.",
        also="origin pair match",
    )
    partner_picture: Picture | None = key(kinds.PICTURE, None, "Photo for its second card")
    id: str = key(
        kinds.TEA_ID,
        "",
        "Identity",
        "Keeps it the same tea for players when its photo changes.",
        NOWHERE,
    )
    imported: dict[str, str] | None = key(
        kinds.MARKS,
        None,
        "Source",
        "What an import wrote, so that your own edits can be told from it.",
        NOWHERE,
    )


@dataclass
class OfferConfig:
    message: str = key(
        kinds.TEXT,
        "",
        "Prize",
        "Such as “10% off your next pot”.",
        MAIN,
        "text name title description prize offer",
    )
    code: str = key(
        kinds.TILL_CODE,
        "",
        "Code for the till",
        "Anyone can find it, so set its limits in your till too.",
        MAIN,
        "coupon voucher discount_code promo_code",
    )
    link: str = key(kinds.LINK, "", "Link to claim it", panel=MAIN, also="url")
    terms: str = key(kinds.PARAGRAPH, "", "Terms", also="conditions small_print")
    valid_days: int | None = key(
        kinds.number(1, 3660, "days"),
        None,
        "Days that a ticket lasts",
        "Counting the day of the win. Without it, until the offer ends.",
        also="valid_for expires_after",
    )
    id: str = key(
        kinds.ID, "", "Identity", "Keeps it the same offer, whatever else changes.", NOWHERE
    )
    outdated: list[str] | None = key(
        kinds.WORDS, None, "Translations to check", "Their main text has changed.", NOWHERE
    )


@dataclass
class RewardConfig(OfferConfig):
    stars: int | None = key(
        kinds.number(1, 3, "stars"),
        None,
        "Stars needed",
        "Three stars is close to a perfect memory.",
        MAIN,
    )
    start: str = key(kinds.DAY, "", "First day", panel=MAIN, also="start starts start_date begins")
    until: str = key(
        kinds.DAY, "", "Last day", panel=MAIN, also="end ends end_date to expires expiry"
    )
    repeat: str = key(kinds.one_of(REPEATS), "daily", "How often it can be won", panel=MAIN)
    where: str = key(kinds.one_of(PLACES), "both", "Where it can be won", panel=MAIN, also="place")
    within_moves: int | None = key(
        kinds.number(1, 10_000, "moves"),
        None,
        "Most moves allowed",
        "On your usual board, or a larger one.",
        also="moves max_moves move_limit within",
    )
    within_seconds: int | None = key(
        kinds.number(5, 3600, "seconds"),
        None,
        "Most seconds allowed",
        "A countdown shows from the first flip.",
        also="seconds time time_limit",
    )


@dataclass
class SignupConfig:
    message: str = key(
        kinds.TEXT, "", "Invitation", "Such as “Hear of new teas first”.", MAIN, "text title"
    )
    link: str = key(kinds.LINK, "", "Link to sign up", panel=MAIN, also="url")


@dataclass
class StampsConfig(OfferConfig):
    days: int = key(
        kinds.number(1, 100, "days"),
        5,
        "Stamps on a full card",
        "One for each day with a win.",
        MAIN,
        "stamps count number visits",
    )


@dataclass
class ShopConfig:
    name: str = key(
        kinds.NAME,
        "",
        "Shop name",
        "The heading, and the name on a home screen.",
        Panel.SHOP,
        "title shop shop_name",
    )
    logo: Picture | None = key(
        kinds.PICTURE,
        None,
        "Logo",
        "Beside the heading, and the icon on a home screen.",
        Panel.SHOP,
    )
    url: str = key(
        kinds.ADDRESS,
        "",
        "The game’s web address",
        "Where it will live. With this you get a poster, and shared links get a picture.",
        Panel.ADDRESS,
        "address website site link",
    )
    page: str = key(
        kinds.PAGE,
        "",
        "Your page that has the game",
        "The poster and all other links then lead there, so that customers have one stamp card.",
        NOWHERE,
        "loyalty_page",
    )
    card_back: str | Picture = key(
        kinds.COLOUR_OR_PICTURE,
        "",
        "Card back",
        "A colour for the pattern, or a picture.",
        Panel.LOOK,
    )
    dark_logo: Picture | None = key(kinds.PICTURE, None, "Logo for dark mode", panel=Panel.LOOK)
    theme: str = key(kinds.one_of(THEMES), "auto", "Light or dark", panel=Panel.LOOK, also="scheme")
    show_name: bool = key(kinds.FLAG, True, "Show the name beside the logo", panel=Panel.LOOK)
    size: int | None = key(
        kinds.SIZE,
        None,
        "Difficulty",
        "The usual board. Without it, Easy, or all your teas if you have under six.",
        Panel.GAMES,
        "difficulty board",
    )
    sizes: list[int] | None = key(
        kinds.SIZES, None, "Boards on offer", "Without a choice, all of them.", Panel.GAMES
    )
    min_size: int | str = key(
        kinds.LEAST_SIZE,
        kinds.USUAL,
        "Smallest board that earns anything",
        "A smaller one earns no reward and no stamp.",
        Panel.OFFERS,
    )
    link_tags: str = key(
        kinds.TAGS,
        "",
        "Tags for your links",
        "Such as utm_source=game. Your shop’s statistics then show what the game sold.",
        Panel.OFFERS,
        "utm tags",
    )
    games: list[str] = key(kinds.some_of(GAMES), list(GAMES), "Games", "", Panel.GAMES, "game")
    modes: list[str] = key(
        kinds.some_of(MODES),
        list(MODES),
        "Ways to play",
        "",
        Panel.GAMES,
        "mode",
    )
    decks: list[str] = key(kinds.some_of(DECKS), list(DECKS), "Decks", "", Panel.GAMES, "deck")
    rotate: bool = key(
        kinds.FLAG, False, "Prefer teas that the player has not met", panel=Panel.GAMES
    )
    fit: str = key(
        FIT,
        "auto",
        "How photos fit",
        "A product on white is trimmed, and any other photo fills the card.",
        Panel.GAMES,
    )
    delay: int = key(
        kinds.number(100, MAX_DELAY, "milliseconds"),
        1000,
        "How long a miss shows",
        "In thousandths of a second.",
        Panel.GAMES,
    )
    lang: str = key(
        kinds.LANGUAGE, "en", "Main language", panel=Panel.LANGUAGES, also="language locale"
    )
    languages: list[str] | None = key(
        kinds.LANGUAGES, None, "Languages to choose from", panel=Panel.LANGUAGES
    )
    direction: str = key(
        kinds.one_of({"ltr": "Left to right", "rtl": "Right to left"}),
        "",
        "Writing direction",
        "Without it, that of the language.",
        Panel.LANGUAGES,
    )
    embed_origins: list[str] | None = key(
        kinds.ORIGINS,
        None,
        "The only sites that may show the game",
        "Without it, any site. With and without www. are two sites.",
        Panel.EMBEDDING,
    )
    id: str = key(
        kinds.ID,
        "",
        "Identity",
        "Keeps customers’ stamps apart from other games’. Never change it.",
        NOWHERE,
    )
    editor: str = key(
        kinds.FOLDER,
        "",
        "The editor’s folder",
        "The editor has no password. Anyone with its address can see your codes.",
        NOWHERE,
    )
    closed: bool = key(
        kinds.FLAG, False, "The game is closed", "It gives no new prize or stamp.", NOWHERE
    )
    had_no_id: bool = key(
        kinds.FLAG, False, "Once had no identity", "Links from that time still open.", NOWHERE
    )
    counter_key: str = key(
        kinds.SECRET, "", "The counter’s key", "It is part of the tablet’s address.", NOWHERE
    )
    prize_key: str = key(
        kinds.SECRET, "", "The prizes’ key", "It hides the counter’s own codes.", NOWHERE
    )
    imported: list[str] | None = key(
        kinds.WORDS, None, "Imported products", "An import does not add these again.", NOWHERE
    )

    colours: ColoursConfig = field(default_factory=ColoursConfig)
    tea: list[TeaConfig] = field(default_factory=list)
    reward: list[RewardConfig] = field(default_factory=list)
    stamps: StampsConfig | None = None
    signup: SignupConfig | None = None
    text: dict[str, Any] = field(default_factory=dict)
    text_in: dict[str, dict[str, Any]] = field(default_factory=dict)  # each [text.LANGUAGE]

    @property
    def offers(self) -> list[OfferConfig]:
        """The rewards, and then the stamp card."""
        return [*self.reward, *filter(None, [self.stamps])]


class Section(NamedTuple):
    heading: str
    keys: type[Any]
    also_called: str
    most: int | None = None  # the limit, for a section that can be repeated


SECTIONS = {
    "colours": Section("[colours]", ColoursConfig, "colors color colour"),
    "tea": Section("[[tea]]", TeaConfig, "teas card cards product products", rules.MAX_NAMES),
    "reward": Section("[[reward]]", RewardConfig, "rewards offer offers prize", MAX_REWARDS),
    "stamps": Section("[stamps]", StampsConfig, "stamp"),
    "signup": Section("[signup]", SignupConfig, "sign_up newsletter"),
}
