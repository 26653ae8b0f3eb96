"""A shop's offers: made ready for the page, checked, and told back in plain words."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from datetime import date
from functools import lru_cache
from typing import Any

import segno

from game import days, stars
from game.rewards import offers, promotion
from game.setup.page_data import OfferJson, PageData
from tea_memory.problems import Place, Problems
from tea_memory.schema.dates import in_words
from tea_memory.schema.links import tagged
from tea_memory.schema.sections import REPEATS, OfferConfig, RewardConfig, ShopConfig, StampsConfig

QUICKEST_MOVE = 1.5  # seconds, with the pause after a miss


def qr_code(words: str) -> segno.QRCode:
    return (
        segno.make_qr(words, error="m")
        if words.isascii()
        else segno.make_qr(words, error="m", mode="byte", encoding="utf-8")
    )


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


@lru_cache(maxsize=128)
def qr_data_url(code: str) -> str:
    try:
        return str(qr_code(code).png_data_uri(border=4)) if code else ""
    except segno.DataOverflowError:
        return ""


def check_offers(problems: Problems, shop: PageData, today: date) -> None:
    pairs, listed = shop["pairs"], promotion.Promotion(shop)
    fair, average = stars.most_moves(3, pairs), round(stars.expected_moves(pairs))
    for index, offer in enumerate(listed.rewards):
        place, limit = ("reward", index), offer.within_moves or average
        if offer.until and offer.start and offer.until < offer.start:
            message = f"this is before the offer begins, on {in_words(offer.start)}. Change one."
            problems.error((*place, "until"), message)
            continue
        if offer.until and offer.until < today:
            message = f"this offer ended on {in_words(offer.until)}. Extend it, or remove it."
            problems.warn((*place, "until"), message)
        if limit < pairs:
            message = f"{pairs} pairs cannot be found in {limit} moves. Allow at least {pairs}."
            problems.warn((*place, "within_moves"), message)
        elif limit < average:
            message = f"almost nobody wins in {limit} moves: a perfect memory averages {average}."
            problems.warn((*place, "within_moves"), f"{message} Allow {fair} or more.")
        if offer.within_seconds and offer.within_seconds < QUICKEST_MOVE * average:
            message = f"almost nobody finds {pairs} pairs in {offer.within_seconds} seconds."
            problems.warn((*place, "within_seconds"), f"{message} Allow {5 * pairs} or more.")
        if not day_to_win(listed, index, today):
            message = "nobody can win this, since a reward above it takes every such win."
            problems.warn(
                place, f"{message} Put the hardest first, or change their limits or dates."
            )
        elif twin := _twin_above(listed.rewards, index):
            message = (
                f"this has the same code and limits as reward {twin}, on some of the same days."
            )
            problems.warn(place, f"{message} Their tickets may be confused.", "Give each an id.")
    if listed.offers and all(offer.within_seconds for offer in listed.offers):
        message = "speed is the only way to any prize, and some players cannot hurry."
        problems.warn(
            ("reward", 0, "within_seconds"), f"{message} Add an offer with no time limit."
        )
    _check_printed_codes(problems, listed.offers)
    names = [offer.key.name if offer.key.is_explicit_id else None for offer in listed.offers]
    for index, name in enumerate(names):
        if name and name in names[:index]:
            where = ("stamps",) if listed.offers[index].stamps else ("reward", index)
            problems.error((*where, "id"), f'another offer has the id "{name}". Give each its own.')


def _check_printed_codes(problems: Problems, listed: list[offers.Offer]) -> None:
    codes = [offer.words.code for offer in listed]
    for index, offer in enumerate(listed):
        place: Place = ("stamps",) if offer.stamps else ("reward", index)
        if without_codes(offer.words.message, codes) == offer.teaser != offer.words.message:
            message = (
                f"this has a code in it, so the poster and the game print it as “{offer.teaser}”."
            )
            problems.warn((*place, "message"), f"{message} Reword it, or change the code.")
        if without_codes(offer.words.terms, codes) != offer.words.terms:
            message = "these have a code in them, which the poster prints for all to see."
            problems.warn((*place, "terms"), f"{message} Take it out.")


def without_codes(words: str, codes: list[str]) -> str:
    longest_first = sorted(filter(None, codes), key=len, reverse=True)
    pattern = rf"(?a)(?<!\w)({'|'.join(map(re.escape, longest_first))})(?!\w)"
    return re.sub(pattern, "…", words) if longest_first else words


def _twin_above(rewards: list[offers.Offer], index: int) -> int | None:
    """Its number."""
    ours = rewards[index]
    for number, other in enumerate(rewards[:index], 1):
        is_alike = (other.key.code, other.key.rule) == (ours.key.code, ours.key.rule)
        first_day = max(ours.start or date.min, other.start or date.min)
        overlap = ours.is_active_on(first_day) and other.is_active_on(first_day)
        if is_alike and overlap and not (ours.key.is_explicit_id and other.key.is_explicit_id):
            return number
    return None


def day_to_win(listed: promotion.Promotion, index: int, today: date) -> date | None:
    """A day on which no reward above this one takes all its wins: today, if that will do."""
    *above, offer = listed.rewards[: index + 1]
    rivals = [each for each in above if each.takes_all_wins_of(offer, listed.usual_pairs)]
    gaps = [days.days_later(each.until, 1) for each in rivals if each.until]
    gaps += [days.days_later(each.start, -1) for each in rivals if each.start]
    for day in filter(None, (today, offer.start, *gaps, offer.until)):
        if offer.is_active_on(day) and not any(each.is_active_on(day) for each in rivals):
            return day
    return None


def describe_offers(shop: PageData) -> Iterator[str]:
    for offer in promotion.Promotion(shop).offers:
        code = f" (code {offer.words.code})" if offer.words.code else ""
        how = f"{how_it_is_won(offer, shop['pairs'])}. {how_long_it_lasts(offer)}"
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
        parts += [f"from {in_words(offer.start)}"] if offer.start else []
        parts.append(f"until the end of {in_words(offer.until)}" if offer.until else "with no end")
    return ", ".join([*parts, REPEATS[offer.repeat].lower()])


def how_long_it_lasts(offer: offers.Offer) -> str:
    lasts = "until the offer ends" if offer.until else "until you withdraw the offer"
    if valid := offer.valid_days:
        lasts = f"{valid} {'days' if valid > 1 else 'day'}, counting the day it is won"
    return f"A ticket lasts {lasts}."
