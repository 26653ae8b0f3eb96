"""Stores the draft and its pictures in IndexedDB, in one transaction."""

import json
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from enum import Enum, auto
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable

from editor.browser.tasks import first_event
from tea_memory.images.fitting import EncodedImage
from ui.browser.listeners import Listeners

TABLE, DRAFT = "draft", "draft"


class SaveResult(Enum):
    SAVED = auto()
    CONFLICT = auto()  # Another tab saved first.
    FAILED = auto()


class DraftDatabase:
    """Stores the draft with its attachments: pictures and card images, which never change."""

    def __init__(self, name: str, on_closed: Callable[[], object]) -> None:
        """`on_closed` is called when the browser has closed or cleared the database."""
        self._name, self._on_closed = name, on_closed
        self._listeners = Listeners()
        self._database: Any = None
        self._last_seen: str | None = None

    async def load(self, known: Collection[str] = ()) -> tuple[str | None, dict[str, Any]]:
        """Returns the draft if it has changed, and the attachments that are not `known`."""
        try:
            transaction = await self._begin("readonly")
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
        is_changed, self._last_seen = draft != self._last_seen, draft
        attachments = {key: _as_used(request.result) for key, request in found.items()}
        return draft if is_changed else None, attachments

    def leave_untouched(self) -> None:
        """Goes on in another database, so that this one's draft and pictures stay as they are."""
        self._close()
        self._name, self._last_seen = f"{self._name}+", None

    async def save(self, draft: str, attachments: Mapping[str, Any]) -> SaveResult:
        result = await self._write(draft, attachments)
        if result is SaveResult.FAILED:  # Safari can lose a connection without closing it.
            self._close()
            result = await self._write(draft, attachments)
        return result

    async def _write(self, draft: str, attachments: Mapping[str, Any]) -> SaveResult:
        try:
            transaction = await self._begin("readwrite")
            table = transaction.objectStore(TABLE)
        except (JsException, AttributeError):
            return SaveResult.FAILED
        stored, keys = table.get(DRAFT), table.getAllKeys()

        def has_conflict() -> bool:
            return stored.result not in (self._last_seen, None)

        def write(_: object) -> None:
            if has_conflict():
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
        if has_conflict():
            return SaveResult.CONFLICT
        self._last_seen = draft
        return SaveResult.SAVED

    async def _begin(self, mode: str) -> Any:
        try:
            return (await self._open()).transaction(TABLE, mode)
        except JsException:
            self._close()
            return (await self._open()).transaction(TABLE, mode)

    def _close(self) -> None:
        if self._database:
            self._database.close()
        self._database = None

    def _handle_closing(self, _: object) -> None:
        self._close()
        self._on_closed()

    async def _open(self) -> Any:
        if not self._database:
            request = js.indexedDB.open(self._name)
            create = create_once_callable(lambda _: request.result.createObjectStore(TABLE))
            request.onupgradeneeded = create
            await first_event(request, "success", "error")
            self._database = request.result
            self._listeners.close()
            for kind in ("close", "versionchange"):
                self._listeners.listen(self._database, kind, self._handle_closing)
        return self._database


async def ask_to_persist() -> None:
    """Asks the browser not to evict this site's storage. It is free to refuse."""
    with suppress(JsException, AttributeError):
        await js.navigator.storage.persist()


def _as_stored(attachment: object) -> object:
    return json.dumps(attachment) if isinstance(attachment, EncodedImage) else attachment


def _as_used(stored: object) -> object:
    return EncodedImage(*json.loads(stored)) if isinstance(stored, str) else stored
