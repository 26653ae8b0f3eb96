"""From a document to a shop and its problems: the keys are checked against each other here."""

import re
from dataclasses import replace
from datetime import date
from functools import cache
from typing import Any

from game.setup import shop as page
from game.setup import sizes
from tea_memory import package
from tea_memory.config import promotion, teas, warnings
from tea_memory.config.colours import choose_colours
from tea_memory.config.document import Document
from tea_memory.config.links import tagged
from tea_memory.config.reading import Reader
from tea_memory.config.schema import ShopToml, Tea
from tea_memory.config.shop import LARGE_LOGO, Shop
from tea_memory.images import pictures
from tea_memory.images.folder import PICTURE_FILE, Picture
from tea_memory.images.pictures import Art
from tea_memory.images.studio import EXAMPLE, Fitted, Studio
from tea_memory.problems import Mistake, Place, Problems
from tea_memory.texts import catalogue, locales
from tea_memory.texts.translated import closest, localised

RIGHT_TO_LEFT = {"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"}


async def check(document: Document, studio: Studio, today: date) -> tuple[Shop | None, Problems]:
    """The shop is made of the sound values. It is None only if the text is not TOML."""
    data, on_parsing = document.parsed
    problems = Problems(on_parsing)
    if data is None:
        return None, problems
    given = Reader(data, studio.folder, problems).read()
    languages = languages_of(document)
    listed = given.tea or _example_teas()
    ids = list(map(teas.identity, listed))
    jobs = _jobs(given, listed)
    art = await _art(problems, studio, jobs)
    if given.editor:
        _check_file_names(problems, jobs)
    teas.check_each(problems, given.tea, document.listed("tea"))
    pages = {}
    for lang in languages:
        local = localised(given, lang, languages[0])
        teas.check_faces(problems, local.tea, art)
        own = local.tea or [_example_in(lang, tea) for tea in listed]
        deck = list(teas.for_page(ids, own, art, given.link_tags))
        pages[lang] = _page(problems, given, local, lang, languages, deck)
    by_key = {
        teas.picture_key(id, key): art["tea", index, key].url
        for index, id in enumerate(ids)
        for key in teas.PICTURES
        if ("tea", index, key) in art and "teas" in given.decks
    }
    chosen = {name: colour for name, colour in vars(given.colours).items() if colour}
    colours = choose_colours(chosen, given.card_back if isinstance(given.card_back, str) else None)
    shop = Shop(given, pages, colours, jobs, art, by_key)
    warnings.warn(problems, shop, today)
    promotion.check(problems, shop.page, today)
    return shop, problems


def languages_of(document: Document) -> list[str]:
    """The shop's own is first."""
    written = {key: each for key, each in document.data.items() if key in ("lang", "languages")}
    given = Reader(written, EXAMPLE, Problems()).read()
    own = [given.lang] if "lang" in written or not given.languages else []
    return list(dict.fromkeys(own + (given.languages or [])))


@cache
def _example_teas() -> list[Tea]:
    data = Document(package.text("example/shop.toml")).data
    return Reader(data, EXAMPLE, Problems()).read().tea


def _example_in(lang: str, tea: Tea) -> Tea:
    name, note = (catalogue.example_in(lang, english) for english in (tea.name, tea.note))
    return replace(tea, name=name, note=note)


def _jobs(given: ShopToml, listed: list[Tea]) -> dict[Place, Fitted]:
    jobs: dict[Place, Fitted] = {}
    for index, tea in enumerate(listed):
        for key in teas.PICTURES:
            if picture := getattr(tea, key):
                fit = tea.fit or given.fit
                jobs["tea", index, key] = Fitted(picture, fit=fit, is_example=not given.tea)
    if given.logo:
        jobs["logo",] = Fitted(given.logo, pictures.LOGO, pictures.WHOLE)
        jobs[LARGE_LOGO] = Fitted(given.logo, pictures.ICON, pictures.WHOLE)
    if given.dark_logo:
        jobs["dark_logo",] = Fitted(given.dark_logo, pictures.LOGO, pictures.WHOLE)
    if isinstance(given.card_back, Picture):
        jobs["card_back",] = Fitted(given.card_back, fit="cover")
    return jobs


def _check_file_names(problems: Problems, jobs: dict[Place, Fitted]) -> None:
    """The editor's folder has each under its own name, from which a host takes its type."""
    for place, job in jobs.items():
        path = job.picture.path
        if place != LARGE_LOGO and (
            not PICTURE_FILE.fullmatch(path) or re.search(r"[#?]|/\.", path)
        ):
            cure = "Give it one such as tea.jpg, with no # or ?, and add it again."
            problems.mistake(place, f'"{path}" is not a name that a website can have. {cure}')


async def _art(problems: Problems, studio: Studio, jobs: dict[Place, Fitted]) -> dict[Place, Art]:
    art = {}
    for place, result in zip(jobs, await studio.results(list(jobs.values())), strict=True):
        key = ("logo",) if place == LARGE_LOGO else place
        if isinstance(result, Mistake):
            problems.mistake(key, result.words, result.in_file)
            continue
        art[place] = result
        if result.is_blank:
            causes = "A GIF shows only its first frame, and an SVG loses any web page inside it."
            problems.warn(key, f"this picture comes out blank. {causes} Save it as a PNG.")
    return art


def _page(
    problems: Problems,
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
            problems.mistake(
                ("text", key), f'two cards are called "{name}". Give each its own name.'
            )
    decks = {
        deck: own_teas if deck == "teas" else catalogue.emoji_deck(deck, texts)
        for deck in given.decks
    }
    offers = promotion.make_offers(given, local, texts, reworded.get("offer_unnamed", ""))
    direction = "rtl" if lang.lower().split("-")[0] in RIGHT_TO_LEFT else "ltr"
    made = page.Shop(
        id=given.id,
        name=local.name or texts["title"],
        url=given.url,
        lang=lang,
        languages={each: locales.own_name(each) for each in languages},
        direction=(lang == languages[0] and given.direction) or direction,
        pairs=_board_size(problems, given, decks),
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
    if isinstance(given.min_size, str):
        made["earning_pairs"] = made["pairs"]
    elif given.min_size:
        # Easy is all the teas, for a shop that has under six.
        faces = len(next(iter(decks.values())))
        made["earning_pairs"] = (
            min(faces, sizes.EASY) if given.min_size == sizes.EASY else given.min_size
        )
    if local.signup and local.signup.link:
        link = tagged(local.signup.link, given.link_tags)
        made["signup"] = page.Signup(message=local.signup.message, link=link)
    elif local.signup and local.signup.message:
        problems.mistake(("signup", "link"), "the invitation needs a link.")
    return made


def _board_size(problems: Problems, given: ShopToml, decks: dict[str, list[page.Tea]]) -> int:
    deck, faces = next(iter(decks.items()))
    first = given.sizes[0] if given.sizes else sizes.EASY
    board = given.size or (min(first, len(faces)) if first == sizes.EASY else first)
    if given.size and given.sizes and given.size not in given.sizes:
        problems.mistake(
            ("size",), "this is not among your sizes. Add it there, or choose another."
        )
    if board > len(faces):
        words = f"this size needs {board} different cards, and the {deck} deck has {len(faces)}."
        cure = "Add teas, or choose" if deck == "teas" else "Choose"
        problems.mistake(("size" if given.size else "sizes",), f"{words} {cure} a smaller size.")
    return board
