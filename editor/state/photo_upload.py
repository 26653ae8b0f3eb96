"""Adds pictures from the shopkeeper's device to the draft."""

import asyncio
from collections.abc import Sequence
from typing import Any

from editor.browser.files import read_file
from editor.model.drafts.pending import Added, PendingPhoto, add_photos
from editor.model.shop import edits
from editor.state.editor_state import EditorState
from game.pairs import rules
from tea_memory.images.backend import UNDRAWABLE
from tea_memory.images.folder import Picture
from tea_memory.images.pipeline import FitJob
from tea_memory.importing.products import name_of_photo
from tea_memory.problems import Place, ValidationError

ACCEPTED = "image/*"
AT_ONCE = 3  # photos. The browser decodes and encodes them on other threads.
BUSY = "Please wait until the editor has finished with the last files."


async def add_picture(editor: EditorState, name: str, data: bytes, taken: set[str]) -> Picture:
    """Stores a picture under a path that is not in the draft, the live shop or `taken`."""
    return _with_free_path(editor, name, await _prepare(editor, data), taken)


async def _prepare(editor: EditorState, data: bytes) -> tuple[str, str]:
    """Stores a clean copy of a picture. Returns its version and its suffix."""
    version, suffix = await editor.picture_store.add_new_photo(data)
    # The card's image is made now, so that a picture that cannot be drawn never enters the draft.
    picture = Picture(f"new{suffix}", version)
    pipeline = editor.picture_store.pipeline({picture.path: version})
    if isinstance(await pipeline.attempt(FitJob(picture)), ValidationError):
        raise ValidationError(UNDRAWABLE)
    return version, suffix


def _with_free_path(
    editor: EditorState, name: str, prepared: tuple[str, str], taken: set[str]
) -> Picture:
    version, suffix = prepared
    on_disk = editor.live_site.folder["taken"] if editor.live_site.folder else []
    used = {*taken, *editor.source.pictures, *editor.draft.live.pictures, *on_disk}
    if editor.draft.importing:
        used.update(picture.path for picture in editor.draft.importing.fetched.values())
    ids = [tea.get("id") for tea in editor.document.listed("tea")]
    picture = Picture(edits.free_path(name, suffix, used, ids), version)
    taken.add(picture.path)
    return picture


async def set_picture(editor: EditorState, place: Place, file: Any) -> None:
    owner = editor.document.get(place[:-1]) if place[1:] else None
    try:
        picture = await add_picture(editor, name_of_photo(file.name), await read_file(file), set())
    except ValidationError as error:
        editor.notices.show(f"“{file.name}” {error.message}", is_error=True)
        return
    if owner and _identity(editor.document.get(place[:-1])) != _identity(owner):
        editor.notices.show(
            "The teas changed meanwhile. Please choose the photo again.", is_error=True
        )
        return
    editor.notices.clear()
    editor.change(edits.with_picture(editor.source, place, picture))


def _identity(tea: dict[str, Any] | None) -> object:
    return tea and (tea.get("picture") or tea.get("id") or tea.get("name"))


async def add_teas(editor: EditorState, files: list[Any]) -> None:
    if editor.notices.is_working:
        editor.notices.show(BUSY)
        return
    failures, taken, ready = [], set[str](), list[PendingPhoto]()
    turns = asyncio.Semaphore(AT_ONCE)

    async def prepare(file: Any) -> tuple[str, str] | ValidationError:
        async with turns:
            try:
                return await _prepare(editor, await read_file(file))
            except ValidationError as error:  # Pyodide would log it, though the task is awaited.
                return error

    with editor.notices.working("Adding photos"):
        tasks = [(file, asyncio.ensure_future(prepare(file))) for file in files[: rules.MAX_NAMES]]
        for done, (file, task) in enumerate(tasks, 1):
            prepared = await task
            if isinstance(prepared, ValidationError):
                failures.append(f"“{file.name}” {prepared.message}")
            else:
                picture = _with_free_path(editor, name_of_photo(file.name), prepared, taken)
                ready.append(PendingPhoto(file.name, picture))
                editor.set_pending_photos(ready)
            editor.notices.progress("Adding photos", done, len(files))
    added = _finish(editor, ready)
    failures += added.failures
    if len(files) > rules.MAX_NAMES:
        failures.append(f"The rest were left out, since the game takes {rules.MAX_NAMES} teas.")
    said = (
        f"{added.total} of {len(files)} photos were added." if failures else _all_added(added.total)
    )
    editor.notices.show(said + added.about_samples, failures, is_error=bool(failures))


def finish_interrupted(editor: EditorState) -> None:
    """Adds the photos that had arrived when the page was last closed."""
    added = _finish(editor, editor.draft.photos)
    said = f"The page closed while adding photos. Photos kept: {added.total}. Add the others again."
    editor.notices.show(said + added.about_samples, added.failures)


def _finish(editor: EditorState, photos: Sequence[PendingPhoto]) -> Added:
    added = add_photos(editor.source, photos)
    editor.set_pending_photos(())
    editor.change(added.source)
    return added


def _all_added(count: int) -> str:
    return "The photo was added." if count == 1 else f"{count} photos were added."
