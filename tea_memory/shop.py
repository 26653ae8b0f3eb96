"""A shop: the keys of shop.toml, checked against each other, as the build and the page need it."""

import hashlib
import html
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from tea_memory import catalogue, pictures, promotion, schema
from tea_memory.colours import Colours, choose_colours, poor_contrasts
from tea_memory.pictures import Picture
from tea_memory.reading import read
from tea_memory.rules import page, sizes
from tea_memory.schema import ShopToml
from tea_memory.shopfile import ShopFile

EXAMPLE = Path(__file__).with_name("example")
RIGHT_TO_LEFT = {"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"}


@dataclass
class Shop:
    page: page.Shop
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


def read_shop(folder: Path, today: str | None = None) -> Shop:
    """Raises a Refusal that lists every mistake found."""
    file, given = read(folder)
    texts: dict[str, Any] = {**catalogue.TEXTS, **given.text}
    _check_teas(file, given.tea)
    teas = (given.tea or read(EXAMPLE)[1].tea) if "teas" in given.decks else []
    decks = {
        deck: list(map(_tea, teas)) if deck == "teas" else catalogue.emoji_deck(deck, texts)
        for deck in given.decks
    }
    _check_card_names(file, given.text, texts)
    board = _board_size(file, given, decks)
    back = given.card_back
    shades = given.colours.model_dump(exclude_unset=True)
    colours = choose_colours(shades, back if isinstance(back, str) else None)
    for key, words in poor_contrasts(colours):
        file.warn(("colours", key), words)
    _warn_of_unused(file, given)
    offers = promotion.make_offers(given, texts)
    is_right_to_left = given.lang.lower().split("-")[0] in RIGHT_TO_LEFT
    shop = Shop(
        page=page.Shop(
            id=given.id,
            name=given.name or texts["title"],
            lang=given.lang,
            direction=given.direction or ("rtl" if is_right_to_left else "ltr"),
            url=given.url,
            pairs=board,
            sizes=given.sizes or sorted(set(sizes.SIZES.values())),
            delay=given.delay,
            games=given.games,
            modes=given.modes,
            decks=decks,
            texts=texts,
            rewards=[offer for offer in offers if offer["kind"] == "win"],
            stamps=offers[-1] if given.stamps else None,
        ),
        show_name=given.show_name or not given.logo,
        logo=given.logo.url if given.logo else None,
        dark_logo=given.dark_logo.url if given.logo and given.dark_logo else None,
        large_logo=pictures.load(folder, given.logo.file, pictures.ICON).url
        if given.logo
        else None,
        back_picture=back.url if isinstance(back, Picture) else None,
        colours=colours,
        pictures={_key(tea.picture.url): tea.picture.url for tea in teas if tea.picture},
        embed_origins=given.embed_origins,
        warnings=file.warnings,
    )
    promotion.check(file, shop.page, today or date.today().isoformat())
    file.check()
    return shop


def _key(words: str) -> str:
    return "p" + hashlib.sha256(words.encode()).hexdigest()[:12]


def _tea(given: schema.Tea) -> page.Tea:
    """Known by its picture's file where it has one, since that outlasts a change of name."""
    tea = page.Tea(id=_key(given.picture.file) if given.picture else given.name, name=given.name)
    if given.picture:
        tea["picture"] = _key(given.picture.url)
    if given.note:
        tea["note"] = given.note
    if given.link:
        tea["link"] = given.link
    return tea


def _warn_of_unused(file: ShopFile, given: ShopToml) -> None:
    for key in ("tea", "reward", "stamps"):
        if getattr(given, key) and "pairs" not in given.games:
            file.warn((key,), 'this will never show. Add "pairs" to games.')
    if not given.logo and (given.dark_logo or not given.show_name):
        key = "dark_logo" if given.dark_logo else "show_name"
        file.warn((key,), 'this needs a logo. Add a line such as logo = "pictures/logo.png".')
    if given.tea and "teas" not in given.decks:
        file.warn(("tea",), 'these will never show. Add "teas" to decks.')


def _check_teas(file: ShopFile, teas: list[schema.Tea]) -> None:
    if len(teas) == 1:
        file.mistake(("tea",), "a game needs at least two teas. Add another [[tea]].")
    first_with: dict[tuple[str, str], int] = {}
    for index, tea in enumerate(teas):
        if "name" not in file.data["tea"][index]:
            file.mistake(("tea", index), 'this tea has no name. Add a line such as name = "Assam".')
        for key, value in (("name", tea.name), ("picture", tea.picture and tea.picture.url)):
            if value and (first := first_with.setdefault((key, value), index)) != index:
                other = teas[first].name
                words = f'the same {key} as tea {first + 1}, "{other}". Give each tea its own.'
                file.mistake(("tea", index, key), words)


def _check_card_names(file: ShopFile, given: Mapping[str, Any], texts: dict[str, Any]) -> None:
    names = [face["name"] for face in catalogue.emoji_deck("medley", texts)]
    for key, name in given.items():
        if key.startswith("card_") and names.count(name) > 1:
            file.mistake(("text", key), f'two cards are called "{name}". Give each its own name.')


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
