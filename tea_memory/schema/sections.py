"""Declares each key of shop.toml once, with its kind, default, label and help."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.pairs import rules
from game.setup.host_request import MAX_DELAY
from tea_memory.images.folder import Picture
from tea_memory.images.looks import LOOKS
from tea_memory.problems import Place
from tea_memory.schema import kinds
from tea_memory.schema.keys import Panel, key

MAIN, NOWHERE = Panel.MAIN, Panel.NOWHERE
MAX_REWARDS = 50  # standing ones, and in each campaign
MAX_CAMPAIGNS, MAX_DOORS, MAX_CAMPAIGN_DAYS = 100, 366, 1100
FIRST_DAY, LAST_DAY = "start starts start_date begins", "end ends end_date to expires expiry"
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
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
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
    yearly: bool = key(kinds.FLAG, False, "It returns on these days every year", also="annual")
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
class PrizeConfig(OfferConfig):
    stars: int | None = key(
        kinds.number(1, 3, "stars"),
        None,
        "Stars needed",
        "Three stars is close to a perfect memory.",
        MAIN,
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
    per_day: int | None = key(
        kinds.number(1, 10_000, "prizes"),
        None,
        "How many the counter gives each day",
        "Such as the first 20. For a prize that is only on the counter.",
        also="daily_limit limit",
    )


@dataclass
class RewardConfig(PrizeConfig):
    start: str = key(kinds.DAY, "", "First day", panel=MAIN, also=FIRST_DAY)
    until: str = key(kinds.DAY, "", "Last day", panel=MAIN, also=LAST_DAY)


@dataclass
class CampaignRewardConfig(PrizeConfig):
    link_to_tea: bool = key(
        kinds.FLAG, False, "Behind a door, link to that door’s tea", also="tea_link"
    )


@dataclass
class DoorConfig:
    tea: str = key(kinds.TEA_ID, "", "Tea", "Its name or its id.", MAIN)
    prize: str = key(
        kinds.ID, "", "Prize", "The id of one of the campaign’s rewards.", MAIN, "reward"
    )
    code: str = key(kinds.TILL_CODE, "", "Code", "In place of the prize’s own.", MAIN)
    day: str = key(kinds.DAY, "", "Day", "Without it, the next day that runs.", NOWHERE, "date")
    id: str = key(kinds.ID, "", "Identity", "That of the offer which it once was.", NOWHERE)
    tea_index: int | None = None  # filled in once the teas are read, as `day` is


@dataclass
class CampaignConfig:
    title: str = key(kinds.TEXT, "", "Title", "Such as “Valentine’s week”.", MAIN, "name")
    start: str = key(kinds.DAY, "", "First day", panel=MAIN, also=FIRST_DAY)
    until: str = key(kinds.DAY, "", "Last day", panel=MAIN, also=LAST_DAY)
    look: str = key(
        kinds.one_of({name: name.capitalize() for name in LOOKS}),
        "",
        "Look",
        "The card backs, the banner, and what falls at a win.",
        MAIN,
        "theme style",
    )
    weekdays: list[str] | None = key(
        kinds.some_of({name: name.capitalize() for name in WEEKDAYS}),
        None,
        "Days of the week",
        also="weekday days",
    )
    featured: list[str] | None = key(
        kinds.WORDS, None, "Teas in every game", "Their names or ids.", NOWHERE, "teas feature"
    )
    id: str = key(kinds.ID, "", "Identity", "Links are tagged with it. Never change it.", NOWHERE)
    doors: list[DoorConfig] | None = None  # A campaign that has this is a calendar.
    reward: list[CampaignRewardConfig] = field(default_factory=list)
    featured_indexes: list[int] = field(default_factory=list)
    # The indexes of the [[reward]]s that the upgrade has found to be this calendar's
    own_rewards: list[int] = field(default_factory=list)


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
    infer_calendars: bool = key(
        kinds.FLAG, True, "Runs of days are calendars", "The upgrade switches this off.", NOWHERE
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
    campaign: list[CampaignConfig] = field(default_factory=list)
    stamps: StampsConfig | None = None
    signup: SignupConfig | None = None
    text: dict[str, Any] = field(default_factory=dict)
    text_in: dict[str, dict[str, Any]] = field(default_factory=dict)  # each [text.LANGUAGE]

    @property
    def standing_offers(self) -> list[OfferConfig]:
        """The rewards that are written outside any campaign, and then the stamp card."""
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
    "campaign": Section("[[campaign]]", CampaignConfig, "campaigns event calendar", MAX_CAMPAIGNS),
    "stamps": Section("[stamps]", StampsConfig, "stamp"),
    "signup": Section("[signup]", SignupConfig, "sign_up newsletter"),
}
IN_A_CAMPAIGN = {
    "reward": Section("[[campaign.reward]]", CampaignRewardConfig, "rewards prize", MAX_REWARDS),
    "doors": Section("[[campaign.doors]]", DoorConfig, "door", MAX_DOORS),
}


def keys_at(place: Place) -> type[Any]:
    """Returns the class that declares the keys of the table at `place`."""
    if place[:1] == ("campaign",) and len(place) > 2:
        return IN_A_CAMPAIGN[str(place[2])].keys
    return SECTIONS[str(place[0])].keys if place else ShopConfig
