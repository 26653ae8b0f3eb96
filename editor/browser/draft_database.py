"""Stores the draft and its pictures in IndexedDB, in one transaction."""

import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from enum import Enum, auto
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable

from editor.browser.tasks import first_event
from tea_memory.images.fitting import EncodedImage

TABLE, DRAFT = "draft", "draft"


class SaveResult(Enum):
    SAVED = auto()
    CONFLICT = auto()  # Another tab saved first.
    FAILED = auto()


class DraftDatabase:
    """Stores the draft with its attachments: pictures and card images, which never change."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._database: Any = None
        self._last_seen: str | None = None

    async def load(self, known: Collection[str] = ()) -> tuple[str | None, dict[str, Any]]:
        """Returns the draft if it has changed, and the attachments that are not `known`."""
        try:
            transaction = (await self._open()).transaction(TABLE)
            table = transaction.objectStore(TABLE)
        except (JsException, AttributeError):
            return None, {}
        keys, found = table.getAllKeys(), {}

        def ask_for_each(_: object) -> None:
            found.update({key: table.get(key) for key in keys.result if key not in known})

        keys.onsuccess = create_once_callable(ask_for_each)
        if await first_event(transaction, "complete", "abort") == "abort":
            return None, {}
        draft = found.pop(DRAFT).result if DRAFT in found else None
        is_news, self._last_seen = draft != self._last_seen, draft
        attachments = {key: _as_used(request.result) for key, request in found.items()}
        return draft if is_news else None, attachments

    async def save(self, draft: str, attachments: Mapping[str, Any]) -> SaveResult:
        try:
            transaction = (await self._open()).transaction(TABLE, "readwrite")
            table = transaction.objectStore(TABLE)
        except (JsException, AttributeError):
            return SaveResult.FAILED
        stored, keys = table.get(DRAFT), table.getAllKeys()

        def is_out_of_date() -> bool:
            return stored.result not in (self._last_seen, None)

        def write(_: object) -> None:
            if is_out_of_date():
                return
            there = set(keys.result)
            try:
                for key in there - attachments.keys():
                    table.delete(key)
                for key in attachments.keys() - there:
                    table.put(_as_stored(attachments[key]), key)
                table.put(draft, DRAFT)
            except JsException:
                with suppress(JsException):
                    transaction.abort()

        keys.onsuccess = create_once_callable(write)
        if await first_event(transaction, "complete", "abort") == "abort":
            return SaveResult.FAILED
        if is_out_of_date():
            return SaveResult.CONFLICT
        self._last_seen = draft
        return SaveResult.SAVED

    async def _open(self) -> Any:
        if self._database is None:
            request = js.indexedDB.open(self._name)
            create = create_once_callable(lambda _: request.result.createObjectStore(TABLE))
            request.onupgradeneeded = create
            await first_event(request, "success", "error")
            self._database = request.result
        return self._database


def _as_stored(attachment: object) -> object:
    return json.dumps(attachment) if isinstance(attachment, EncodedImage) else attachment


def _as_used(stored: object) -> object:
    return EncodedImage(*json.loads(stored)) if isinstance(stored, str) else stored
