"""A shop: the keys of shop.toml, checked against each other, as the build and the page need it."""

import html
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from tea_memory.config import promotion, teas
from tea_memory.config.colours import Colours, choose_colours, poor_contrasts
from tea_memory.config.document import ShopFile
from tea_memory.config.reading import read
from tea_memory.config.schema import ShopToml
from tea_memory.images import pictures
from tea_memory.images.pictures import Picture
from tea_memory.problems import Mistake
from tea_memory.rules import page, sizes
from tea_memory.texts import catalogue
from tea_memory.texts.translated import closest, localised, translations

EXAMPLE = Path(__file__).parents[1] / "example"
RIGHT_TO_LEFT = {"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"}


@dataclass
class Shop:
    pages: dict[str, page.Shop]  # by language, with the shop's own first
    show_name: bool
    logo: str | None
    dark_logo: str | None
    large_logo: str | None
    back_picture: str | None
    colours: Colours
    pictures: dict[str, str]
    embed_origins: list[str] | None
    warnings: list[str]

    def masthead(self, dark: bool = True) -> str:
        """The logo and the name, as HTML. A name that is in the logo is still the heading."""
        logo = f'<img src="{self.logo}" alt="">' if self.logo else ""
        if dark and self.dark_logo:
            source = f'<source media="(prefers-color-scheme: dark)" srcset="{self.dark_logo}">'
            logo = f"<picture>{source}{logo}</picture>"
        unseen = "" if self.show_name else ' class="tm-unseen"'
        return f"{logo}<h1{unseen}>{html.escape(self.page['name'])}</h1>"

    @property
    def page(self) -> page.Shop:
        return next(iter(self.pages.values()))


def read_shop(folder: Path, today: str | None = None) -> Shop:
    """Raises a Refusal that lists every mistake found."""
    file, given = read(folder)
    is_own_lang = "lang" in given.model_fields_set or not given.languages
    languages = list(dict.fromkeys([given.lang] * is_own_lang + (given.languages or [])))
    listed = given.tea or read(EXAMPLE)[1].tea
    art = teas.convert_pictures(file, listed, given.fit)
    ids = list(map(teas.identity, listed))
    pages = {}
    for lang in languages:
        local = localised(given, lang, languages[0])
        teas.check(file, local.tea, art)
        own = local.tea or [catalogue.example_in(lang, tea) for tea in listed]
        pages[lang] = _page(file, given, local, lang, languages, list(teas.for_page(ids, own, art)))

    def converted(key: str, box: tuple[int, int], fit: str = "whole") -> str | None:
        picture = getattr(given, key)
        try:
            return pictures.art(picture, box, fit).url if isinstance(picture, Picture) else None
        except Mistake as mistake:
            file.mistake((key,), str(mistake))
            return None

    back = given.card_back if isinstance(given.card_back, str) else None
    shop = Shop(
        pages=pages,
        show_name=given.show_name or not given.logo,
        logo=converted("logo", pictures.LOGO),
        dark_logo=converted("dark_logo", pictures.LOGO) if given.logo else None,
        large_logo=converted("logo", pictures.ICON),
        back_picture=converted("card_back", pictures.CARD, "cover"),
        colours=choose_colours(given.colours.model_dump(exclude_unset=True), back),
        pictures=teas.by_key(ids, art) if "teas" in given.decks else {},
        embed_origins=given.embed_origins,
        warnings=file.warnings,
    )
    for key, words in poor_contrasts(shop.colours):
        file.warn(("colours", key), words)
    _warn_of_unused(file, given, shop.page["pairs"])
    _warn_of_languages(file, given, languages)
    promotion.check(file, shop.page, date.fromisoformat(today) if today else date.today())
    file.check()
    return shop


