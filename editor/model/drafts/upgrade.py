"""Turns a stored draft of an old format into a present one. No other code knows those."""

from typing import Any

from editor.model.publish.hosts import RECOMMENDED
from editor.model.shop import edits
from tea_memory.site.source import ShopSource

DRAFT_FORMAT = 3  # docs/architecture.md says which version wrote 1 and 2.
NOT_PUBLISHING: dict[str, object] = {
    "host": RECOMMENDED,
    "downloaded": None,
    "file_name": None,
    "is_uploaded": False,
    "address": None,
    "current_editors": {},
    "new_folders": [],
    "moving_versions": [],
}


def upgrade_draft(stored: dict[str, Any], live: ShopSource) -> dict[str, Any]:
    if stored["format"] == 1:
        stored = _from_1(stored)
    if stored["format"] == 2:
        stored = _from_2(stored, live)
    return stored


def _from_1(stored: dict[str, Any]) -> dict[str, Any]:
    """It listed only the downloads that were made from the present base."""
    downloads = dict.fromkeys(stored["downloaded"], stored["base"])
    nothing_pending: dict[str, Any] = {"photos": [], "importing": None, "publishing": {}}
    return stored | nothing_pending | {"format": 2, "downloads": downloads}


def _from_2(stored: dict[str, Any], live: ShopSource) -> dict[str, Any]:
    """It could lack ids and campaigns. Writing those changes the hash that names a source."""
    source = ShopSource.from_json(stored["source"])
    hashes = {each.version: edits.upgraded(each).version for each in (live, source)}

    def renamed(old: str) -> str:
        return hashes.get(old, old)

    return stored | {
        "format": 3,
        "source": _with_spare_prizes(
            edits.upgraded(source), stored.get("spare_prizes", [])
        ).to_json(),
        "base": renamed(stored["base"]),
        "downloads": {renamed(key): renamed(each) for key, each in stored["downloads"].items()},
        "ticks": (stored["importing"] or {}).get("ticks", {}),
        "publishing": NOT_PUBLISHING | stored["publishing"],
    }


def _with_spare_prizes(source: ShopSource, prizes: list[dict[str, Any]]) -> ShopSource:
    """A calendar's prize that no day had was kept beside the source. It joins the last calendar."""
    if not prizes:
        return source
    if not source.document.listed("campaign"):
        source = edits.with_added(source, "campaign", {"id": "calendar", "doors": []})
    place = ("campaign", len(source.document.listed("campaign")) - 1, "reward")
    spare = [{"id": f"spare-{number}"} | prize for number, prize in enumerate(prizes, 1)]
    kept = range(len(source.document.listed(*place)))
    return source._replace(document=source.document.with_inner_tables(place, [*kept, *spare]))
