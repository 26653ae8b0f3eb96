"""The pictures that a site needs, as jobs. A job is plain data, so its result can be kept."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from tea_memory import package
from tea_memory.config.colours import Colours
from tea_memory.images import artwork, pictures
from tea_memory.images.folder import Folder, InMemory, Picture, version_of
from tea_memory.images.painter import Painter, Size
from tea_memory.images.pictures import Art
from tea_memory.problems import Mistake, Refusal

EXAMPLE = InMemory(package.files_in("example"))


class Fitted(NamedTuple):
    picture: Picture
    box: Size = pictures.CARD
    fit: str = "auto"
    is_example: bool = False


class SourceCopy(NamedTuple):
    picture: Picture


class Icon(NamedTuple):
    logo: Art | None
    colours: Colours
    size: int


class Shared(NamedTuple):
    colours: Colours
    faces: tuple[str, ...]


Job = Fitted | SourceCopy | Icon | Shared


def key_of(job: Job) -> str:
    """The same wherever the result would be. A picture's name does not count."""
    parts = [part.version if isinstance(part, Picture) else part for part in job]
    return version_of(ascii([type(job).__name__, *parts]).encode())


class Made(Protocol):
    """Where results are kept, by their jobs' keys. A dict will do."""

    def get(self, key: str, /) -> Art | None: ...

    def __setitem__(self, key: str, art: Art, /) -> None: ...


class Studio:
    def __init__(self, folder: Folder, painter: Painter, made: Made) -> None:
        self.folder, self.painter, self.made = folder, painter, made

    async def results(self, jobs: Sequence[Job]) -> list[Art | Mistake]:
        return [await self.attempt(job) for job in jobs]

    async def all(self, jobs: Sequence[Job]) -> list[Art]:
        """For a shop that has been checked, so a failure is the painter's."""
        made = []
        for result in await self.results(jobs):
            if isinstance(result, Mistake):
                raise Refusal(f"A picture for the site could not be made: {result}")
            made.append(result)
        return made

    async def attempt(self, job: Job) -> Art | Mistake:
        key = key_of(job)
        if kept := self.made.get(key):
            return kept
        try:
            art = self.made[key] = await self._make(job)
        except Mistake as mistake:
            name = f'"{job.picture.file}"' if isinstance(job, Fitted | SourceCopy) else "it"
            return Mistake(f"{name} {mistake.words}", mistake.in_file)
        return art

    async def _make(self, job: Job) -> Art:
        match job:
            case Fitted(picture, box, fit, is_example):
                data = await (EXAMPLE if is_example else self.folder).read(picture)
                return await pictures.fitted(self.painter, data, picture.is_svg, box, fit)
            case SourceCopy(picture):
                kind = "jpeg" if picture.path.lower().endswith((".jpg", ".jpeg")) else "webp"
                data = await self.folder.read(picture)
                return await pictures.source_copy(self.painter, data, picture.is_svg, kind)
            case Icon():
                return await artwork.icon(self.painter, *job)
            case Shared():
                return await artwork.shared_picture(self.painter, *job)
