"""The shop that the editor belongs to: a published site, or a folder under `tea-memory edit`."""

import base64
import json
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

import js
from pyodide.ffi import JsException

from editor.browser.files import fetch
from tea_memory.images.fitting import EncodedImage
from tea_memory.images.folder import Picture
from tea_memory.problems import ValidationError
from tea_memory.site.editor_folder import IMAGE_CACHE, MANIFEST, served_path
from tea_memory.site.source import ShopSource
from ui.browser.dom import js_object


class LiveSite:
    def __init__(self, address: str) -> None:
        self.address = address
        self.site = str(js.URL.new("../", address).href)
        self.folder: dict[str, Any] | None = None  # its name, id, and the paths that are taken

    @property
    def name(self) -> str:
        """A name for the draft's database, which is the same on each visit."""
        return str(self.folder["id"] if self.folder else js.URL.new(self.address).pathname)

    @property
    def label(self) -> str:
        return "folder" if self.folder else "live site"

    @property
    def is_public(self) -> bool:
        return js.location.hostname not in ("localhost", "127.0.0.1", "[::1]")

    async def source(self) -> ShopSource:
        manifest = await self._json(MANIFEST)
        self.folder = manifest.get("folder")
        return ShopSource.from_json(manifest)

    async def image_cache(self) -> dict[str, EncodedImage]:
        return {key: EncodedImage(*image) for key, image in (await self._json(IMAGE_CACHE)).items()}

    async def picture(self, picture: Picture) -> bytes:
        path = served_path(picture.path, picture.version)
        return await fetch(f"{self.address}{quote(path)}?{picture.version}")

    async def save(self, base: str, source: ShopSource, pictures: Mapping[str, bytes]) -> None:
        encoded = {path: base64.b64encode(data).decode() for path, data in pictures.items()}
        text = source.document.to_bytes().decode()
        body = json.dumps({"base": base, "text": text, "pictures": encoded})
        # With no referrer at all, a browser would not name this page's origin either.
        request = js_object(method="POST", body=body, referrerPolicy="same-origin")
        try:
            reply = await js.fetch(f"{self.address}save", request)
        except JsException:
            raise ValidationError(
                "The command has stopped. Start it again: your draft is kept."
            ) from None
        if not reply.ok:
            raise ValidationError(await reply.text())

    async def _json(self, name: str) -> Any:
        try:
            return json.loads(await fetch(self.address + name, "no-cache"))
        except ValueError:
            raise ValidationError("is not there.") from None
