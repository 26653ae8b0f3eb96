"""What is allowed in a shop, and is probably not what was meant."""

from datetime import date

from game import days
from game.setup import seasons
from tea_memory.config.colours import poor_contrasts
from tea_memory.config.dates import in_words
from tea_memory.config.schema import ShopToml
from tea_memory.config.shop import Shop
from tea_memory.problems import Problems
from tea_memory.texts import catalogue, locales
from tea_memory.texts.translated import Translated, closest, translations


def warn(problems: Problems, shop: Shop, today: date) -> None:
    for key, words in poor_contrasts(shop.colours):
        problems.warn(("colours", key), words)
    _of_unused(problems, shop.given)
    _of_featured(problems, shop.given, shop.page["pairs"])
    _of_seasons(problems, shop, today)
    _of_languages(problems, shop.given, list(shop.pages))
    _of_untranslated(problems, shop.given, list(shop.pages))


def _of_unused(problems: Problems, given: ShopToml) -> None:
    for key in ("tea", "reward", "stamps", "signup"):
        if getattr(given, key) and "pairs" not in given.games:
            words = "this will never show, since Pairs is not on offer."
            problems.warn((key,), words, 'Add "pairs" to games.')
    if not given.logo and (given.dark_logo or not given.show_name):
        cure = 'Add a line such as logo = "pictures/logo.png".'
        problems.warn(
            ("dark_logo" if given.dark_logo else "show_name",), "this needs a logo.", cure
        )
    if given.tea and "teas" not in given.decks:
        words = "these will never show, since their deck is not on offer."
        problems.warn(("tea",), words, 'Add "teas" to decks.')


def _of_featured(problems: Problems, given: ShopToml, pairs: int) -> None:
    featured = [index for index, tea in enumerate(given.tea) if tea.featured]
    if len(featured) > pairs:
        words = f"{len(featured)} featured teas do not fit a board of {pairs} pairs. Feature fewer."
        problems.warn(("tea", featured[pairs], "featured"), words)
    elif len(featured) == pairs < len(given.tea):
        words = f"{pairs} featured teas fill the board, so no other is dealt on it. Feature fewer."
        problems.warn(("tea", featured[-1], "featured"), words)


def _of_seasons(problems: Problems, shop: Shop, today: date) -> None:
    teas, pairs = shop.page["decks"].get("teas", []), shop.page["pairs"]
    last_days = days.read_days([tea.get("until") for tea in teas])
    # The number of teas falls only on the day after one's last.
    for day in sorted({today, *(days.days_later(each, 1) for each in last_days if each >= today)}):
        count = sum(seasons.stands(tea, day) for tea in teas)
        if count < min(pairs, len(teas)):
            words = f"from {in_words(day)}, only {count} are in season, and your board has {pairs}."
            then = "The board is smaller then." if count > 1 else "All are dealt then."
            problems.warn(("tea",), f"{words} {then} Add teas that have no dates.")
            break
    if shop.page.get("earning_pairs", 0) > pairs:
        problems.warn(("min_size",), "your usual board is smaller than this, so it earns nothing.")


def _of_languages(problems: Problems, given: ShopToml, languages: list[str]) -> None:
    tagged = [(place, tag) for place, words in translations(given) for tag in words.by_language]
    for place, tag in tagged + [(("text", tag), tag) for tag in given.text_in]:
        if not closest(tag, languages):
            words = f'"{tag}" will never show, since that language is not on offer.'
            problems.warn(place, words, "Add it to languages, at the top.")
    if given.text and len(languages) > 1:
        cure = f"For one, write [text.{languages[0]}]."
        problems.warn(("text",), "these show in every language.", cure)
    for lang in languages:
        is_worded = closest(lang, ["en", *catalogue.SHIPPED, *given.text_in])
        if not is_worded and not (given.text and lang == languages[0]):
            cure = f"It has {', '.join(catalogue.SHIPPED)}. For another, write [text.{lang}]."
            place = ("languages" if given.languages else "lang",)
            problems.warn(place, f'the game has no texts in "{lang}".', cure)


def _of_untranslated(problems: Problems, given: ShopToml, languages: list[str]) -> None:
    """A name that is given once, such as Assam, is meant for every language."""
    names = {index: tea.name for index, tea in enumerate(given.tea)}
    translated = {index: name for index, name in names.items() if isinstance(name, Translated)}
    for lang in languages:
        lacking = [i for i, name in translated.items() if not closest(lang, name.by_language)]
        if lacking:
            some = ", ".join(names[index] for index in lacking[:5])
            words = f"{len(lacking)} of the teas have no name in {locales.own_name(lang)}: {some}."
            problems.warn(("tea", lacking[0], "name"), f"{words} Another language shows instead.")
    if names and not translated and languages[1:]:
        others = ", ".join(map(locales.own_name, languages[1:]))
        cure = 'Give a name for each language, as in name = { en = "Mint", fr = "Menthe" }.'
        problems.warn(("languages",), f"no tea has a name of its own in {others}.", cure)
