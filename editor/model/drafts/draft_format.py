"""Writes a draft as JSON, and reads it back. A change of a key needs a new format."""

import json
from typing import Any

from editor.model.drafts.draft import Snapshot, StoredDraft
from editor.model.drafts.pending import PendingImport, PendingPhoto
from editor.model.drafts.upgrade import DRAFT_FORMAT, upgrade_draft
from editor.model.publish.publishing import Publishing
from tea_memory.images.folder import Picture
from tea_memory.site.source import ShopSource

# Renaming a field then fails at once, and does not quietly change what is stored.
IMPORT_KEYS = ("file_name", "file", "encoding", "columns", "store", "fetched")
PUBLISHING_KEYS = (
    "host",
    "downloaded",
    "file_name",
    "is_uploaded",
    "address",
    "current_editors",
    "new_folders",
    "moving_versions",
)


class UnreadableDraftError(Exception):
    """The draft is damaged, or a later version wrote it."""


def draft_to_text(draft: StoredDraft) -> str:
    importing, publishing = draft.importing, draft.publishing
    stored = {
        "format": DRAFT_FORMAT,
        "source": draft.snapshot.source.to_json(),
        "base": draft.snapshot.base,
        "ticks": draft.snapshot.ticks,
        "downloads": draft.downloads,
        "photos": [[photo.file_name, photo.picture] for photo in draft.photos],
        "importing": importing and {key: getattr(importing, key) for key in IMPORT_KEYS},
        "publishing": {key: getattr(publishing, key) for key in PUBLISHING_KEYS},
    }
    return json.dumps(stored)


def draft_from_text(text: str, live: ShopSource) -> StoredDraft:
    """`live` is the live shop's source, as it was published."""
    try:
        stored = upgrade_draft(json.loads(text), live)
        if stored["format"] != DRAFT_FORMAT:
            raise UnreadableDraftError
        source, publishing = ShopSource.from_json(stored["source"]), stored["publishing"]
        return StoredDraft(
            Snapshot(source, stored["base"], dict(stored["ticks"])),
            dict(stored["downloads"]),
            tuple(PendingPhoto(name, Picture(*row)) for name, row in stored["photos"]),
            stored["importing"] and _import_from_json(stored["importing"]),
            Publishing(**{key: publishing[key] for key in PUBLISHING_KEYS}),
        )
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise UnreadableDraftError from error


def _import_from_json(stored: dict[str, Any]) -> PendingImport:
    fetched = {url: Picture(*row) for url, row in stored["fetched"].items()}
    return PendingImport(**{key: stored[key] for key in IMPORT_KEYS})._replace(fetched=fetched)
