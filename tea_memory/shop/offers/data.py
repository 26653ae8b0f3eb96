"""A shop's offers, built from its config for the page."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any

from game.days import read_day
from game.rewards.offers import Offer, Repeat, TicketText, Where
from game.setup.page_data import OfferJson
from game.storage.parsers import checksum
from tea_memory.schema.links import campaign_tags, tagged
from tea_memory.schema.sections import RewardConfig, ShopConfig, StampsConfig
from tea_memory.shop.campaigns.resolving import weekdays_of
from tea_memory.shop.offers.former_names import former_names
from tea_memory.shop.offers.ids import hashes_of, offer_ids
from tea_memory.shop.offers.listing import TEA_BLANK, ListedOffer
from tea_memory.shop.offers.qr import qr_data_url
from tea_memory.texts.codes import without_codes
from tea_memory.texts.translated import localise


def make_offers(
    config: ShopConfig,
    listed: Sequence[ListedOffer],
    texts: Mapping[str, Any],
    languages: Sequence[str] = (),
    own_teaser: str = "",
) -> list[Offer]:
    """Returns an offer for each that is listed, in the first of `languages` that it has."""
    codes = [each.keys.code for each in listed]
    offers: list[Offer] = []
    for written, id in zip(listed, offer_ids(listed), strict=True):
        section, campaign = localise(written.keys, *languages), written.campaign
        stamps = section.days if isinstance(section, StampsConfig) else None
        limits = section if isinstance(section, RewardConfig) else RewardConfig()
        own_message = section.message
        if written.names_its_tea:
            name = localise(written.tea.name, *languages) if written.tea else texts["tea_unnamed"]
            own_message = own_message.replace(TEA_BLANK, name)
        message = own_message or texts["stamps_message" if stamps else "reward_message"]
        link = tagged(
            section.link, campaign_tags(config.link_tags, campaign.id if campaign else "")
        )
        offers.append(
            Offer(
                id=id,
                text_hash=checksum(*hashes_of(written)),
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
                campaign=campaign.id if campaign else None,
                weekdays=tuple(weekdays_of(campaign)) if campaign else (),
                per_day=limits.per_day,
            )
        )
    return offers


def _prize_file(config: ShopConfig, offer_id: str, code: str) -> str | None:
    """The name does not come from `counter_key`, so a new key leaves the winners' links working."""
    if not (config.counter_key and config.prize_key):
        return None
    return hashlib.sha256(f"{config.prize_key} {offer_id} {code}".encode()).hexdigest()[:32]


def offers_to_json(listed: Sequence[ListedOffer], offers: list[Offer]) -> list[OfferJson]:
    names = former_names(listed, offers)
    return [_to_json(offer, own) for offer, own in zip(offers, names, strict=True)]


def _to_json(offer: Offer, names: list[str]) -> OfferJson:
    data = OfferJson(
        id=offer.id,
        text_hash=offer.text_hash,
        former_names=names,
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
    if offer.campaign:
        data["campaign"] = offer.campaign
    if offer.weekdays:
        data["weekdays"] = list(offer.weekdays)
    if offer.per_day:
        data["per_day"] = offer.per_day
    return data
