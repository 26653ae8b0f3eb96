"""The command's image pipeline, which uses every core and caches its results on disk."""

import json
import os
from collections.abc import Coroutine, Sequence
from typing import Any, TypeVar

import PIL

from tea_memory import package_data
from tea_memory.cli import cache, progress
from tea_memory.cli.pillow_backend import PillowBackend
from tea_memory.images.fitting import EncodedImage
from tea_memory.images.folder import Folder, version_of
from tea_memory.images.pipeline import ImagePipeline, Job
from tea_memory.problems import ValidationError

AT_ONCE = min(os.cpu_count() or 1, 8)
_CODE = [
    *sorted(package_data.FOLDER.glob("images/*.py")),
    package_data.FOLDER / "cli/pillow_backend.py",
]
CODE_VERSION = (PIL.__version__, version_of(b"".join(path.read_bytes() for path in _CODE)))

Result = TypeVar("Result")


def run_sync(work: Coroutine[Any, Any, Result]) -> Result:
    """Runs one of the builder's coroutines with no loop. They wait only in a browser."""
    try:
        work.send(None)
    except StopIteration as done:
        return done.value  # type: ignore[no-any-return]
    raise RuntimeError("The builder's core waited for something.")


class DiskImageCache:
    def get(self, key: str, /) -> EncodedImage | None:
        stored = cache.get((CODE_VERSION, key))
        return EncodedImage(*json.loads(stored)) if stored else None

    def __setitem__(self, key: str, image: EncodedImage, /) -> None:
        cache.put((CODE_VERSION, key), json.dumps(image).encode())


class ThreadedPipeline(ImagePipeline):
    def __init__(self, folder: Folder) -> None:
        super().__init__(folder, PillowBackend(), DiskImageCache())

    async def results(self, jobs: Sequence[Job]) -> list[EncodedImage | ValidationError]:
        return progress.each(lambda job: run_sync(self.attempt(job)), jobs, AT_ONCE)
