"""Errors and warnings about a shop's offers."""

from collections.abc import Sequence
from datetime import date
from urllib.parse import unquote

from game import stars
from game.rewards.offers import Offer, Where
from game.rewards.promotion import Promotion
from tea_memory.problems import Place, Problems
from tea_memory.schema.dates import in_words
from tea_memory.schema.links import discount_code_in
from tea_memory.schema.sections import ShopConfig
from tea_memory.shop.offers.listing import TEA_BLANK, ListedOffer, written_prizes
from tea_memory.shop.offers.winnable import hidden_by
from tea_memory.texts.codes import without_codes
from tea_memory.texts.translated import closest_language

RUN_FIX = "To mend it, run: tea-memory check --fix"
QUICKEST_MOVE = 1.5  # seconds, with the pause after a miss


def check_offers(
    problems: Problems, promotion: Promotion, written: Sequence[ListedOffer], today: date
) -> None:
    codes = [offer.words.code for offer in promotion.offers]
    for listed, offer in zip(written, promotion.offers, strict=True):
        place = listed.place
        if offer.until and offer.start and offer.until < offer.start:
            message = f"this is before the offer begins, on {in_words(offer.start)}. Change one."
            problems.error((*place, "until"), message)
            continue
        if offer.per_day and offer.where is not Where.COUNTER:
            message = (
                "only the counter can count its prizes. Have it won only there, or clear this."
            )
            problems.error((*place, "per_day"), message)
        if offer.until and offer.until < today:
            if offer.campaign:
                continue
            message = f"this offer ended on {in_words(offer.until)}. Extend it, or remove it."
            problems.warn((*place, "until"), message)
        _check_limits(problems, place, offer, promotion.usual_pairs)
        _check_code(problems, place, offer, codes)
        if listed.names_its_tea and not listed.tea:
            message = f"no tea can be named here, so {TEA_BLANK} reads as the word “tea”."
            problems.warn(
                (*place, "message"), f"{message} It needs a door or a day that has a tea."
            )
        if offer.is_locked:
            message = "nobody can win this until the counter has its secret address."
            problems.warn((*place, "where"), message, RUN_FIX)
        elif not offer.stamps and (hider := hidden_by(promotion, offer, today)):
            problems.warn(place, _about_hidden(offer, hider))
    if written and all(offer.within_seconds for offer in promotion.offers):
        message = "speed is the only way to any prize, and some players cannot hurry."
        place = (*written[0].place, "within_seconds")
        problems.warn(place, f"{message} Add an offer with no time limit.")


def _about_hidden(offer: Offer, hider: Offer) -> str:
    when = f"on {in_words(offer.only_day)}, " if offer.campaign and offer.only_day else ""
    message = f"{when}a new player cannot win this, since “{hider.teaser}” takes every such win."
    if hider.campaign == offer.campaign:
        return f"{message} Put the hardest first, or change their limits or dates."
    return f"{message} Change their limits or dates."


def _check_limits(problems: Problems, place: Place, offer: Offer, pairs: int) -> None:
    fair, average = stars.most_moves(3, pairs), round(stars.expected_moves(pairs))
    limit = offer.within_moves or average
    if limit < pairs:
        message = f"{pairs} pairs cannot be found in {limit} moves. Allow at least {pairs}."
        problems.warn((*place, "within_moves"), message)
    elif limit < average:
        message = f"almost nobody wins in {limit} moves: a perfect memory averages {average}."
        problems.warn((*place, "within_moves"), f"{message} Allow {fair} or more.")
    if offer.within_seconds and offer.within_seconds < QUICKEST_MOVE * average:
        message = f"almost nobody finds {pairs} pairs in {offer.within_seconds} seconds."
        problems.warn((*place, "within_seconds"), f"{message} Allow {5 * pairs} or more.")


def check_offer_ids(problems: Problems, listed: Sequence[ListedOffer]) -> None:
    seen = set()
    for offer in listed:
        if (id := offer.keys.id) and id in seen:
            message = f'another offer has the id "{id}". Give each its own.'
            problems.error((*offer.place, "id"), message)
        seen.add(id)
    if missing := sorted(offer.place for offer in listed if not offer.keys.id):
        others = f", nor have {len(missing) - 1} more" if missing[1:] else ""
        message = f"this offer has no id{others}, so an edit may end its tickets."
        problems.warn(missing[0], message, RUN_FIX)


def check_translations(problems: Problems, config: ShopConfig, languages: list[str]) -> None:
    """A translation would otherwise go on promising what the offer no longer gives."""
    for place, offer in written_prizes(config):
        for key, _, lang in (each.partition(".") for each in offer.outdated or []):
            text = getattr(offer, key, None)
            if lang in getattr(text, "by_language", {}) and closest_language(lang, languages):
                message = "the main text has changed. Change this too, or confirm it."
                problems.error((*place, key, lang), message, "To confirm it, remove `outdated`.")


def _check_code(problems: Problems, place: Place, offer: Offer, codes: list[str]) -> None:
    if without_codes(offer.words.message, codes) == offer.teaser != offer.words.message:
        message = f"this has a code in it, so the poster and the game print it as “{offer.teaser}”."
        problems.warn((*place, "message"), f"{message} Reword it, or change the code.")
    own_terms = without_codes(offer.words.terms, [offer.words.code])
    if without_codes(own_terms, codes) != own_terms:
        problems.warn((*place, "terms"), "these have another offer’s code in them. Reword them.")
    code, linked = offer.words.code, discount_code_in(offer.words.link)
    # Shopify ignores letter case, and by one report needs a % to be encoded twice.
    if code and linked and code.casefold() not in (linked.casefold(), unquote(linked).casefold()):
        message = f"this link applies the code {linked}, but the ticket shows {code}."
        problems.warn((*place, "link"), f"{message} Change one.")
