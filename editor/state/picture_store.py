"""Holds the draft's source pictures, fetches the live site's, and makes images from them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pyodide.ffi import to_js

from editor.browser.canvas import CanvasBackend
from editor.browser.live_site import LiveSite
from tea_memory.images import fitting
from tea_memory.images.fitting import EncodedImage
from tea_memory.images.folder import KnownFiles, Picture, version_of
from tea_memory.images.orientation import JPEG
from tea_memory.images.pipeline import ImagePipeline, Job
from tea_memory.images.svg import looks_like_svg
from tea_memory.problems import ValidationError
from tea_memory.shop import starter

FEW = 3  # pictures, which are too quickly done for a progress bar
Progress = Callable[[int, int], None]


class PictureStore:
    def __init__(self, live_site: LiveSite) -> None:
        self._live_site = live_site
        self.image_cache: dict[str, EncodedImage] = {}
        # The files are browser arrays by version, since Python's memory never shrinks.
        self.files: dict[str, Any] = {}
        for data in starter.PICTURES.values():
            self.add(data)

    def add(self, data: bytes, version: str = "") -> str:
        version = version or version_of(data)
        self.files[version] = to_js(data)
        return version

    async def add_clean_copy(self, data: bytes, is_svg: bool = False) -> tuple[str, str]:
        """Stores an upright, scaled copy with no metadata. Returns its version and its suffix."""
        copy = await fitting.source_copy(
            CanvasBackend(), data, is_svg or looks_like_svg(data), _kind_for(data)
        )
        return self.add(copy.data), copy.suffix

    async def add_new_photo(self, data: bytes) -> tuple[str, str]:
        """Works as `add_clean_copy`, but scales a large photo even if it has no metadata."""
        image = None if looks_like_svg(data) else await CanvasBackend().decode(data)
        if not (image and image.is_reduced):
            return await self.add_clean_copy(data)
        # A JPEG has no transparency to look for, and so needs no analysis.
        if data.startswith(JPEG) and (jpeg := await image.encoded("jpeg", fitting.SOURCE_QUALITY)):
            return self.add(jpeg), ".jpg"
        copy = await fitting.encoded_copy(image, "webp")
        return self.add(copy.data), copy.suffix

    async def read(self, picture: Picture) -> bytes:
        if picture.version not in self.files:
            try:
                self.add(await self._live_site.picture(picture), picture.version)
            except ConnectionError:
                raise ValidationError("could not be fetched. Check your connection.") from None
            except ValidationError:
                raise ValidationError(
                    "is not on the live site. Upload your last zip again, or add the picture again."
                ) from None
        return bytes(self.files[picture.version].to_bytes())

    def pipeline(
        self, versions: Mapping[str, str], progress: Progress | None = None
    ) -> ImagePipeline:
        return _BrowserPipeline(_Folder(versions, self), self.image_cache, progress)


def _kind_for(photo: bytes) -> str:
    return "jpeg" if photo.startswith(JPEG) else "webp"


class _Folder(KnownFiles):
    def __init__(self, versions: Mapping[str, str], picture_store: PictureStore) -> None:
        super().__init__(versions)
        self._picture_store = picture_store

    async def read(self, picture: Picture) -> bytes:
        return await self._picture_store.read(picture)


class _BrowserPipeline(ImagePipeline):
    def __init__(
        self, folder: _Folder, image_cache: dict[str, EncodedImage], progress: Progress | None
    ) -> None:
        super().__init__(folder, CanvasBackend(), image_cache)
        self._image_cache, self._progress = image_cache, progress

    async def results(self, jobs: Sequence[Job]) -> list[EncodedImage | ValidationError]:
        results, before = [], len(self._image_cache)
        for job in jobs:
            results.append(await self.attempt(job))
            if self._progress and len(self._image_cache) > before + FEW:
                self._progress(len(results), len(jobs))
        return results
