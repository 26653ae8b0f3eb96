"""Makes the images that a shop needs, and reports those that fail."""

import re

from tea_memory.images import fitting
from tea_memory.images.fitting import EncodedImage
from tea_memory.images.folder import PICTURE_FILE, Picture
from tea_memory.images.pipeline import FitJob, ImagePipeline
from tea_memory.problems import Place, Problems, ValidationError
from tea_memory.schema.sections import ShopConfig, TeaConfig
from tea_memory.shop.built_shop import LARGE_LOGO
from tea_memory.shop.teas.ids import PICTURE_KEYS


def image_jobs(config: ShopConfig, teas: list[TeaConfig]) -> dict[Place, FitJob]:
    jobs: dict[Place, FitJob] = {}
    for index, tea in enumerate(teas):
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
    """Reports picture names that cannot be served, since the editor's folder keeps each name."""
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
