"""From a document to a shop and its problems: the keys are checked against each other here."""

import re
from dataclasses import replace
from datetime import date
from functools import cache
from typing import Any

from game.setup import sizes
from game.setup.page_data import PageData, Signup, Tea
from tea_memory import package_data
from tea_memory.colours import choose_colours
from tea_memory.images import fitting
from tea_memory.images.fitting import EncodedImage
from tea_memory.images.folder import PICTURE_FILE, Picture
from tea_memory.images.pipeline import EXAMPLE, FitJob, ImagePipeline
from tea_memory.problems import Place, Problems, ValidationError
from tea_memory.schema.links import tagged
from tea_memory.schema.sections import ShopConfig, TeaConfig
from tea_memory.shop.built_shop import LARGE_LOGO, BuiltShop
from tea_memory.shop.config_reader import ConfigReader
from tea_memory.shop.offers.data import check_offers, make_offers
from tea_memory.shop.teas.data import (
    PICTURE_KEYS,
    check_faces,
    check_teas,
    picture_key,
    tea_id,
    teas_for_page,
)
from tea_memory.shop.warnings import add_warnings
from tea_memory.texts import catalogue, locales
from tea_memory.texts.translated import closest_language, localise
from tea_memory.toml.document import Document

RIGHT_TO_LEFT = {"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"}


async def check_shop(
    document: Document, pipeline: ImagePipeline, today: date
) -> tuple[BuiltShop | None, Problems]:
    """The shop is made of the sound values. It is None only if the text is not TOML."""
    data, on_parsing = document.parsed
    problems = Problems(on_parsing)
    if data is None:
        return None, problems
    config = ConfigReader(data, pipeline.folder, problems).read()
    languages = languages_of(document)
    listed = config.tea or example_teas()
    ids = list(map(tea_id, listed))
    jobs = image_jobs(config, listed)
    images = await make_images(problems, pipeline, jobs)
    if config.editor:
        check_file_names(problems, jobs)
    check_teas(problems, config.tea, document.listed("tea"))
    pages = {}
    for lang in languages:
        localised = localise(config, lang, languages[0])
        check_faces(problems, localised.tea, images)
        own = localised.tea or [translated_example(lang, tea) for tea in listed]
        deck = list(teas_for_page(ids, own, images, config.link_tags))
        pages[lang] = page_data(problems, config, localised, lang, languages, deck)
    by_key = {
        picture_key(id, key): images["tea", index, key].url
        for index, id in enumerate(ids)
        for key in PICTURE_KEYS
        if ("tea", index, key) in images and "teas" in config.decks
    }
    chosen = {name: colour for name, colour in vars(config.colours).items() if colour}
    colours = choose_colours(
        chosen, config.card_back if isinstance(config.card_back, str) else None
    )
    shop = BuiltShop(config, pages, colours, jobs, images, by_key)
    add_warnings(problems, shop, today)
    check_offers(problems, shop.page, today)
    return shop, problems


def languages_of(document: Document) -> list[str]:
    """The shop's own is first."""
    written = {key: each for key, each in document.data.items() if key in ("lang", "languages")}
    config = ConfigReader(written, EXAMPLE, Problems()).read()
    own = [config.lang] if "lang" in written or not config.languages else []
    return list(dict.fromkeys(own + (config.languages or [])))


@cache
def example_teas() -> list[TeaConfig]:
    data = Document(package_data.text("example/shop.toml")).data
    return ConfigReader(data, EXAMPLE, Problems()).read().tea


def translated_example(lang: str, tea: TeaConfig) -> TeaConfig:
    name, note = (catalogue.example_in(lang, english) for english in (tea.name, tea.note))
    return replace(tea, name=name, note=note)


