"""Sentences that tell the shopkeeper how each offer is won, and how long it lasts."""

from collections.abc import Iterator
from datetime import date

from game.rewards import offers
from game.rewards.promotion import Promotion
from tea_memory.schema.dates import in_words
from tea_memory.schema.sections import PLACES, REPEATS, WEEKDAYS


def describe_offers(promotion: Promotion, today: date) -> Iterator[str]:
    for offer in promotion.offers:
        if offer.campaign and offer.until and offer.until < today:
            continue
        code = f" (code {offer.words.code})" if offer.words.code else ""
        how = f"{how_it_is_won(offer, promotion.usual_pairs)}. {how_long_it_lasts(offer)}"
        yield f'"{offer.words.message}"{code}: {how}'


def how_it_is_won(offer: offers.Offer, pairs: int) -> str:
    if offer.stamps:
        return f"for a full card of {offer.stamps} stamps, one for each day with a win"
    limit = offer.move_limit(pairs)
    parts = [f"for a win in {limit} moves or fewer" if limit else "for any win"]
    if offer.within_seconds:
        parts[0] = f"{parts[0].replace('any', 'a')} within {offer.within_seconds} seconds"
    if offer.only_day:
        parts.append(f"on {in_words(offer.only_day)}")
    else:
        if offer.start:
            parts.append(f"from {in_words(offer.start)}")
        if offer.until:
            parts.append(f"until the end of {in_words(offer.until)}")
    if offer.weekdays and not offer.only_day:
        parts.append("on " + " and ".join(f"{WEEKDAYS[each].title()}s" for each in offer.weekdays))
    if offer.repeat is not offers.Repeat.ALWAYS:
        parts.append(REPEATS[offer.repeat].lower())
    if offer.where:
        parts.append(PLACES[offer.where].lower())
    if offer.per_day:
        parts.append(f"the first {offer.per_day} each day")
    return ", ".join(parts)


def how_long_it_lasts(offer: offers.Offer) -> str:
    lasts = "until the offer ends" if offer.until else "until you withdraw the offer"
    if valid := offer.valid_days:
        lasts = f"{valid} {'days' if valid > 1 else 'day'}, counting the day it is won"
    return f"A ticket lasts {lasts}."
