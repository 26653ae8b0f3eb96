"""The editor's screens: each one's address, its title, and the parts of shop.toml that it edits."""

from collections.abc import Collection
from typing import NamedTuple

from tea_memory.problems import Place
from tea_memory.schema.keys import Panel, keys_of
from tea_memory.schema.sections import SECTIONS, ShopConfig

INDEX = "{index}"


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

    def href(self, index: int | None = None, key: str | None = None) -> str:
        """`key` names the field that gets the focus."""
        path = self.path.format(index=index)
        return f"#{path}/{key}" if key else f"#{path}"


SHOP = Route("shop", "Shop", panels=(Panel.SHOP, Panel.LOOK), sections=("colours",))
TEAS = Route("teas", "Teas", sections=("tea",))
TEA = Route(f"teas/{INDEX}", "Teas", sections=("tea",))
NAMES = Route("teas/names", "Name your teas")
IMPORT = Route("teas/import", "Import products")
OFFERS = Route("offers", "Offers", panels=(Panel.OFFERS,), sections=("reward", "signup"))
OFFER = Route(f"offers/{INDEX}", "Offers", sections=("reward",))
STAMPS = Route("offers/stamps", "Stamp card", sections=("stamps",))
CALENDAR = Route("offers/calendar", "Calendar")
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
TABS = {route.path: route for route in ROUTES if route.is_tab}


class Location(NamedTuple):
    route: Route
    item: int | None = None  # the index of a tea or an offer
    key: str | None = None

    @property
    def href(self) -> str:
        return self.route.href(self.item, self.key)

    @property
    def open_item(self) -> Place | None:
        """The place of the tea, offer or stamp card that has this screen to itself."""
        if self.item is not None:
            return self.route.sections[0], self.item
        return ("stamps",) if self.route == STAMPS else None


def parse(fragment: str) -> Location:
    """An unknown address leads to its tab, or else to the first."""
    name, *rest = fragment.removeprefix("#").split("/")
    tab = TABS.get(name, SHOP)
    if not rest:
        return Location(tab)
    item = int(rest[0][:6]) if rest[0].isdecimal() else None
    path = f"{tab.path}/{rest[0] if item is None else INDEX}"
    for route in ROUTES:
        if route.path == path:
            return Location(route, item, rest[1] if len(rest) > 1 else None)
    return Location(tab, key=rest[0])


def location_of(place: Place) -> Location | None:
    """The screen and the field that edit a place in shop.toml. None if no screen does."""
    if not place:
        return None
    item = place[1] if len(place) > 1 and isinstance(place[1], int) else None
    # A language is part of the key, as in "name.fr" or "fr.won".
    names = [step for step in place if isinstance(step, str)]
    key = ".".join(names[1:] if names[0] in (*SECTIONS, "text") else names) or None
    declared = keys_of(ShopConfig).get(str(place[0]))
    for route in ROUTES:
        is_owner = declared.panel in route.panels if declared else place[0] in route.sections
        if is_owner and (INDEX in route.path) == (item is not None):
            return Location(route, item, key)
    return None
