"""A shop that has been checked, as the build and the page need it."""

from dataclasses import dataclass

from game.setup import shop as for_page
from tea_memory.config.colours import Colours, Palette
from tea_memory.config.schema import ShopToml
from tea_memory.images.pictures import Art
from tea_memory.images.studio import Fitted
from tea_memory.problems import Place

LARGE_LOGO = ("logo", "large")


@dataclass
class Shop:
    given: ShopToml
    pages: dict[str, for_page.Shop]  # by language, with the shop's own first
    colours: Colours
    jobs: dict[Place, Fitted]  # for each picture, by the key that names it
    art: dict[Place, Art]
    pictures: dict[str, str]  # the teas', by the keys that the pages know them by

    @property
    def page(self) -> for_page.Shop:
        return next(iter(self.pages.values()))

    @property
    def usual_palette(self) -> Palette:
        return self.colours.dark if self.given.theme == "dark" else self.colours.light
