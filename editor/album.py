"""The pictures of a draft: taking them in, fetching the live site's, and painting from them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pyodide.ffi import to_js

from editor.browser.canvas import Canvas
from editor.home import Home
from tea_memory.config import starter
from tea_memory.images import pictures
from tea_memory.images.folder import Listed, Picture, version_of
from tea_memory.images.pictures import Art
from tea_memory.images.studio import Job, Studio
from tea_memory.images.svg import looks_like_svg
from tea_memory.problems import Mistake

FEW = 3  # pictures, which are painted too soon for a progress bar
Progress = Callable[[int, int], None]


class Album:
    def __init__(self, home: Home) -> None:
        self._home = home
        self.made: dict[str, Art] = {}
        # By version. They are the browser's arrays, since Python's memory never shrinks.
        self.held: dict[str, Any] = {}
        for data in starter.PICTURES.values():
            self.hold(data)

    def hold(self, data: bytes, version: str = "") -> str:
        version = version or version_of(data)
        self.held[version] = to_js(data)
        return version

    async def take_in(self, data: bytes, is_svg: bool = False) -> tuple[str, str]:
        """Keeps a clean, upright copy of a useful size. Returns its version and its suffix."""
        kind = "jpeg" if data.startswith(b"\xff\xd8") else "webp"
        copy = await pictures.source_copy(Canvas(), data, is_svg or looks_like_svg(data), kind)
        return self.hold(copy.data), copy.suffix

    async def read(self, picture: Picture) -> bytes:
        if picture.version not in self.held:
            try:
                self.hold(await self._home.picture(picture), picture.version)
            except ConnectionError:
                raise Mistake("could not be fetched. Check your connection.") from None
            except Mistake:
                raise Mistake("is no longer on the live site. Add the picture again.") from None
        return bytes(self.held[picture.version].to_bytes())

    def studio(self, versions: Mapping[str, str], progress: Progress | None = None) -> Studio:
        return _Studio(_Folder(versions, self), self.made, progress)


class _Folder(Listed):
    def __init__(self, versions: Mapping[str, str], album: Album) -> None:
        super().__init__(versions)
        self._album = album

    async def read(self, picture: Picture) -> bytes:
        return await self._album.read(picture)


class _Studio(Studio):
    def __init__(self, folder: _Folder, made: dict[str, Art], progress: Progress | None) -> None:
        super().__init__(folder, Canvas(), made)
        self._all_made, self._progress = made, progress

    async def results(self, jobs: Sequence[Job]) -> list[Art | Mistake]:
        results, before = [], len(self._all_made)
        for job in jobs:
            results.append(await self.attempt(job))
            if self._progress and len(self._all_made) > before + FEW:
                self._progress(len(results), len(jobs))
        return results
