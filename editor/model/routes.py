"""The editor's screens: each one's address, its title, and the parts of shop.toml that it edits."""

from collections.abc import Collection
from typing import NamedTuple

from tea_memory.problems import Place
from tea_memory.schema.keys import Panel, keys_of
from tea_memory.schema.sections import SECTIONS, ShopConfig

INDEX = "{}"


class Route(NamedTuple):
    path: str  # the address's fragment
    title: str
    about: str = ""  # for a screen that the More menu lists
    panels: Collection[Panel] = ()  # whose top-level keys it edits
    sections: tuple[str, ...] = ()

    @property
    def tab(self) -> str:
        return self.path.partition("/")[0]

    @property
    def is_tab(self) -> bool:
        return self.path == self.tab

    def href(self, *indexes: int, key: str | None = None) -> str:
        """`key` names the field that gets the focus."""
        path = self.path.format(*indexes)
        return f"#{path}/{key}" if key else f"#{path}"


SHOP = Route("shop", "Shop", panels=(Panel.SHOP, Panel.LOOK), sections=("colours",))
TEAS = Route("teas", "Teas", sections=("tea",))
TEA = Route(f"teas/{INDEX}", "Teas", sections=("tea",))
NAMES = Route("teas/names", "Name your teas")
IMPORT = Route("teas/import", "Import products")
OFFERS = Route(
    "offers", "Offers", panels=(Panel.OFFERS,), sections=("reward", "campaign", "signup")
)
OFFER = Route(f"offers/{INDEX}", "Offers", sections=("reward",))
STAMPS = Route("offers/stamps", "Stamp card", sections=("stamps",))
NEW_CAMPAIGN = Route("offers/new-campaign", "A new campaign")
CAMPAIGN = Route(f"offers/campaigns/{INDEX}", "Campaign", sections=("campaign",))
DOORS = Route(f"offers/campaigns/{INDEX}/doors", "Doors")
PRIZE = Route(f"offers/campaigns/{INDEX}/prizes/{INDEX}", "Campaign")
MORE = Route("more", "More")
GAMES = Route(
    "more/games",
    "Games and boards",
    "Which games, decks and sizes customers can choose",
    (Panel.GAMES,),
)
LANGUAGES = Route(
    "more/languages",
    "Languages",
    "Fourteen to offer, and your own texts in each",
    (Panel.LANGUAGES,),
)
WORDING = Route("more/wording", "Wording", "Change anything that the game says", sections=("text",))
EMBEDDING = Route(
    "more/embedding",
    "On your website",
    "Choose which sites may show the game",
    (Panel.EMBEDDING, Panel.ADDRESS),
)
OPEN = Route("more/open", "Another shop", "Start afresh, or open a zip or a folder")
CLOSE = Route("more/close", "Close the game", "End all prizes and stamps, or open the game again")
PUBLISH = Route("publish", "Publish")
SHARE = Route("share", "Share")

ROUTES = [value for value in list(globals().values()) if isinstance(value, Route)]
BY_PATH = {route.path: route for route in ROUTES}
TABS = {route.path: route for route in ROUTES if route.is_tab}


class Location(NamedTuple):
    route: Route
    indexes: tuple[int, ...] = ()  # of a tea, an offer, or a campaign and its prize
    key: str | None = None

    @property
    def href(self) -> str:
        return self.route.href(*self.indexes, key=self.key)

    @property
    def open_item(self) -> Place | None:
        """The place of the tea, offer or stamp card that has this screen to itself."""
        if self.route == PRIZE:
            return "campaign", self.indexes[0], "reward", self.indexes[1]
        if self.indexes and self.route.sections:
            return self.route.sections[0], *self.indexes
        return ("stamps",) if self.route == STAMPS else None


def parse(fragment: str) -> Location:
    """An unknown address leads to its tab, or else to the first."""
    steps = fragment.removeprefix("#").split("/")
    pattern = [INDEX if step.isdecimal() else step for step in steps]
    for length in range(len(steps), 0, -1):
        if route := BY_PATH.get("/".join(pattern[:length])):
            indexes = tuple(int(step[:6]) for step in steps[:length] if step.isdecimal())
            return Location(route, indexes, next(iter(steps[length:]), None))
    return Location(SHOP)


def location_of(place: Place) -> Location | None:
    """The screen and the field that edit a place in shop.toml. None if no screen does."""
    if not place:
        return None
    match place:
        case ("campaign", int(campaign), "reward", int(prize), *keys):
            return Location(PRIZE, (campaign, prize), ".".join(map(str, keys)) or None)
        case ("campaign", int(campaign), "doors", *keys):
            return Location(DOORS, (campaign,), ".".join(map(str, ["doors", *keys])))
    indexes = tuple(step for step in place[1:2] if isinstance(step, int))
    # A language is part of the key, as in "name.fr" or "fr.won".
    names = [step for step in place if isinstance(step, str)]
    key = ".".join(names[1:] if names[0] in (*SECTIONS, "text") else names) or None
    declared = keys_of(ShopConfig).get(str(place[0]))
    for route in ROUTES:
        is_owner = declared.panel in route.panels if declared else place[0] in route.sections
        if is_owner and (INDEX in route.path) == bool(indexes):
            return Location(route, indexes, key)
    return None
