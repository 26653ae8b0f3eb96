"""The command's studio: it paints on every core, and keeps what it has made for the next build."""

import json
import os
from collections.abc import Coroutine, Sequence
from typing import Any, TypeVar

import PIL

from tea_memory import package
from tea_memory.cli import cache, progress
from tea_memory.cli.painter import Pillow
from tea_memory.images.folder import Folder, version_of
from tea_memory.images.pictures import Art
from tea_memory.images.studio import Job, Studio
from tea_memory.problems import Mistake

AT_ONCE = min(os.cpu_count() or 1, 8)
_CODE = [*sorted(package.FOLDER.glob("images/*.py")), package.FOLDER / "cli/painter.py"]
RECIPE = (PIL.__version__, version_of(b"".join(path.read_bytes() for path in _CODE)))

Result = TypeVar("Result")


def finish(work: Coroutine[Any, Any, Result]) -> Result:
    """The core is async for a browser's sake. Here it never has to wait, so it needs no loop."""
    try:
        work.send(None)
    except StopIteration as done:
        return done.value  # type: ignore[no-any-return]
    raise RuntimeError("The builder's core waited for something.")


class Cached:
    def get(self, key: str, /) -> Art | None:
        kept = cache.recall((RECIPE, key))
        return Art(*json.loads(kept)) if kept else None

    def __setitem__(self, key: str, art: Art, /) -> None:
        cache.keep((RECIPE, key), json.dumps(art).encode())


class ThreadedStudio(Studio):
    def __init__(self, folder: Folder) -> None:
        super().__init__(folder, Pillow(), Cached())

    async def results(self, jobs: Sequence[Job]) -> list[Art | Mistake]:
        return progress.each(lambda job: finish(self.attempt(job)), jobs, AT_ONCE)
