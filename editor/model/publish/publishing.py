"""Publishing takes three steps: download a zip, upload it to a host, and check the site.

The editor cannot see the upload, so it knows only the hash of the source in the latest zip. Each
site carries an editor whose manifest has that hash, and the hashes of the site's files. The check
compares the two, in the uploaded site's own editor, since no other origin may read those files.

- An edit after the download leads back to the first step.
- Only a check that has passed calls a site live.
- Once another site's editor has passed the check, the shop is edited there.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from editor.model import routes
from editor.model.publish.hosts import HOSTS, RECOMMENDED
from editor.model.shop import edits
from tea_memory.problems import ValidationError
from tea_memory.schema import values
from tea_memory.site.source import ShopSource
from tea_memory.toml.document import Document

CAMERA_PREFIXES = "img|dsc[fn]?|pxl|p|photo|image|picture|screenshot|whatsapp image"
CAMERA_NAME = re.compile(rf"(?i)({CAMERA_PREFIXES}) ?\d{{3}}.*|\d{{6}}.*|image( \d+)?")
CHECK_KEY = re.compile(r"check\.(?P<version>[0-9a-f]+)\.(?P<host>\w+)")


class Step(IntEnum):
    DOWNLOAD = 1
    UPLOAD = 2
    CHECK = 3


class Publishing(NamedTuple):
    """This is stored with the draft, since she leaves the page between the steps."""

    host: str = RECOMMENDED
    downloaded: str | None = None  # the version of the source in the latest zip
    file_name: str | None = None  # of that zip
    is_uploaded: bool = False
    address: str | None = None  # the site's, as she typed it
    current_editors: Mapping[str, str] = {}  # by shop id, where a shop's editor is another one
    new_folders: Sequence[str] = []  # the addresses to which this editor has been asked to move
    moving_versions: Sequence[str] = []  # the downloads that have one of those addresses

    def step(self, source: ShopSource) -> Step:
        """An edit after the download leads back to the first step."""
        if self.downloaded != source.version:
            return Step.DOWNLOAD
        return Step.CHECK if self.is_uploaded else Step.UPLOAD

    def after_download(self, source: ShopSource, file_name: str) -> "Publishing":
        state = self._replace(downloaded=source.version, file_name=file_name, is_uploaded=False)
        if source.document.get(("editor",)) in self.new_folders:
            return state._replace(moving_versions=[*self.moving_versions, source.version])
        return state

    def finished(self) -> "Publishing":
        return self._replace(downloaded=None, file_name=None, is_uploaded=False, address=None)

    def current_editor(self, source: ShopSource) -> str | None:
        """The address of the editor in which this shop is edited now, if that is another one."""
        return self.current_editors.get(_shop_id(source))

    def with_current_editor(self, source: ShopSource, address: str | None) -> "Publishing":
        others = {id: each for id, each in self.current_editors.items() if id != _shop_id(source)}
        return self._replace(
            current_editors=others | ({_shop_id(source): address} if address else {})
        )

    def check_href(self) -> str:
        """The fragment that has the uploaded site's editor check itself."""
        return routes.PUBLISH.href(key=f"check.{self.downloaded}.{self.host}")

    def from_check_key(self, key: str | None) -> "Publishing | None":
        """Reads what `check_href` wrote. None if `key` is anything else."""
        found = CHECK_KEY.fullmatch(key or "")
        if not found:
            return None
        host = found["host"] if found["host"] in HOSTS else self.host
        return self._replace(
            host=host, downloaded=found["version"], file_name=None, is_uploaded=True
        )


def _shop_id(source: ShopSource) -> str:
    return str(source.document.get(("id",)))


def is_editors_address(address: str, document: Document) -> bool:
    folder = re.escape(str(document.get(("editor",))))
    return bool(re.search(rf"[^/]/{folder}(/(index\.html)?)?([?#].*)?$", address))


def game_address(typed: str, source: ShopSource) -> str:
    """Completes an address as people type it. Raises a ValidationError if it will not do."""
    if not typed.strip():
        raise ValidationError("give the address that your host shows, such as tea.example.com.")
    if is_editors_address(typed.strip(), source.document):
        raise ValidationError(values.SECRET_ADDRESS)
    return values.address(values.with_scheme(typed.strip()))


def editor_address(game: str, source: ShopSource) -> str:
    page = "index.html" if game.endswith("index.html") else ""
    return f"{game.removesuffix('index.html')}{source.document.get(('editor',))}/{page}"


class Reminder(NamedTuple):
    message: str
    href: str


def reminders(source: ShopSource) -> Iterator[Reminder]:
    """Yields what is allowed in a shop, and would look unfinished to a customer."""
    teas = source.document.listed("tea")
    if not source.document.get(("name",)):
        yield Reminder("Your shop has no name.", routes.SHOP.href(key="name"))
    if not teas or edits.sample_indexes(source):
        yield Reminder("Your game has our sample teas.", routes.TEAS.href())
    names = [edits.names_of(tea)[0] for tea in teas]
    unnamed = [index for index, name in enumerate(names) if CAMERA_NAME.fullmatch(name)]
    if unnamed:
        message = f"Teas named like “{names[unnamed[0]]}”: {len(unnamed)}."
        yield Reminder(message, routes.NAMES.href(key=str(unnamed[0])))
