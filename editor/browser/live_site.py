"""The shop that the editor belongs to: a published site, or a folder under `tea-memory edit`."""

import base64
import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import quote

import js
from pyodide.ffi import JsException

from editor.browser.files import fetch
from editor.model.publish.manifest import Manifest, Standing
from editor.model.publish.site_check import is_page
from tea_memory.images.fitting import EncodedImage
from tea_memory.images.folder import Picture
from tea_memory.problems import ValidationError
from tea_memory.schema.values import lasting_address
from tea_memory.site.build import RELEASE_FILE
from tea_memory.site.editor_folder import IMAGE_CACHE, MANIFEST, served_path
from tea_memory.site.source import ShopSource
from tea_memory.toml.document import Document
from ui.browser.dom import js_object


def _page_name() -> str:
    """A host that needs index.html in the editor's address needs it in the game's too."""
    return "index.html" if js.location.pathname.endswith("/index.html") else ""


class LiveSite:
    def __init__(self, address: str) -> None:
        self.address = address
        self.site = str(js.URL.new("../", address).href)
        self.manifest = Manifest(ShopSource(Document(""), {}))
        self.standing = Standing.CURRENT
        self.released_version: str | None = None  # of the source, by the site's release.json
        self.folder: dict[str, Any] | None = None  # its name, id, and the paths that are taken

    @property
    def name(self) -> str:
        """A name for the draft's database, which is the same on each visit."""
        return str(self.folder["id"] if self.folder else js.URL.new(self.address).pathname)

    @property
    def label(self) -> str:
        return "folder" if self.folder else "live site"

    @property
    def editor_address(self) -> str:
        return lasting_address(self.address) + _page_name()

    @property
    def game_address(self) -> str:
        return lasting_address(self.site) + _page_name()

    @property
    def is_frozen(self) -> bool:
        """Whether this is a host's lasting copy of one upload, which shows no later one."""
        return lasting_address(self.address) != self.address

    async def source(self) -> ShopSource:
        """Fetches the manifest afresh, and notes whether the site has a newer editor."""
        data = await self._json(MANIFEST)
        self.folder, self.manifest = data.get("folder"), Manifest.from_json(data)
        release = None
        if not self.folder:
            with suppress(ValidationError, ValueError):
                release = dict(json.loads(await self.game_file(RELEASE_FILE)))
        self.standing = self.manifest.standing(release)
        self.released_version = release.get("source") if release else None
        return self.manifest.source

    async def game_file(self, path: str) -> bytes:
        """The query takes the request past the game's service worker."""
        return await fetch(f"{self.site}{quote(path)}?tea-check", "no-cache")

    async def update_service_worker(self) -> None:
        """Has this browser fetch the new release, so that Open my game shows it."""
        with suppress(JsException, AttributeError):
            registration = await js.navigator.serviceWorker.getRegistration(self.site)
            await registration.update()

    async def image_cache(self) -> dict[str, EncodedImage]:
        return {key: EncodedImage(*image) for key, image in (await self._json(IMAGE_CACHE)).items()}

    async def picture(self, picture: Picture) -> bytes:
        path = served_path(picture.path, picture.version)
        data = await fetch(f"{self.address}{quote(path)}?{picture.version}")
        if is_page(data):  # Some hosts answer a missing file with the home page.
            raise ValidationError("is not there.")
        return data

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
