"""Reads chosen files, fetches addresses, and starts downloads."""

from collections.abc import Iterable
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from tea_memory.images.folder import MAX_BYTES, TOO_LARGE
from tea_memory.problems import ValidationError
from ui.browser.dom import js_object, make

TIMEOUT = 120_000  # milliseconds


class FileBytes(bytes):
    """Bytes that remember their File, so that a large photo is not copied back to the browser."""

    file: Any


def blob_of(data: bytes, kind: str = "") -> Any:
    if isinstance(data, FileBytes) and not kind:
        return data.file
    return js.Blob.new(to_js([data]), js_object(type=kind))


async def bytes_of(blob: Any) -> bytes:
    return bytes((await blob.arrayBuffer()).to_bytes())


async def read_file(file: Any, limit: int = MAX_BYTES, too_large: str = TOO_LARGE) -> bytes:
    if file.size > limit:
        raise ValidationError(too_large)
    try:
        data = FileBytes(await bytes_of(file))
    except JsException:
        raise ValidationError("could not be opened. Choose it again.") from None
    data.file = file
    return data


async def fetch(url: str, cache: str = "default") -> bytes:
    """Raises ConnectionError if the browser gets no answer that this page may read."""
    signal = js.AbortSignal.timeout(TIMEOUT)
    try:
        reply = await js.fetch(url, js_object(cache=cache, signal=signal))
        if not reply.ok:
            said = await reply.text() if reply.status == 409 else ""
            raise ValidationError(said or f"is not there: its host answered {reply.status}.")
        data, reader = bytearray(), reply.body.getReader()
        while not (part := await reader.read()).done:
            data += part.value.to_bytes()
            if len(data) > MAX_BYTES:
                await reader.cancel()
                raise ValidationError(TOO_LARGE)
    except JsException:
        raise ConnectionError(url) from None
    return bytes(data)


def download(name: str, blob: Any) -> None:
    make("a", href=js.URL.createObjectURL(blob), download=name).click()


class ChosenFolder:
    def __init__(self, files: Iterable[Any]) -> None:
        self._files = {file.webkitRelativePath or file.name: file for file in files}
        self.paths = list(self._files)

    async def read(self, path: str) -> bytes:
        if path not in self._files:
            raise ValidationError("is missing.")
        return await read_file(self._files[path])
