"""Warnings about what a shop may do, but probably did not mean."""

import re
from datetime import date

from game import days
from game.rewards.offers import Where
from game.setup.tea_dates import is_in_season
from tea_memory.colours import poor_contrasts
from tea_memory.problems import Problems
from tea_memory.schema.dates import in_words
from tea_memory.schema.sections import ShopConfig
from tea_memory.shop.built_shop import BuiltShop
from tea_memory.shop.config_reader import UNOFFERED_LANGUAGE_HINT
from tea_memory.shop.secret_keys import is_guessable
from tea_memory.texts import catalogue, locales
from tea_memory.texts.translated import Translated, closest_language, translations
from tea_memory.toml.document import Document


def add_warnings(problems: Problems, shop: BuiltShop, today: date) -> None:
    for key, message in poor_contrasts(shop.colours):
        problems.warn(("colours", key), message)
    _warn_of_unused(problems, shop.config)
    _warn_of_the_puzzle(problems, shop)
    _warn_of_featured(problems, shop.config, shop.page["pairs"])
    _warn_of_seasons(problems, shop, today)
    _warn_of_languages(problems, shop.config, list(shop.pages))
    _warn_of_untranslated(problems, shop.config, list(shop.pages))


def _warn_of_unused(problems: Problems, config: ShopConfig) -> None:
    for key in ("tea", "reward", "campaign", "stamps", "signup"):
        if getattr(config, key) and "pairs" not in config.games:
            message = "this will never show, since Pairs is not on offer."
            problems.warn((key,), message, 'Add "pairs" to games.')
    if not config.logo and (config.dark_logo or not config.show_name):
        fix = 'Add a line such as logo = "pictures/logo.png".'
        problems.warn(
            ("dark_logo" if config.dark_logo else "show_name",), "this needs a logo.", fix
        )
    if config.tea and "teas" not in config.decks:
        message = "these will never show, since their deck is not on offer."
        problems.warn(("tea",), message, 'Add "teas" to decks.')


def warn_of_the_file(problems: Problems, document: Document, config: ShopConfig) -> None:
    if not document.data:
        problems.warn((), "this file has no settings, so it builds the example shop.")
    if (
        config.editor
        and is_guessable(config.editor)
        and (config.tea or config.standing_offers or config.campaign)
    ):
        message = "this name can be guessed, so the editor there does not hold your shop."
        problems.warn(("editor",), message, "Give it a random name of 16 characters or more.")
    last_line = document.text.strip().rpartition("\n")[2]
    last_id = config.tea[-1].id if config.tea else ""
    is_at_the_end = last_id and re.match(rf"\s*id\s*=\s*.{re.escape(last_id)}", last_line)
    if is_at_the_end and not config.id and not all(tea.id for tea in config.tea):
        message = "this is the last tea’s id, and the shop has none."
        fix = "For the shop’s, move it above the first [section]. Or run: tea-memory check --fix"
        problems.warn(("tea", len(config.tea) - 1, "id"), message, fix)


def _warn_of_the_puzzle(problems: Problems, shop: BuiltShop) -> None:
    for listed, offer in shop.written_offers:
        if shop.config.modes == ["daily"] and offer.has_limit and offer.is_offered(Where.ONLINE):
            message = "today’s puzzle earns no prize with a limit, and is your only way to play."
            problems.warn(listed.place, f"{message} Offer another.")


def _warn_of_featured(problems: Problems, config: ShopConfig, pairs: int) -> None:
    featured = [index for index, tea in enumerate(config.tea) if tea.featured]
    if len(featured) > pairs:
        message = (
            f"{len(featured)} featured teas do not fit a board of {pairs} pairs. Feature fewer."
        )
        problems.warn(("tea", featured[pairs], "featured"), message)
    elif len(featured) == pairs < len(config.tea):
        message = (
            f"{pairs} featured teas fill the board, so no other is dealt on it. Feature fewer."
        )
        problems.warn(("tea", featured[-1], "featured"), message)


def _warn_of_seasons(problems: Problems, shop: BuiltShop, today: date) -> None:
    teas, pairs = shop.page["decks"].get("teas", []), shop.page["pairs"]
    last_days = days.read_days([tea.get("until") for tea in teas])
    years = today.year, today.year + 1
    yearly = [tea["until"][4:] for tea in teas if tea.get("yearly") and "until" in tea]
    last_days += days.read_days([f"{year}{day}" for year in years for day in yearly])
    # The number of teas falls only on the day after some tea's last day.
    for day in sorted({today, *(days.days_later(each, 1) for each in last_days if each >= today)}):
        count = sum(is_in_season(tea, day) for tea in teas)
        if count < min(pairs, len(teas)):
            message = (
                f"from {in_words(day)}, only {count} are in season, and your board has {pairs}."
            )
            then = "The board is smaller then." if count > 1 else "All are dealt then."
            problems.warn(("tea",), f"{message} {then} Add teas that have no dates.")
            break
    if shop.page.get("earning_pairs", 0) > pairs:
        problems.warn(("min_size",), "your usual board is smaller than this, so it earns nothing.")


def _warn_of_languages(problems: Problems, config: ShopConfig, languages: list[str]) -> None:
    tagged = [
        (place, tag) for place, message in translations(config) for tag in message.by_language
    ]
    for place, tag in tagged + [(("text", tag), tag) for tag in config.text_in]:
        if tag not in languages and not closest_language(tag, languages):
            message = f'"{tag}" will never show, since that language is not on offer.'
            problems.warn(place, message, UNOFFERED_LANGUAGE_HINT)
    if config.text and len(languages) > 1:
        fix = f"For one, write [text.{languages[0]}]."
        problems.warn(("text",), "these show in every language.", fix)
    for lang in languages:
        is_worded = closest_language(lang, ["en", *catalogue.SHIPPED, *config.text_in])
        if not is_worded and not (config.text and lang == languages[0]):
            fix = f"It has {', '.join(catalogue.SHIPPED)}. For another, write [text.{lang}]."
            place = ("languages" if config.languages else "lang",)
            problems.warn(place, f'the game has no texts in "{lang}".', fix)


def _warn_of_untranslated(problems: Problems, config: ShopConfig, languages: list[str]) -> None:
    """Warns of missing translations. A name given once, such as Assam, suits every language."""
    names = {index: tea.name for index, tea in enumerate(config.tea)}
    translated = {index: name for index, name in names.items() if isinstance(name, Translated)}
    for lang in languages:
        lacking = [
            i for i, name in translated.items() if not closest_language(lang, name.by_language)
        ]
        if lacking:
            some = ", ".join(names[index] for index in lacking[:5])
            message = (
                f"{len(lacking)} of the teas have no name in {locales.own_name(lang)}: {some}."
            )
            problems.warn(("tea", lacking[0], "name"), f"{message} Another language shows instead.")
    if names and not translated and len(languages) > 1:
        others = ", ".join(map(locales.own_name, languages[1:]))
        fix = 'Give a name for each language, as in name = { en = "Mint", fr = "Menthe" }.'
        problems.warn(("languages",), f"no tea has a name of its own in {others}.", fix)
