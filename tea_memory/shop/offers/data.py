"""A shop's offers, built from its config for the page."""

import hashlib
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from game.days import read_day
from game.rewards.offers import Offer, Repeat, TicketText, Where
from game.setup.page_data import OfferJson
from game.storage.parsers import checksum
from tea_memory.schema.links import tagged
from tea_memory.schema.sections import RewardConfig, ShopConfig, StampsConfig
from tea_memory.shop.offers import tea_blank
from tea_memory.shop.offers.former_names import former_names
from tea_memory.shop.offers.ids import hashes_of, offer_ids
from tea_memory.shop.offers.qr import qr_data_url


def make_offers(
    config: ShopConfig, localised: ShopConfig, texts: Mapping[str, Any], own_teaser: str = ""
) -> list[Offer]:
    """Returns the rewards, then the stamp card if there is one, in the language of `localised`."""
    sections, in_all_languages = localised.offers, config.offers
    hashes = [hashes_of(written, config.tea) for written in in_all_languages]
    ids = offer_ids(in_all_languages, hashes)
    codes = [section.code for section in sections]
    offers: list[Offer] = []
    for section, written, id, own_hashes in zip(
        sections, in_all_languages, ids, hashes, strict=True
    ):
        stamps = section.days if isinstance(section, StampsConfig) else None
        limits = section if isinstance(section, RewardConfig) else RewardConfig()
        own_message = section.message
        if tea_blank.has_blank(written):
            tea = tea_blank.tea_for(section, localised.tea)
            name = tea.name if tea else texts["tea_unnamed"]
            own_message = own_message.replace(tea_blank.BLANK, name)
        message = own_message or texts["stamps_message" if stamps else "reward_message"]
        link = tagged(section.link, config.link_tags)
        offers.append(
            Offer(
                id=id,
                text_hash=checksum(*own_hashes),
                words=TicketText(
                    message, section.code, link, section.terms, qr_data_url(section.code)
                ),
                teaser=without_codes(own_message or own_teaser, codes) or texts["offer_unnamed"],
                stamps=stamps,
                stars=limits.stars,
                within_moves=limits.within_moves,
                within_seconds=limits.within_seconds,
                start=read_day(limits.start),
                until=read_day(limits.until),
                valid_days=section.valid_days,
                repeat=Repeat(limits.repeat),
                where=None if limits.where == "both" else Where(limits.where),
                prize_file=_prize_file(config, id, section.code)
                if limits.where == "counter"
                else None,
            )
        )
    return offers


def _prize_file(config: ShopConfig, offer_id: str, code: str) -> str | None:
    """The name does not come from `counter_key`, so a new key leaves the winners' links working."""
    if not (config.counter_key and config.prize_key):
        return None
    return hashlib.sha256(f"{config.prize_key} {offer_id} {code}".encode()).hexdigest()[:32]


def offers_to_json(config: ShopConfig, offers: list[Offer]) -> list[OfferJson]:
    names = former_names(offers, [hashes_of(written, config.tea) for written in config.offers])
    return [
        OfferJson(
            id=offer.id,
            text_hash=offer.text_hash,
            former_names=own_names,
            message=offer.words.message,
            teaser=offer.teaser,
            code=offer.words.code,
            link=offer.words.link,
            terms=offer.words.terms,
            qr=offer.words.qr,
            valid_days=offer.valid_days,
            stamps=offer.stamps,
            within_moves=offer.within_moves,
            within_seconds=offer.within_seconds,
            stars=offer.stars,
            start=str(offer.start) if offer.start else None,
            until=str(offer.until) if offer.until else None,
            repeat=offer.repeat.value,
            where=offer.where.value if offer.where else None,
            prize_file=offer.prize_file,
        )
        for offer, own_names in zip(offers, names, strict=True)
    ]


def without_codes(text: str, codes: list[str]) -> str:
    return _any_of(tuple(codes)).sub("…", text) if any(codes) else text


@lru_cache(maxsize=32)
def _any_of(codes: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = sorted(filter(None, codes), key=len, reverse=True)
    return re.compile(
        rf"(?i)(?<![a-z0-9_])({'|'.join(map(re.escape, longest_first))})(?![a-z0-9_])"
    )
