"""Lists what a draft changes for customers, and what happens to the tickets that they hold."""

from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

from editor.model.shop.read_config import config_of, promotion_of
from editor.model.shop.safe_defaults import unwritten_defaults
from game.days import read_day
from game.rewards import offers
from tea_memory.images.folder import Picture
from tea_memory.schema.dates import in_words
from tea_memory.schema.keys import Panel, attribute_of, keys_of
from tea_memory.schema.sections import (
    CampaignConfig,
    ColoursConfig,
    ShopConfig,
    SignupConfig,
    TeaConfig,
)
from tea_memory.shop.offers.listing import listed_offers
from tea_memory.shop.teas.ids import tea_id
from tea_memory.site.source import ShopSource

NAMES_SHOWN = 6


class Change(NamedTuple):
    what: str
    effect: str = ""


def changes(live: ShopSource, draft: ShopSource) -> list[Change]:
    before, after = config_of(live), config_of(draft)
    found = [Change(label) for label in _differing(ShopConfig, before, after)]
    found += [Change(label) for label in _differing(ColoursConfig, before.colours, after.colours)]
    if _differing(SignupConfig, before.signup or SignupConfig(), after.signup or SignupConfig()):
        found.append(Change("The invitation to sign up"))
    if (before.text, before.text_in) != (after.text, after.text_in):
        found.append(Change("The game’s wording"))
    if before.editor != after.editor:
        found.append(
            Change("The editor’s address", "Once you upload, the old one shows only a notice.")
        )
    if after.closed != before.closed:
        closed = Change("The game is closed", "It gives no new prize or stamp. No ticket changes.")
        found.append(closed if after.closed else Change("The game is open again"))
    if before.counter_key != after.counter_key:
        found.append(
            Change("The counter’s address", "Open the new one, from Share, on your tablet.")
        )
    found += _of_teas(before.tea, after.tea)
    return [*found, *_of_campaigns(before, after), *_of_offers(before, after)]


def new_defaults(draft: ShopSource) -> Iterator[Change]:
    places = unwritten_defaults(draft)
    if count := sum(place[0] == "reward" for place in places):
        what = f"Offers that do not say how often they can be won: {count}"
        yield Change(what, "A customer can win each once a day.")
    if ("min_size",) in places:
        yield Change("Boards smaller than your usual one", "They earn no prize and no stamp.")


def is_another_shop(live: ShopSource, draft: ShopSource) -> bool:
    """Whether the draft has another `id`, under which customers would not find their stamps."""
    theirs = live.document.get(("id",))
    return bool(theirs) and theirs != draft.document.get(("id",))


def _differing(section: type[Any], before: object, after: object) -> list[str]:
    def seen(part: object, name: str) -> object:
        value = getattr(part, attribute_of(name))
        return value.version if isinstance(value, Picture) else getattr(value, "by_language", value)

    shown = {name: key for name, key in keys_of(section).items() if key.panel is not Panel.NOWHERE}
    return [key.label for name, key in shown.items() if seen(before, name) != seen(after, name)]


def _of_teas(before: list[TeaConfig], after: list[TeaConfig]) -> Iterator[Change]:
    old, new = ({tea_id(tea): tea for tea in teas} for teas in (before, after))
    both = [id for id in new if id in old]
    for what, teas in (
        ("added", [tea for id, tea in new.items() if id not in old]),
        ("removed", [tea for id, tea in old.items() if id not in new]),
        ("changed", [new[id] for id in both if _differing(TeaConfig, old[id], new[id])]),
    ):
        if teas:
            more = f", and {len(teas) - NAMES_SHOWN} more" if teas[NAMES_SHOWN:] else ""
            names = ", ".join(tea.name or "a tea with no name" for tea in teas[:NAMES_SHOWN])
            yield Change(f"Teas {what}: {names}{more}")
    if both != [id for id in old if id in new]:
        yield Change("The order of the teas")


