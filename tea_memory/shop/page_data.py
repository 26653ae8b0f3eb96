"""Builds the data that the page gets, in one language."""

from datetime import date
from typing import Any

from game.rewards.offers import Offer
from game.setup import sizes
from game.setup.page_data import PageData, Signup, Tea
from tea_memory.problems import Problems
from tea_memory.schema.links import tagged
from tea_memory.schema.sections import ShopConfig
from tea_memory.shop.campaigns.data import campaign_to_json, is_published
from tea_memory.shop.offers.data import make_offers, offers_to_json
from tea_memory.shop.offers.listing import listed_offers
from tea_memory.texts import catalogue, locales
from tea_memory.texts.translated import closest_language

RIGHT_TO_LEFT = {"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"}


def page_data(
    problems: Problems,
    config: ShopConfig,
    localised: ShopConfig,
    lang: str,
    languages: list[str],
    own_teas: list[Tea],
    today: date,
) -> tuple[PageData, list[Offer]]:
    """Also returns all the offers. `localised` is `config` with its texts in `lang`."""
    for_language = config.text_in.get(closest_language(lang, config.text_in) or "", {})
    reworded: dict[str, Any] = {**config.text, **for_language}
    texts = catalogue.texts_in(lang) | reworded
    names = [face["name"] for face in catalogue.emoji_deck("medley", texts)]
    for key, name in reworded.items():
        if key.startswith("card_") and names.count(name) > 1:
            problems.error(("text", key), f'two cards are called "{name}". Give each its own name.')
    decks = {
        deck: own_teas if deck == "teas" else catalogue.emoji_deck(deck, texts)
        for deck in config.decks
    }
    listed, own_teaser = listed_offers(config), reworded.get("offer_unnamed", "")
    offers = make_offers(config, listed, texts, (lang, languages[0]), own_teaser)
    campaigns = [each for each in localised.campaign if is_published(each, offers, today)]
    published = {None, *(campaign.id for campaign in campaigns)}
    as_json = [each for each in offers_to_json(listed, offers) if each.get("campaign") in published]
    direction = "rtl" if lang.lower().split("-")[0] in RIGHT_TO_LEFT else "ltr"
    if lang == languages[0] and config.direction:
        direction = config.direction
    data = PageData(
        id=config.id,
        puzzle_seed=config.id or config.url or str(config.name),
        name=localised.name or texts["title"],
        url=config.url,
        lang=lang,
        languages={each: locales.own_name(each) for each in languages},
        direction=direction,
        pairs=_board_size(problems, config, decks),
        sizes=config.sizes or sorted(set(sizes.SIZES.values())),
        delay=config.delay,
        rotate=config.rotate,
        games=config.games,
        modes=config.modes,
        decks=decks,
        texts=texts,
        rewards=[offer for offer in as_json if not offer["stamps"]],
        stamps=as_json[-1] if config.stamps else None,
    )
    if campaigns:
        tea_ids, codes = [tea["id"] for tea in own_teas], [offer.words.code for offer in offers]
        data["campaigns"] = [campaign_to_json(each, tea_ids, codes) for each in campaigns]
    if config.link_tags:
        data["link_tags"] = config.link_tags
    if config.closed:
        data["closed"] = True
    if config.had_no_id:
        data["had_no_id"] = True
    if config.page:
        data["page"] = config.page
    if isinstance(config.min_size, str):
        data["earning_pairs"] = data["pairs"]
    else:
        # Easy is all the teas, for a shop that has under six.
        faces = len(next(iter(decks.values())))
        data["earning_pairs"] = (
            min(faces, sizes.EASY) if config.min_size == sizes.EASY else config.min_size
        )
    if localised.signup and localised.signup.link:
        link = tagged(localised.signup.link, config.link_tags)
        data["signup"] = Signup(message=localised.signup.message, link=link)
    elif localised.signup and localised.signup.message:
        problems.error(("signup", "link"), "the invitation needs a link.")
    return data, offers


def _board_size(problems: Problems, config: ShopConfig, decks: dict[str, list[Tea]]) -> int:
    deck, faces = next(iter(decks.items()))
    first = config.sizes[0] if config.sizes else sizes.EASY
    if config.size:
        board = config.size
    elif first == sizes.EASY:
        board = min(first, len(faces))
    else:
        board = first
    if config.size and config.sizes and config.size not in config.sizes:
        problems.error(("size",), "this is not among your sizes. Add it there, or choose another.")
    if board > len(faces):
        message = f"this size needs {board} different cards, and the {deck} deck has {len(faces)}."
        fix = "Add teas, or choose" if deck == "teas" else "Choose"
        problems.error(("size" if config.size else "sizes",), f"{message} {fix} a smaller size.")
    return board
