"""Errors and warnings about a shop's offers."""

from datetime import date
from itertools import takewhile
from urllib.parse import unquote

from game import days, stars
from game.rewards import offers
from game.rewards.promotion import Promotion
from tea_memory.problems import Place, Problems
from tea_memory.schema.dates import in_words
from tea_memory.schema.links import discount_code_in
from tea_memory.schema.sections import ShopConfig
from tea_memory.shop.offers.data import without_codes
from tea_memory.texts.translated import closest_language

RUN_FIX = "To mend it, run: tea-memory check --fix"
QUICKEST_MOVE = 1.5  # seconds, with the pause after a miss


def check_offers(problems: Problems, promotion: Promotion, today: date) -> None:
    pairs = promotion.usual_pairs
    fair, average = stars.most_moves(3, pairs), round(stars.expected_moves(pairs))
    for index, offer in enumerate(promotion.rewards):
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
        if offer.is_locked:
            message = "nobody can win this until the counter has its secret address."
            problems.warn((*place, "where"), message, RUN_FIX)
        elif not any(day_to_win(promotion, index, today, where) for where in offers.Where):
            message = "nobody can win this, since a reward above it takes every such win."
            problems.warn(
                place, f"{message} Put the hardest first, or change their limits or dates."
            )
    if promotion.offers and all(offer.within_seconds for offer in promotion.offers):
        message = "speed is the only way to any prize, and some players cannot hurry."
        problems.warn(
            ("reward", 0, "within_seconds"), f"{message} Add an offer with no time limit."
        )
    _check_codes(problems, promotion.offers)


def check_offer_ids(problems: Problems, config: ShopConfig) -> None:
    ids = {place: offer.id for place, offer in zip(_places(config), config.offers, strict=False)}
    seen = set()
    for place, id in ids.items():
        if id and id in seen:
            problems.error((*place, "id"), f'another offer has the id "{id}". Give each its own.')
        seen.add(id)
    if missing := [place for place, id in ids.items() if not id]:
        others = f", nor have {len(missing) - 1} more" if missing[1:] else ""
        message = f"this offer has no id{others}, so an edit may end its tickets."
        problems.warn(missing[0], message, RUN_FIX)


def check_translations(problems: Problems, config: ShopConfig, languages: list[str]) -> None:
    """A translation would otherwise go on promising what the offer no longer gives."""
    for place, offer in zip(_places(config), config.offers, strict=False):
        for key, _, lang in (each.partition(".") for each in offer.outdated or []):
            text = getattr(offer, key, None)
            if lang in getattr(text, "by_language", {}) and closest_language(lang, languages):
                message = "the main text has changed. Change this too, or confirm it."
                problems.error((*place, key, lang), message, "To confirm it, remove `outdated`.")


def _places(config: ShopConfig) -> list[Place]:
    return [*(("reward", index) for index in range(len(config.reward))), ("stamps",)]


def _check_codes(problems: Problems, shop_offers: list[offers.Offer]) -> None:
    codes = [offer.words.code for offer in shop_offers]
    for index, offer in enumerate(shop_offers):
        place: Place = ("stamps",) if offer.stamps else ("reward", index)
        if without_codes(offer.words.message, codes) == offer.teaser != offer.words.message:
            message = (
                f"this has a code in it, so the poster and the game print it as “{offer.teaser}”."
            )
            problems.warn((*place, "message"), f"{message} Reword it, or change the code.")
        code, linked = offer.words.code, discount_code_in(offer.words.link)
        # Shopify ignores letter case, and by one report needs a % to be encoded twice.
        if (
            code
            and linked
            and code.casefold() not in (linked.casefold(), unquote(linked).casefold())
        ):
            message = f"this link applies the code {linked}, but the ticket shows {code}."
            problems.warn((*place, "link"), f"{message} Change one.")


def day_to_win(
    promotion: Promotion, index: int, today: date, where: offers.Where = offers.Where.ONLINE
) -> date | None:
    """A day on which no earlier reward takes all of this reward's wins. Today is preferred."""
    offer = promotion.rewards[index]
    if not offer.is_offered(where):
        return None
    in_order = offers.rewards_at(where, promotion.rewards, promotion.usual_pairs)
    above = list(takewhile(lambda each: each is not offer, in_order))
    if where is offers.Where.COUNTER:  # Every guest is a new player.
        above = [each._replace(repeat=offers.Repeat.ALWAYS) for each in above]
    first = today if offer.is_active_on(today) else offer.start
    if first and offer.is_active_on(first) and not any(each.is_active_on(first) for each in above):
        return first  # The search below would find the same day, more slowly.
    blocking = [each for each in above if each.takes_all_wins_of(offer, promotion.usual_pairs)]
    gaps = [days.days_later(each.until, 1) for each in blocking if each.until]
    gaps += [days.days_later(each.start, -1) for each in blocking if each.start]
    for day in filter(None, (today, offer.start, *gaps, offer.until)):
        if offer.is_active_on(day) and not any(each.is_active_on(day) for each in blocking):
            return day
    return None
