"""A shop: the keys of shop.toml, checked against each other, as the build and the page need it."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tea_memory import catalogue, schema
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
    logo: str | None
    back_picture: str | None
    colours: Colours
    pictures: dict[str, str]
    embed_origins: list[str] | None
    warnings: list[str]


def read_shop(folder: Path) -> Shop:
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
    file.check()

    def prize(section: schema.Prize, default_message: str) -> Any:
        return dict(section) | {"message": section.message or texts[default_message]}

    is_right_to_left = given.lang.lower().split("-")[0] in RIGHT_TO_LEFT
    reward = given.reward if given.reward and given.reward.model_fields_set else None
    return Shop(
        page=page.Shop(
            id=given.id,
            name=given.name or texts["title"],
            lang=given.lang,
            direction=given.direction or ("rtl" if is_right_to_left else "ltr"),
            pairs=board,
            delay=given.delay,
            games=given.games,
            modes=given.modes,
            decks=decks,
            texts=texts,
            reward=prize(reward, "reward_message") if reward else None,
            stamps=prize(given.stamps, "stamps_message") if given.stamps else None,
        ),
        logo=given.logo.url if given.logo else None,
        back_picture=back.url if isinstance(back, Picture) else None,
        colours=colours,
        pictures={_key(tea.picture.url): tea.picture.url for tea in teas if tea.picture},
        embed_origins=given.embed_origins,
        warnings=file.warnings,
    )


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
    board = given.size or min(sizes.EASY, len(faces))
    if board > len(faces):
        words = f"this size needs {board} different cards, and the {deck} deck has {len(faces)}."
        cure = "Add teas, or choose" if deck == "teas" else "Choose"
        file.mistake(("size",), f"{words} {cure} a smaller size.")
    if given.reward and (limit := given.reward.within_moves or board) < board:
        words = f"{board} pairs cannot be found in {limit} moves. Allow at least {board}."
        file.warn(("reward", "within_moves"), words)
    return board