def image_jobs(config: ShopConfig, listed: list[TeaConfig]) -> dict[Place, FitJob]:
    jobs: dict[Place, FitJob] = {}
    for index, tea in enumerate(listed):
        for key in PICTURE_KEYS:
            if picture := getattr(tea, key):
                fit = tea.fit or config.fit
                jobs["tea", index, key] = FitJob(picture, fit=fit, is_example=not config.tea)
    if config.logo:
        jobs["logo",] = FitJob(config.logo, fitting.LOGO, fitting.WHOLE)
        jobs[LARGE_LOGO] = FitJob(config.logo, fitting.ICON, fitting.WHOLE)
    if config.dark_logo:
        jobs["dark_logo",] = FitJob(config.dark_logo, fitting.LOGO, fitting.WHOLE)
    if isinstance(config.card_back, Picture):
        jobs["card_back",] = FitJob(config.card_back, fit="cover")
    return jobs


def check_file_names(problems: Problems, jobs: dict[Place, FitJob]) -> None:
    """The editor's folder has each under its own name, from which a host takes its type."""
    for place, job in jobs.items():
        path = job.picture.path
        if place != LARGE_LOGO and (
            not PICTURE_FILE.fullmatch(path) or re.search(r"[#?]|/\.", path)
        ):
            fix = "Give it one such as tea.jpg, with no # or ?, and add it again."
            problems.error(place, f'"{path}" is not a name that a website can have. {fix}')


async def make_images(
    problems: Problems, pipeline: ImagePipeline, jobs: dict[Place, FitJob]
) -> dict[Place, EncodedImage]:
    images = {}
    for place, result in zip(jobs, await pipeline.results(list(jobs.values())), strict=True):
        key = ("logo",) if place == LARGE_LOGO else place
        if isinstance(result, ValidationError):
            problems.error(key, result.message, result.toml_hint)
            continue
        images[place] = result
        if result.is_blank:
            causes = "A GIF shows only its first frame, and an SVG loses any web page inside it."
            problems.warn(key, f"this picture comes out blank. {causes} Save it as a PNG.")
    return images


def page_data(
    problems: Problems,
    config: ShopConfig,
    localised: ShopConfig,
    lang: str,
    languages: list[str],
    own_teas: list[Tea],
) -> PageData:
    """`local` is `given` with its texts in `lang`."""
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
    offers = make_offers(config, localised, texts, reworded.get("offer_unnamed", ""))
    direction = "rtl" if lang.lower().split("-")[0] in RIGHT_TO_LEFT else "ltr"
    made = PageData(
        id=config.id,
        name=localised.name or texts["title"],
        url=config.url,
        lang=lang,
        languages={each: locales.own_name(each) for each in languages},
        direction=(lang == languages[0] and config.direction) or direction,
        pairs=_board_size(problems, config, decks),
        sizes=config.sizes or sorted(set(sizes.SIZES.values())),
        delay=config.delay,
        rotate=config.rotate,
        games=config.games,
        modes=config.modes,
        decks=decks,
        texts=texts,
        rewards=[offer for offer in offers if offer["kind"] == "win"],
        stamps=offers[-1] if config.stamps else None,
    )
    if isinstance(config.min_size, str):
        made["earning_pairs"] = made["pairs"]
    elif config.min_size:
        # Easy is all the teas, for a shop that has under six.
        faces = len(next(iter(decks.values())))
        made["earning_pairs"] = (
            min(faces, sizes.EASY) if config.min_size == sizes.EASY else config.min_size
        )
    if localised.signup and localised.signup.link:
        link = tagged(localised.signup.link, config.link_tags)
        made["signup"] = Signup(message=localised.signup.message, link=link)
    elif localised.signup and localised.signup.message:
        problems.error(("signup", "link"), "the invitation needs a link.")
    return made


def _board_size(problems: Problems, config: ShopConfig, decks: dict[str, list[Tea]]) -> int:
    deck, faces = next(iter(decks.items()))
    first = config.sizes[0] if config.sizes else sizes.EASY
    board = config.size or (min(first, len(faces)) if first == sizes.EASY else first)
    if config.size and config.sizes and config.size not in config.sizes:
        problems.error(("size",), "this is not among your sizes. Add it there, or choose another.")
    if board > len(faces):
        message = f"this size needs {board} different cards, and the {deck} deck has {len(faces)}."
        fix = "Add teas, or choose" if deck == "teas" else "Choose"
        problems.error(("size" if config.size else "sizes",), f"{message} {fix} a smaller size.")
    return board
