"""Checks a shop's document, and builds the shop from its valid values."""

from collections.abc import Awaitable, Callable
from datetime import date

from tea_memory.colours import choose_colours
from tea_memory.images.pipeline import ImagePipeline
from tea_memory.problems import Problems
from tea_memory.shop.built_shop import BuiltShop
from tea_memory.shop.campaigns.checks import check_campaigns, drop_warnings_of_the_past
from tea_memory.shop.campaigns.resolving import resolve_campaigns
from tea_memory.shop.config_reader import ConfigReader
from tea_memory.shop.images import check_file_names, image_jobs, make_images
from tea_memory.shop.languages import languages_of
from tea_memory.shop.offers.checks import check_offer_ids, check_offers, check_translations
from tea_memory.shop.offers.listing import listed_offers
from tea_memory.shop.page_data import page_data
from tea_memory.shop.teas.checks import check_faces, check_teas
from tea_memory.shop.teas.data import teas_for_page
from tea_memory.shop.teas.examples import example_teas, translated_example
from tea_memory.shop.teas.ids import PICTURE_KEYS, picture_key, tea_id
from tea_memory.shop.warnings import add_warnings, warn_of_the_file
from tea_memory.texts.translated import localise
from tea_memory.toml.document import Document


async def _no_pause() -> None:
    pass


async def check_shop(
    document: Document,
    pipeline: ImagePipeline,
    today: date,
    pause: Callable[[], Awaitable[None]] = _no_pause,
) -> tuple[BuiltShop | None, Problems]:
    """Returns the shop built from the valid values, or None if the text is not TOML.

    `pause` is awaited between the steps, so that the editor's page can answer keys meanwhile.
    """
    data, syntax_problems = document.parsed
    problems = Problems(syntax_problems)
    if data is None:
        return None, problems
    languages = languages_of(document)
    config = ConfigReader(data, pipeline.folder, problems, languages).read()
    resolve_campaigns(config)
    await pause()
    teas = config.tea or example_teas()
    ids = list(map(tea_id, teas))
    jobs = image_jobs(config, teas)
    images = await make_images(problems, pipeline, jobs)
    if config.editor:
        check_file_names(problems, jobs)
    check_teas(problems, config.tea, document.listed("tea"))
    pages, offers, listed = {}, {}, listed_offers(config)
    for lang in languages:
        await pause()
        localised = localise(config, lang, languages[0])
        check_faces(problems, localised.tea, images, None if lang == languages[0] else lang)
        localised_teas = localised.tea or [translated_example(lang, tea) for tea in teas]
        deck = list(teas_for_page(ids, localised_teas, images, config.link_tags))
        pages[lang], offers[lang] = page_data(
            problems, config, localised, lang, languages, deck, today
        )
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
    shop = BuiltShop(config, pages, offers[languages[0]], listed, colours, jobs, images, by_key)
    await pause()
    add_warnings(problems, shop, today)
    warn_of_the_file(problems, document, config)
    await pause()
    check_campaigns(problems, config, document, [each.keys.code for each in listed], today)
    check_offers(problems, shop.promotion, listed, today)
    check_offer_ids(problems, shop.listed)
    check_translations(problems, config, languages)
    drop_warnings_of_the_past(problems, config, today)
    return shop, problems
