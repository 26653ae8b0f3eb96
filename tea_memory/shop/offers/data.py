"""A shop's offers, built from its config for the page."""

import hashlib
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from game.days import read_day
from game.rewards.offers import Offer, Repeat, TicketText, Where, identified, partial_key
from game.setup.page_data import OfferJson
from tea_memory.schema.links import tagged
from tea_memory.schema.sections import OfferConfig, RewardConfig, ShopConfig, StampsConfig
from tea_memory.shop.offers import tea_blank
from tea_memory.shop.offers.qr import qr_data_url

LONG_AGO = "2000-01-01"


def make_offers(
    config: ShopConfig, localised: ShopConfig, texts: Mapping[str, Any], own_teaser: str = ""
) -> list[Offer]:
    """Returns the rewards, then the stamp card if there is one, in the language of `localised`."""
    sections: list[OfferConfig] = [*localised.reward, *filter(None, [localised.stamps])]
    in_all_languages: list[OfferConfig] = [*config.reward, *filter(None, [config.stamps])]
    codes = [section.code for section in sections]
    offers: list[Offer] = []
    for section, written in zip(sections, in_all_languages, strict=True):
        stamps = section.days if isinstance(section, StampsConfig) else None
        limits = section if isinstance(section, RewardConfig) else RewardConfig()
        own_message, wording = section.message, _wording_fingerprint(written)
        if tea_blank.has_blank(written):
            tea = tea_blank.tea_for(section, localised.tea)
            name = tea.name if tea else texts["tea_unnamed"]
            own_message = own_message.replace(tea_blank.BLANK, name)
            # A ticket keeps the tea that it was won with, if the shop chooses another.
            if written_tea := tea_blank.tea_for(written, config.tea):
                wording = _fingerprint(wording + written_tea.name)
        message = own_message or texts["stamps_message" if stamps else "reward_message"]
        link = tagged(section.link, config.link_tags)
        offers.append(
            Offer(
                key=partial_key(section.id, wording),
                legacy_id=_legacy_id("stamps" if stamps else "win", section.code, offers),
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
            )
        )
    return identified(offers)


@lru_cache(maxsize=512)
def _fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def _wording_fingerprint(section: OfferConfig) -> str:
    """A hash of an offer's texts in all its languages, which changes when any is reworded."""
    texts = (section.message, section.link, section.terms)
    return _fingerprint(ascii([getattr(text, "by_language", text) for text in texts]))


def _legacy_id(kind: str, code: str, above: list[Offer]) -> str:
    """Version 2 knew an offer by its code, or else by its order among those without one."""
    code = getattr(code, "as_written", code)
    order = sum(not offer.words.code and offer.kind == kind for offer in above)
    return _fingerprint(f"{kind} {code or order!r}")


def offer_to_json(offer: Offer) -> OfferJson:
    data = OfferJson(
        id=offer.legacy_id,
        wording=offer.key.wording or "",
        kind=offer.kind,
        message=offer.words.message,
        teaser=offer.teaser,
        code=offer.words.code,
        link=offer.words.link,
        terms=offer.words.terms,
        qr=offer.words.qr,
        valid_days=offer.valid_days,
        days=offer.stamps or 0,
        within_moves=offer.within_moves,
        stars=offer.stars,
        start=str(offer.start or ""),
        until=str(offer.until or ""),
        repeat=offer.repeat.value,
    )
    if offer.within_seconds:
        data["within_seconds"] = offer.within_seconds
    if offer.where:
        data["where"] = offer.where.value
    if offer.where is Where.COUNTER:
        data["counter_until"], data["until"] = data["until"], LONG_AGO
    if offer.key.is_explicit_id:
        data["own_id"] = offer.key.name
    return data


def without_codes(text: str, codes: list[str]) -> str:
    return _any_of(tuple(codes)).sub("…", text) if any(codes) else text


@lru_cache(maxsize=32)
def _any_of(codes: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = sorted(filter(None, codes), key=len, reverse=True)
    return re.compile(rf"(?a)(?<!\w)({'|'.join(map(re.escape, longest_first))})(?!\w)")
