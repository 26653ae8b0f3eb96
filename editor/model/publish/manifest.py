"""What an editor's folder says about its site, and what one release passes on to the next."""

from collections.abc import Mapping
from datetime import date
from enum import Enum, auto
from typing import Any, NamedTuple

from editor.model.shop.read_config import config_of, promotion_of
from game.days import read_day
from tea_memory.site.editor_folder import retired_editor_files
from tea_memory.site.prepared import Site, short_hash
from tea_memory.site.shop_files import NO_PRIZES, tablet_file
from tea_memory.site.source import ShopSource
from tea_memory.toml.document import Document

EARLIER_CODES_KEPT = 60


class EarlierCode(NamedTuple):
    """A code that the shop no longer gives out, and that a ticket may still show."""

    code: str
    prize: str
    last_day: date | None


class Standing(Enum):
    """How an editor's folder stands to the site around it."""

    CURRENT = auto()
    BEHIND = auto()  # An upload has reached the game's files, and not yet this folder.
    REPLACED = auto()  # The site's editor is at another address, or the site has none.


class Manifest(NamedTuple):
    source: ShopSource
    files: Mapping[str, str] = {}  # the hash of each file of the site, by its path
    release: str = ""  # the mark in the game's page
    replaces: str | None = None  # the version that was live when this one was downloaded
    earlier_codes: tuple[EarlierCode, ...] = ()
    is_retired: bool = False

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Manifest":
        if data.get("retired"):
            return cls(ShopSource(Document(""), {}), is_retired=True)
        codes, source = data.get("earlier_codes", []), ShopSource.from_json(data)
        folder, in_folder = config_of(source).editor, data.get("editor_files", {})
        return cls(
            source,
            data.get("files", {}) | {f"{folder}/{path}": in_folder[path] for path in in_folder},
            data.get("release", ""),
            data.get("replaces"),
            tuple(EarlierCode(code, prize, read_day(day)) for code, prize, day in codes),
        )

    def standing(self, release: Mapping[str, Any] | None) -> Standing:
        """`release` is the site's release.json. An upload may not have reached that file yet."""
        if self.is_retired:
            return Standing.REPLACED
        known = [self.source.version, *filter(None, [self.replaces])]
        if release is None or release.get("source") in known:
            return Standing.CURRENT
        is_this_folder = release.get("editor") == short_hash(config_of(self.source).editor.encode())
        return Standing.BEHIND if is_this_folder else Standing.REPLACED


def earlier_codes(live: Manifest, draft: ShopSource, today: date) -> list[EarlierCode]:
    """The codes that customers may still hold once the draft is published, the newest first."""
    current = promotion_of(config_of(draft))
    found = []
    for offer in promotion_of(config_of(live.source)).offers:
        if offer.start and offer.start > today:
            continue
        last_day = offer.last_day(min(today, offer.until or today))
        # A ticket with no last day ends with its offer.
        if last_day or current.offer_of(offer):
            found.append(EarlierCode(offer.words.code, offer.words.message, last_day))
    in_use = {"", *(offer.words.code for offer in current.offers)}
    held = dict.fromkeys([*found, *live.earlier_codes])
    valid = [each for each in held if each.code not in in_use and (each.last_day or today) >= today]
    return valid[:EARLIER_CODES_KEPT]


def history_for(live: Manifest, draft: ShopSource, today: date) -> dict[str, object]:
    """The keys that the next manifest adds. With no edit, they are those of the live one."""
    history: dict[str, object] = {}
    if replaces := (live.replaces if draft.version == live.source.version else live.source.version):
        history["replaces"] = replaces
    if codes := earlier_codes(live, draft, today):
        history["earlier_codes"] = [(code, prize, day and str(day)) for code, prize, day in codes]
    return history


def files_over_old_addresses(live: ShopSource, draft: ShopSource) -> Site:
    """An upload over the old files would otherwise leave a replaced secret address working."""
    old, new, files = config_of(live), config_of(draft), {}
    if old.editor and old.editor != new.editor:
        files = {f"{old.editor}/{path}": data for path, data in retired_editor_files().items()}
    if old.counter_key and old.counter_key != new.counter_key:
        files[tablet_file(old.counter_key)] = NO_PRIZES
    return files
