"""A shop: the keys of shop.toml, checked against each other and filled in with defaults."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from tea_memory import PREPARED, catalogue, pictures, values
from tea_memory.colours import Colours, choose_colours, poor_contrasts
from tea_memory.mistakes import Mistake, Refusal, did_you_mean
from tea_memory.rules import options, pairs, sizes
from tea_memory.shopfile import Place, ShopFile

EXAMPLE = PREPARED / "shop"
DECKS = ("teas", *catalogue.EMOJI_DECKS)
RIGHT_TO_LEFT = {"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"}
DEFAULT_DELAY = 1000
DEFAULT_STAMPS = 5


@dataclass
class Shop:
    name: str
    lang: str
    direction: str
    logo: str | None
    back_picture: str | None
    colours: Colours
    pairs: int
    delay: int
    games: list[str]
    modes: list[str]
    decks: dict[str, list[dict[str, str]]]
    pictures: dict[str, str]
    texts: dict[str, Any]
    reward: dict[str, Any] | None
    stamps: dict[str, Any] | None
    embed_origins: list[str] | None
    warnings: list[str]

    def for_page(self) -> dict[str, Any]:
        for_the_build = ("logo", "back_picture", "colours", "pictures", "embed_origins", "warnings")
        return {key: value for key, value in vars(self).items() if key not in for_the_build}


def schema(folder: Path) -> dict[str, Any]:
    """Each key's check. A dict is a [section], and a list is a repeated [[section]]."""
    card_picture = partial(pictures.load, folder, pictures.CARD)
    reward = {"message": values.text, "code": values.text, "link": values.link}
    shades = ("accent", "background", "text")

    def colour_or_picture(value: object) -> str:
        return card_picture(value) if "." in values.text(value) else values.colour(value)

    return {
        "name": values.name,
        "logo": partial(pictures.load, folder, pictures.LOGO),
        "card_back": colour_or_picture,
        "lang": values.language,
        "direction": values.one_of(("ltr", "rtl")),
        "size": values.size,
        "delay": values.number(100, options.MAX_DELAY, "milliseconds"),
        "games": values.some_of(options.GAMES),
        "modes": values.some_of(options.MODES),
        "decks": values.some_of(DECKS),
        "embed_origins": values.origins,
        "colours": {f"{dark}{shade}": values.colour for dark in ("", "dark_") for shade in shades},
        "tea": [
            {"name": values.name, "picture": card_picture, "note": values.text, "link": values.link}
        ],
        "reward": reward | {"within_moves": values.number(1, 10_000, "moves")},
        "stamps": reward | {"days": values.number(1, 100, "days")},
        "text": catalogue.CHECKS,
    }


def read_shop(folder: Path) -> Shop:
    """Raises a Refusal that lists every mistake found."""
    file, given = _read(folder)
    texts = catalogue.TEXTS | given.get("text", {})
    teas = given.get("tea") or _read(EXAMPLE)[1]["tea"]
    _check_teas(file, given.get("tea", []))
    decks, tea_pictures = {}, {}
    for deck in given.get("decks", DECKS):
        decks[deck] = teas if deck == "teas" else catalogue.emoji_deck(deck, texts)
    for tea in decks.get("teas", []):
        if "picture" in tea:
            key = "p" + hashlib.sha256(tea["picture"].encode()).hexdigest()[:12]
            tea_pictures[key], tea["picture"] = tea["picture"], key
    _check_card_names(file, given.get("text", {}), texts)
    board = _board_size(file, given, decks)
    back = given.get("card_back", "")
    colours = choose_colours(given.get("colours", {}), back if back.startswith("#") else None)
    for key, words in poor_contrasts(colours):
        file.warn(("colours", key), words)
    _warn_of_unused(file, given)
    file.check()

    lang = given.get("lang", "en")
    stamps = {"days": DEFAULT_STAMPS, "message": texts["stamps_message"]}
    return Shop(
        name=given.get("name", texts["title"]),
        lang=lang,
        direction=given.get(
            "direction", "rtl" if lang.lower().split("-")[0] in RIGHT_TO_LEFT else "ltr"
        ),
        logo=given.get("logo"),
        back_picture=back if back.startswith("data:") else None,
        colours=colours,
        pairs=board,
        delay=given.get("delay", DEFAULT_DELAY),
        games=given.get("games", list(options.GAMES)),
        modes=given.get("modes", list(options.MODES)),
        decks=decks,
        pictures=tea_pictures,
        texts=texts,
        reward={"message": texts["reward_message"]} | given["reward"]
        if given.get("reward")
        else None,
        stamps=stamps | given["stamps"] if "stamps" in given else None,
        embed_origins=given.get("embed_origins"),
        warnings=file.warnings,
    )


