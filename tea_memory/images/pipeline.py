"""Makes the images that a site needs. Each job is plain data, so its result can be cached."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from tea_memory import package_data
from tea_memory.colours import Colours
from tea_memory.images import artwork, fitting
from tea_memory.images.backend import ImageBackend, Size
from tea_memory.images.fitting import EncodedImage
from tea_memory.images.folder import Folder, MemoryFolder, Picture, version_of
from tea_memory.problems import FatalError, ValidationError

EXAMPLE = MemoryFolder(package_data.files_in("example"))


class FitJob(NamedTuple):
    picture: Picture
    box: Size = fitting.CARD
    fit: str = "auto"
    is_example: bool = False


class SourceCopyJob(NamedTuple):
    picture: Picture


class IconJob(NamedTuple):
    logo: EncodedImage | None
    colours: Colours
    size: int


class ShareImageJob(NamedTuple):
    colours: Colours
    faces: tuple[str, ...]
    logo: EncodedImage | None = None


Job = FitJob | SourceCopyJob | IconJob | ShareImageJob


def cache_key(job: Job) -> str:
    """A key that is equal for jobs with equal results. A picture's name does not count."""
    return _cached_key(job) if isinstance(job, FitJob) else _key(job)


def _key(job: Job) -> str:
    parts = [part.version if isinstance(part, Picture) else part for part in job]
    return version_of(ascii([type(job).__name__, *parts]).encode())


_cached_key = lru_cache(maxsize=1024)(_key)  # Each check and each save asks for every card's key.


class ImageCache(Protocol):
    """Holds the results of jobs by their cache keys. A dict will do."""

    def get(self, key: str, /) -> EncodedImage | None: ...

    def __setitem__(self, key: str, image: EncodedImage, /) -> None: ...


class ImagePipeline:
    def __init__(self, folder: Folder, backend: ImageBackend, cache: ImageCache) -> None:
        self.folder, self.backend, self.cache = folder, backend, cache

    async def results(self, jobs: Sequence[Job]) -> list[EncodedImage | ValidationError]:
        return [await self.attempt(job) for job in jobs]

    async def all(self, jobs: Sequence[Job]) -> list[EncodedImage]:
        """Runs the jobs of a checked shop, where a failure is the backend's and so is fatal."""
        images = []
        for result in await self.results(jobs):
            if isinstance(result, ValidationError):
                raise FatalError(f"A picture for the site could not be made: {result}")
            images.append(result)
        return images

    async def attempt(self, job: Job) -> EncodedImage | ValidationError:
        key = cache_key(job)
        if cached := self.cache.get(key):
            return cached
        try:
            image = self.cache[key] = await self._make(job)
        except ValidationError as error:
            name = f'"{job.picture.file}"' if isinstance(job, FitJob | SourceCopyJob) else "it"
            return ValidationError(f"{name} {error.message}", error.toml_hint)
        return image

    async def _make(self, job: Job) -> EncodedImage:
        match job:
            case FitJob(picture, box, fit, is_example):
                data = await (EXAMPLE if is_example else self.folder).read(picture)
                return await fitting.fit_picture(self.backend, data, picture.is_svg, box, fit)
            case SourceCopyJob(picture):
                kind = "jpeg" if picture.path.lower().endswith((".jpg", ".jpeg")) else "webp"
                data = await self.folder.read(picture)
                return await fitting.source_copy(self.backend, data, picture.is_svg, kind)
            case IconJob():
                return await artwork.icon(self.backend, *job)
            case ShareImageJob():
                return await artwork.share_image(self.backend, *job)