def _page(
    file: ShopFile,
    given: ShopToml,
    local: ShopToml,
    lang: str,
    languages: list[str],
    own_teas: list[page.Tea],
) -> page.Shop:
    """`local` is `given` with its texts in `lang`."""
    for_language = given.text_in.get(closest(lang, given.text_in) or "", {})
    reworded: dict[str, Any] = {**given.text, **for_language}
    texts = catalogue.texts_in(lang) | reworded
    names = [face["name"] for face in catalogue.emoji_deck("medley", texts)]
    for key, name in reworded.items():
        if key.startswith("card_") and names.count(name) > 1:
            file.mistake(("text", key), f'two cards are called "{name}". Give each its own name.')
    decks = {
        deck: own_teas if deck == "teas" else catalogue.emoji_deck(deck, texts)
        for deck in given.decks
    }
    offers = promotion.make_offers(given, local, texts)
    direction = "rtl" if lang.lower().split("-")[0] in RIGHT_TO_LEFT else "ltr"
    return page.Shop(
        id=given.id,
        name=local.name or texts["title"],
        url=given.url,
        lang=lang,
        languages={each: catalogue.own_name(each) for each in languages},
        direction=(lang == languages[0] and given.direction) or direction,
        pairs=_board_size(file, given, decks),
        sizes=given.sizes or sorted(set(sizes.SIZES.values())),
        delay=given.delay,
        rotate=given.rotate,
        games=given.games,
        modes=given.modes,
        decks=decks,
        texts=texts,
        rewards=[offer for offer in offers if offer["kind"] == "win"],
        stamps=offers[-1] if given.stamps else None,
    )


def _warn_of_unused(file: ShopFile, given: ShopToml, pairs: int) -> None:
    for key in ("tea", "reward", "stamps"):
        if getattr(given, key) and "pairs" not in given.games:
            file.warn((key,), 'this will never show. Add "pairs" to games.')
    if not given.logo and (given.dark_logo or not given.show_name):
        key = "dark_logo" if given.dark_logo else "show_name"
        file.warn((key,), 'this needs a logo. Add a line such as logo = "pictures/logo.png".')
    if given.tea and "teas" not in given.decks:
        file.warn(("tea",), 'these will never show. Add "teas" to decks.')
    featured = [index for index, tea in enumerate(given.tea) if tea.featured]
    if len(featured) > pairs:
        words = f"{len(featured)} featured teas do not fit a board of {pairs} pairs. Feature fewer."
        file.warn(("tea", featured[pairs], "featured"), words)


def _warn_of_languages(file: ShopFile, given: ShopToml, languages: list[str]) -> None:
    tagged = [(place, tag) for place, words in translations(given) for tag in words.by_language]
    for place, tag in tagged + [(("text", tag), tag) for tag in given.text_in]:
        if not closest(tag, languages):
            file.warn(place, f'"{tag}" will never show. Add it to languages, at the top.')
    if given.text and len(languages) > 1:
        file.warn(("text",), f"these show in every language. For one, write [text.{languages[0]}].")
    for lang in languages:
        is_worded = closest(lang, ["en", *catalogue.SHIPPED, *given.text_in])
        if not is_worded and not (given.text and lang == languages[0]):
            cure = f"It has {', '.join(catalogue.SHIPPED)}. For another, write [text.{lang}]."
            place = ("languages" if given.languages else "lang",)
            file.warn(place, f'the game has no texts in "{lang}". {cure}')


def _board_size(file: ShopFile, given: ShopToml, decks: dict[str, list[page.Tea]]) -> int:
    deck, faces = next(iter(decks.items()))
    first = given.sizes[0] if given.sizes else sizes.EASY
    board = given.size or (min(first, len(faces)) if first == sizes.EASY else first)
    if given.size and given.sizes and given.size not in given.sizes:
        file.mistake(("size",), "this is not among your sizes. Add it there, or remove this line.")
    if board > len(faces):
        words = f"this size needs {board} different cards, and the {deck} deck has {len(faces)}."
        cure = "Add teas, or choose" if deck == "teas" else "Choose"
        file.mistake(("size" if given.size else "sizes",), f"{words} {cure} a smaller size.")
    return board