def _read(folder: Path) -> tuple[ShopFile, dict[str, Any]]:
    path = folder / "shop.toml"
    if not path.is_file():
        misnamed = folder / "shop.toml.txt"
        cure = f"Rename {misnamed}." if misnamed.exists() else f"Make one: tea-memory init {folder}"
        raise Refusal(f"{path} was not found. {cure}")
    file, keys = ShopFile(path), schema(folder)
    if isinstance(teas := file.data.get("tea"), list) and len(teas) > pairs.MAX_NAMES:
        file.mistake(
            ("tea",), f"{len(teas)} teas is over the limit of {pairs.MAX_NAMES}. Remove some."
        )
        file.stop()
    return file, _section(file, (), file.data, keys, keys)


def _section(
    file: ShopFile, place: Place, given: object, keys: Mapping[str, Any], top: Mapping[str, Any]
) -> dict[str, Any]:
    """The sound values of one section. The rest are noted as mistakes, and left out."""
    if not isinstance(given, dict):
        file.mistake(
            place, f"this is a section. Write [{place[0]}], with its keys on the lines below."
        )
        return {}
    sound: dict[str, Any] = {}
    for key, value in given.items():
        here, check = (*place, key), keys.get(key)
        try:
            if check is None:
                raise Mistake(f"unknown key. {_cure_for_unknown(key, keys, top)}")
            if isinstance(check, dict):
                sound[key] = _section(file, here, value, check, top)
            elif not isinstance(check, list):
                sound[key] = check(value)
            elif isinstance(value, list) and all(isinstance(item, dict) for item in value):
                sound[key] = [
                    _section(file, (*here, n), item, check[0], top) for n, item in enumerate(value)
                ]
            else:
                raise Mistake(f"begin each with [[{key}]], in double brackets, and its name below.")
        except Mistake as mistake:
            file.mistake(here, str(mistake))
    return sound


def _cure_for_unknown(key: str, keys: Mapping[str, Any], top: Mapping[str, Any]) -> str:
    if key in top:
        return "Move it to the top of the file, above the first [section]."
    if keys is catalogue.CHECKS:
        return did_you_mean(key, keys) or f"The texts are listed in {catalogue.TEXTS_FILE}."
    homes = [
        f"[[{name}]]" if isinstance(inner, list) else f"[{name}]"
        for name, inner in top.items()
        if not callable(inner) and key in (inner[0] if isinstance(inner, list) else inner)
    ]
    if homes:
        return f"It belongs under {' or '.join(homes)}. Add that line above it, with no # in front."
    return did_you_mean(key, keys) or f"The keys here are: {', '.join(keys)}."


def _warn_of_unused(file: ShopFile, given: dict[str, Any]) -> None:
    has_pairs = "pairs" in given.get("games", options.GAMES)
    for key in ("tea", "reward", "stamps"):
        if key in given and not has_pairs:
            file.warn((key,), 'this will never show. Add "pairs" to games.')
    if "tea" in given and "teas" not in given.get("decks", DECKS):
        file.warn(("tea",), 'these will never show. Add "teas" to decks.')


def _check_teas(file: ShopFile, teas: list[dict[str, str]]) -> None:
    if len(teas) == 1:
        file.mistake(("tea",), "a game needs at least two teas. Add another [[tea]].")
    first_with: dict[tuple[str, str], int] = {}
    for index, tea in enumerate(teas):
        if "name" not in file.data["tea"][index]:
            file.mistake(("tea", index), 'this tea has no name. Add a line such as name = "Assam".')
        for key in ("name", "picture"):
            if key in tea and (first := first_with.setdefault((key, tea[key]), index)) != index:
                other = teas[first].get("name", "")
                words = f'the same {key} as tea {first + 1}, "{other}". Give each tea its own.'
                file.mistake(("tea", index, key), words)


def _check_card_names(file: ShopFile, given: dict[str, Any], texts: dict[str, Any]) -> None:
    names = [face["name"] for face in catalogue.emoji_deck("medley", texts)]
    for key, name in given.items():
        if key.startswith("card_") and names.count(name) > 1:
            file.mistake(("text", key), f'two cards are called "{name}". Give each its own name.')


def _board_size(file: ShopFile, given: dict[str, Any], decks: dict[str, list[Any]]) -> int:
    deck, faces = next(iter(decks.items()))
    board: int = given.get("size", min(sizes.EASY, len(faces)))
    if board > len(faces):
        words = f"this size needs {board} different cards, and the {deck} deck has {len(faces)}."
        cure = "Add teas, or choose" if deck == "teas" else "Choose"
        file.mistake(("size",), f"{words} {cure} a smaller size.")
    if (limit := given.get("reward", {}).get("within_moves", board)) < board:
        words = f"{board} pairs cannot be found in {limit} moves. Allow at least {board}."
        file.warn(("reward", "within_moves"), words)
    return board
