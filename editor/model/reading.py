"""A source's keys and offers, for what needs no pictures painted."""

from typing import cast

from game.rewards import promotion
from game.setup import shop as page
from game.setup import sizes
from tea_memory.config.promotion import make_offers
from tea_memory.config.reading import Reader
from tea_memory.config.schema import ShopToml
from tea_memory.images.folder import Listed
from tea_memory.problems import Problems
from tea_memory.site.source import Source
from tea_memory.texts.catalogue import TEXTS


def given_in(source: Source) -> ShopToml:
    return Reader(source.document.data, Listed(source.pictures), Problems()).read()


def promotion_in(given: ShopToml) -> promotion.Promotion:
    listed = make_offers(given, given, TEXTS)
    stamps = listed.pop() if given.stamps else None
    shop = {"rewards": listed, "stamps": stamps, "pairs": sizes.EASY}
    return promotion.Promotion(cast(page.Shop, shop))