def _of_campaigns(before: ShopConfig, after: ShopConfig) -> Iterator[Change]:
    def teas(config: ShopConfig, campaign: CampaignConfig) -> object:
        doors = [(door.day, door.tea_index) for door in campaign.doors or []]
        with_teas = [(day, tea_id(config.tea[at])) for day, at in doors if at is not None]
        return with_teas, [tea_id(config.tea[at]) for at in campaign.featured_indexes]

    old, new = ({each.id: each for each in config.campaign} for config in (before, after))
    for id, campaign in (old | new).items():
        title = f"“{campaign.title}”" if campaign.title else "with no title"
        if id not in new:
            yield Change(f"Removed: the campaign {title}", "Its tickets last until their last day.")
        elif id not in old:
            first = read_day(campaign.start)
            yield Change(
                f"New: the campaign {title}" + (f", from {in_words(first)}" if first else "")
            )
        else:
            labels = _differing(CampaignConfig, old[id], campaign)
            labels += ["teas"] if teas(before, old[id]) != teas(after, campaign) else []
            if labels:
                yield Change(f"The campaign {title}: {', '.join(labels).lower()}")
    if [id for id in old if id in new] != [id for id in new if id in old]:
        yield Change("The order of the campaigns")


def _of_offers(before: ShopConfig, after: ShopConfig) -> list[Change]:
    """A campaign that is new or removed is one change. The doors of one prize share theirs."""
    old, new = promotion_of(before), promotion_of(after)
    in_both = {None, *({c.id for c in before.campaign} & {c.id for c in after.campaign})}
    new_keys = {o.id: each.keys for o, each in zip(new.offers, listed_offers(after), strict=True)}
    found, kept = [], []
    for offer, written in zip(old.offers, listed_offers(before), strict=True):
        if now := new.offer_of(offer):
            kept.append(now.id)
            if labels := _differing(type(written.keys), written.keys, new_keys[now.id]):
                what = f"{_title(now)}: {', '.join(labels).lower()}"
                found.append(Change(what, " ".join(_if_changed(offer, now))))
        elif offer.campaign in in_both:
            found.append(Change(f"Removed: {_title(offer)}", _if_removed(offer)))
    added = (offer for offer in new.offers if offer.id not in kept and offer.campaign in in_both)
    found += [Change(f"New: {_title(offer)}") for offer in added]
    if kept != [offer.id for offer in new.offers if offer.id in kept]:
        found.append(Change("The order of the offers"))
    return list(dict.fromkeys(found))


def _title(offer: offers.Offer) -> str:
    return "The stamp card" if offer.stamps else f"“{offer.words.message}”"


def _if_removed(offer: offers.Offer) -> str:
    stamps = "Customers’ stamps are hidden, and come back with a new card. " if offer.stamps else ""
    if not (offer.valid_days or offer.until):
        return f"{stamps}The tickets that customers hold will end."
    till = f", so keep the code {offer.words.code} in your till" if offer.words.code else ""
    return f"{stamps}A ticket that shows a last day lasts until then{till}."


def _if_changed(old: offers.Offer, new: offers.Offer) -> Iterator[str]:
    if old.words.code and old.words.code != new.words.code:
        yield f"Tickets already won keep the code {old.words.code}, so keep it in your till."
    elif old.text_hash != new.text_hash:
        yield "Tickets already won keep their old words."
    if new.until and not (new.valid_days or old.until or old.valid_days):
        yield f"Tickets already won with no last day will end on {in_words(new.until)}."
    elif new.valid_days and not (old.until or old.valid_days):
        yield f"Tickets already won will end {new.valid_days} days from their win."
    elif (old.until, old.valid_days) != (new.until, new.valid_days):
        yield "Tickets already won may last longer, and never end sooner."
    if new.repeat is offers.Repeat.NEVER and (new.start or date.min) > (old.start or date.min):
        yield "Those who won it before its new first day can win it again."
    if old.stamps != new.stamps:
        yield "Customers keep their stamps. A card that is now full gives its ticket at the next."
