"""Lists all of a shop's offers alike: each campaign's, the standing ones, and the stamp card."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tea_memory.problems import Place
from tea_memory.schema.links import discount_code_in, shopify_discount, with_discount_code
from tea_memory.schema.sections import (
    CampaignConfig,
    CampaignRewardConfig,
    DoorConfig,
    OfferConfig,
    RewardConfig,
    ShopConfig,
    TeaConfig,
)
from tea_memory.shop.campaigns.data import dates_of
from tea_memory.shop.campaigns.resolving import runs_on
from tea_memory.shop.teas.data import own_days_of
from tea_memory.texts.translated import changed

TEA_BLANK = "{tea}"


class ListedOffer(NamedTuple):
    place: Place  # where its prize is written. Several doors may share one.
    keys: OfferConfig  # A campaign's has its days and its whole id filled in.
    campaign: CampaignConfig | None = None
    tea: TeaConfig | None = None  # the tea of its one day

    @property
    def may_lack_an_id(self) -> bool:
        return self.place[0] != "campaign"

    @property
    def names_its_tea(self) -> bool:
        """Whether the message has the blank for a tea, in any language."""
        return TEA_BLANK in str(getattr(self.keys.message, "by_language", self.keys.message))


def listed_offers(config: ShopConfig) -> list[ListedOffer]:
    listed: list[ListedOffer] = []
    taken: set[int] = set()
    for index, campaign in enumerate(config.campaign):
        listed += _of_campaign(config, index)
        listed += [_standing(config, at, campaign) for at in campaign.own_rewards]
        taken.update(campaign.own_rewards)
    listed += [_standing(config, at, None) for at in range(len(config.reward)) if at not in taken]
    return [*listed, ListedOffer(("stamps",), config.stamps)] if config.stamps else listed


def written_prizes(config: ShopConfig) -> Iterator[tuple[Place, OfferConfig]]:
    """Yields each prize once, as it is written, even if nobody can win it."""
    for index, campaign in enumerate(config.campaign):
        for at, prize in enumerate(campaign.reward):
            yield ("campaign", index, "reward", at), prize
    yield from ((("reward", index), offer) for index, offer in enumerate(config.reward))
    if config.stamps:
        yield ("stamps",), config.stamps


def _standing(config: ShopConfig, index: int, campaign: CampaignConfig | None) -> ListedOffer:
    offer = config.reward[index]
    tea = _tea_of(config, offer.start) if offer.start and offer.start == offer.until else None
    return ListedOffer(("reward", index), offer, campaign, tea)


def _tea_of(config: ShopConfig, day: str) -> TeaConfig | None:
    doors = (door for each in config.campaign for door in each.doors or [] if door.day == day)
    behind_doors = [config.tea[door.tea_index] for door in doors if door.tea_index is not None]
    return next(iter(behind_doors or [t for t in config.tea if day in own_days_of(t)]), None)


def _of_campaign(config: ShopConfig, index: int) -> Iterator[ListedOffer]:
    campaign = config.campaign[index]
    if not dates_of(campaign):
        return
    prizes = {
        each.id: (("campaign", index, "reward", at), each)
        for at, each in enumerate(campaign.reward)
    }
    if campaign.doors is None:
        for place, prize in prizes.values():
            keys = _dated(prize, f"{campaign.id}/{prize.id}", campaign.start, campaign.until)
            yield ListedOffer(place, keys, campaign)
        return
    days_with_a_prize = set()
    for door in campaign.doors:
        if door.prize not in prizes or not runs_on(campaign, door.day):
            continue
        place, prize = prizes[door.prize]
        # A door stays the same offer when it gets another prize. A day's second door cannot.
        id = f"{campaign.id}@{door.day}" + (f"/{prize.id}" if door.day in days_with_a_prize else "")
        days_with_a_prize.add(door.day)
        keys = _dated(prize, door.id or id, door.day, door.day)
        tea = None if door.tea_index is None else config.tea[door.tea_index]
        keys.code = door.code or keys.code
        keys.link = _door_link(prize, door, tea)
        yield ListedOffer(place, keys, campaign, tea)


def _door_link(prize: CampaignRewardConfig, door: DoorConfig, tea: TeaConfig | None) -> str:
    """A prize's Shopify discount link applies the door's code, and may lead on to its tea."""
    code = door.code or prize.code
    if not (prize.link_to_tea and tea and tea.link):
        return (
            changed(prize.link, partial(with_discount_code, code=code)) if door.code else prize.link
        )
    if code and discount_code_in(prize.link):
        return changed(tea.link, partial(shopify_discount, code=code))
    return tea.link


def _dated(prize: CampaignRewardConfig, id: str, start: str, until: str) -> RewardConfig:
    keys = {name: value for name, value in vars(prize).items() if name != "link_to_tea"}
    return replace(RewardConfig(**keys), id=id, start=start, until=until)
