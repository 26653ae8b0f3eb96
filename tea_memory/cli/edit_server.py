"""The server of `tea-memory edit`. It serves the editor, and writes each Save to the folder."""

import base64
import json
import re
import secrets
import threading
from pathlib import Path

from tea_memory.cli import disk
from tea_memory.cli.image_pipeline import run_sync
from tea_memory.cli.load_shop import as_lines, read_prepared, read_shop
from tea_memory.cli.server import OwnHostOnly, Reply, Server
from tea_memory.images.folder import PICTURE_FILE, pictures_in, version_of
from tea_memory.problems import FatalError
from tea_memory.shop.config_reader import file_level_errors
from tea_memory.site.editor_folder import MANIFEST, editor_files, source_copies
from tea_memory.site.prepared import as_json
from tea_memory.site.source import ShopSource
from tea_memory.toml.document import Document

MAX_SAVE = 400_000_000  # bytes


def _text_reply(status: int, message: str) -> Reply:
    return Reply(status, {"Content-Type": "text/plain; charset=utf-8"}, message.encode())


class SaveHandler(OwnHostOnly):
    server: "EditServer"

    def do_POST(self) -> None:
        """Accepts a Save only at the secret path, and only from this server's own origin."""
        self.close_connection = True
        is_own_page = self.headers.get("Origin") == f"http://{self.headers['Host']}"
        length = self.headers.get("Content-Length", "")
        if not (is_own_page and self.path == f"/{self.server.secret}/save"):
            self.send_reply(_text_reply(403, "Only the editor can save."))
        elif not length.isdecimal() or int(length) > MAX_SAVE:
            self.send_reply(_text_reply(413, "That is too much to save at once."))
        else:
            self.send_reply(self.server.save(self.rfile.read(int(length))))


class EditServer(Server):
    def __init__(self, folder: Path, port: int) -> None:
        self.secret = secrets.token_hex(16)
        self._folder, self._prepared, self._lock = folder, read_prepared(), threading.Lock()
        self._served: dict[str, bytes] = {}  # Undo may bring back a picture that was named before.
        self._read_the_folder()
        super().__init__(self.site, port, SaveHandler)

    @property
    def address(self) -> str:
        return f"{self.url}{self.secret}/"

    def reply(self, path: str) -> Reply:
        if path == f"/{self.secret}/{MANIFEST}":
            try:
                with self._lock:
                    self._read_the_folder()
            except (FatalError, OSError) as error:
                return _text_reply(409, str(error))
        return super().reply(path)

    def _read_the_folder(self) -> None:
        shop = read_shop(self._folder, allow_errors=True)
        if problems := file_level_errors(shop.document):
            raise FatalError(
                "\n".join(as_lines(self._folder / "shop.toml", shop.document, problems))
            )
        copies = run_sync(source_copies(shop, shop.pipeline))
        files = run_sync(editor_files(shop, shop.document, copies, shop.pipeline, self._prepared))
        manifest = json.loads(files[MANIFEST])
        self._source = ShopSource.from_json(manifest)
        root = self._folder.resolve()
        taken = list(pictures_in(shop.pipeline.folder))
        folder_info = {"name": root.name, "id": version_of(bytes(root)), "taken": taken}
        files[MANIFEST] = as_json(manifest | {"folder": folder_info})
        inside = {f"{self.secret}/{path}": data for path, data in files.items()}
        self._served |= inside
        self.site = self._prepared.assets[0] | self._served

    def save(self, body: bytes) -> Reply:
        """Writes a Save. `body` has the draft's base version, its text, and its new pictures."""
        try:
            request = json.loads(body)
            pictures = {path: base64.b64decode(data) for path, data in request["pictures"].items()}
            with self._lock:
                self._write(request["base"], request["text"].encode(), pictures)
        except (ValueError, LookupError, TypeError, AttributeError):
            return _text_reply(400, "That is not a shop.")
        except (FatalError, OSError) as error:
            return _text_reply(409, f"{error} Nothing was overwritten.")
        return _text_reply(200, "Saved.")

    def _write(self, base: str, text: bytes, pictures: dict[str, bytes]) -> None:
        self._read_the_folder()
        if base != self._source.version:
            raise FatalError("The folder has changed since you began.")
        if errors := file_level_errors(Document.from_bytes(text)):
            raise FatalError(f"shop.toml could not be opened again: {errors[0].message}")
        root = self._folder.resolve()
        for path, data in list(pictures.items()):
            file = root / path
            if self._served.get(f"{self.secret}/source/{path}") == data and file.is_file():
                del pictures[path]  # The folder still has the original of this copy.
                continue
            is_picture_name = PICTURE_FILE.fullmatch(path) and not re.search(r"(^|[/\\])\.", path)
            if not is_picture_name or not file.resolve().is_relative_to(root):
                raise FatalError(f"{path} is not a picture within the folder.")
            if file.exists() and file.read_bytes() != data:
                raise FatalError(f"The folder has another picture called {path}.")
        for path, data in pictures.items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            disk.replace(root / path, data)
        disk.replace(root / "shop.toml", text)
