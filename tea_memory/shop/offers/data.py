"""A shop's offers, built from its config for the page."""

import hashlib
import re
from collections.abc import Mapping
from typing import Any

from game.setup.page_data import OfferJson
from tea_memory.schema.links import tagged
from tea_memory.schema.sections import OfferConfig, RewardConfig, ShopConfig, StampsConfig
from tea_memory.shop.offers.qr import qr_data_url


def make_offers(
    config: ShopConfig,
    localised: ShopConfig,
    texts: Mapping[str, Any],
    own_teaser: str = "",
) -> list[OfferJson]:
    """The rewards, and then the stamp card if there is one. `local` is in one language."""
    sections: list[OfferConfig] = [*localised.reward, *filter(None, [localised.stamps])]
    codes = [each.code for each in sections]
    made: list[OfferJson] = []
    for section, written in zip(sections, [*config.reward, config.stamps], strict=False):
        words = [getattr(written, key) for key in ("message", "link", "terms")]
        in_all = [getattr(each, "by_language", each) for each in words]
        is_stamps = isinstance(section, StampsConfig)
        kind, reward = ("stamps", RewardConfig()) if is_stamps else ("win", section)
        assert isinstance(reward, RewardConfig)
        # An offer is known by its code. Those without one are known by their order.
        name = section.code or sum(not each["code"] and each["kind"] == kind for each in made)
        made.append(
            OfferJson(
                id=hashlib.sha256(f"{kind} {name!r}".encode()).hexdigest()[:8],
                wording=hashlib.sha256(ascii(in_all).encode()).hexdigest()[:8],
                kind=kind,
                message=section.message
                or texts["stamps_message" if is_stamps else "reward_message"],
                teaser=without_codes(section.message or own_teaser, codes)
                or texts["offer_unnamed"],
                code=section.code,
                link=tagged(section.link, config.link_tags),
                terms=section.terms,
                qr=qr_data_url(section.code),
                valid_days=section.valid_days,
                days=getattr(section, "days", 0),
                within_moves=reward.within_moves,
                stars=reward.stars,
                start=reward.start,
                until=reward.until,
                repeat=reward.repeat,
            )
        )
        if reward.within_seconds:
            made[-1]["within_seconds"] = reward.within_seconds
        if section.id:
            made[-1]["own_id"] = section.id
    return made


def without_codes(words: str, codes: list[str]) -> str:
    longest_first = sorted(filter(None, codes), key=len, reverse=True)
    pattern = rf"(?a)(?<!\w)({'|'.join(map(re.escape, longest_first))})(?!\w)"
    return re.sub(pattern, "…", words) if longest_first else words
