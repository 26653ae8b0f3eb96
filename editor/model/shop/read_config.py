"""Reads a source's config and offers, without processing any picture."""

from game.rewards import promotion
from game.setup import sizes
from tea_memory.images.folder import KnownFiles
from tea_memory.problems import Problems
from tea_memory.schema.sections import ShopConfig
from tea_memory.shop.campaigns.resolving import resolve_campaigns
from tea_memory.shop.config_reader import ConfigReader
from tea_memory.shop.offers.data import make_offers
from tea_memory.shop.offers.listing import listed_offers
from tea_memory.site.source import ShopSource
from tea_memory.texts.catalogue import TEXTS


def config_of(source: ShopSource) -> ShopConfig:
    config = ConfigReader(source.document.data, KnownFiles(source.pictures), Problems()).read()
    resolve_campaigns(config)
    return config


def promotion_of(config: ShopConfig) -> promotion.Promotion:
    return promotion.Promotion(make_offers(config, listed_offers(config), TEXTS), sizes.EASY)
