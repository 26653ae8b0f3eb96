"""A shop that has been checked, as the build and the page need it."""

from dataclasses import dataclass

from game.rewards.offers import Offer
from game.rewards.promotion import Promotion
from game.setup.campaigns import Campaign, campaigns_of
from game.setup.page_data import PageData
from tea_memory.colours import Colours, Palette
from tea_memory.images.fitting import EncodedImage
from tea_memory.images.pipeline import FitJob
from tea_memory.problems import Place
from tea_memory.schema.sections import ShopConfig
from tea_memory.shop.offers.listing import ListedOffer

LARGE_LOGO = ("logo", "large")


@dataclass
class BuiltShop:
    config: ShopConfig
    pages: dict[str, PageData]  # by language, with the shop's own first
    offers: list[Offer]  # in the shop's own language, and in the order of `listed`
    listed: list[ListedOffer]
    colours: Colours
    jobs: dict[Place, FitJob]  # each picture's job, by the key that names the picture
    images: dict[Place, EncodedImage]
    pictures: dict[str, str]  # the teas' data URLs, by picture key

    @property
    def page(self) -> PageData:
        return next(iter(self.pages.values()))

    @property
    def written_offers(self) -> list[tuple[ListedOffer, Offer]]:
        return list(zip(self.listed, self.offers, strict=True))

    @property
    def campaigns(self) -> list[Campaign]:
        return campaigns_of(self.page)

    @property
    def public_address(self) -> str:
        """The address that the poster and all other announcements lead to. It may be empty."""
        return self.page.get("page") or self.page["url"]

    @property
    def promotion(self) -> Promotion:
        return Promotion(self.offers, self.page["pairs"], self.page.get("earning_pairs", 0))

    @property
    def usual_palette(self) -> Palette:
        return self.colours.dark if self.config.theme == "dark" else self.colours.light
