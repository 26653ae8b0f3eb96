"""Pictures from the shopkeeper's device, into the draft."""

from typing import Any

from editor.browser.files import read_file
from editor.desk import Desk
from editor.model import edits
from game.pairs import rules
from tea_memory.images.folder import Picture
from tea_memory.images.painter import UNDRAWABLE
from tea_memory.images.studio import Fitted
from tea_memory.importing.products import name_of_photo
from tea_memory.problems import Mistake, Place

ACCEPTED = "image/*"
BUSY = "Please wait until the editor has finished with the last files."


async def take_in(desk: Desk, name: str, data: bytes, taken: set[str]) -> Picture:
    """Under a path that is not in the draft, the live shop or `taken`, to which it is added."""
    version, suffix = await desk.album.take_in(data)
    on_disk = desk.home.folder["taken"] if desk.home.folder else []
    used = {*taken, *desk.source.pictures, *desk.draft.live.pictures, *on_disk}
    ids = [tea.get("id") for tea in desk.document.listed("tea")]
    picture = Picture(edits.free_path(name, suffix, used, ids), version)
    taken.add(picture.path)
    # It is painted now, so that one which cannot be drawn never gets into the draft.
    studio = desk.album.studio({picture.path: version})
    if isinstance(await studio.attempt(Fitted(picture)), Mistake):
        raise Mistake(UNDRAWABLE)
    return picture


async def put_at(desk: Desk, place: Place, file: Any) -> None:
    owner = desk.document.get(place[:-1]) if place[1:] else None
    try:
        picture = await take_in(desk, name_of_photo(file.name), await read_file(file), set())
    except Mistake as mistake:
        desk.notices.tell(f"“{file.name}” {mistake.words}", is_bad=True)
        return
    if owner and _identity(desk.document.get(place[:-1])) != _identity(owner):
        desk.notices.tell("The teas changed meanwhile. Please choose the photo again.", is_bad=True)
        return
    desk.notices.clear()
    desk.change(edits.with_picture(desk.source, place, picture))


def _identity(tea: dict[str, Any] | None) -> object:
    return tea and (tea.get("picture") or tea.get("id") or tea.get("name"))


async def add_teas(desk: Desk, files: list[Any]) -> None:
    if desk.notices.is_working:
        desk.notices.tell(BUSY)
        return
    failures, taken, ready = [], set[str](), []
    with desk.notices.working("Adding photos"):
        for done, file in enumerate(files[: rules.MAX_NAMES], 1):
            name = name_of_photo(file.name)
            try:
                ready.append(
                    (file.name, name, await take_in(desk, name, await read_file(file), taken))
                )
            except Mistake as mistake:
                failures.append(f"“{file.name}” {mistake.words}")
            desk.notices.progress("Adding photos", done, len(files))
    source, refused = edits.with_photos(desk.source, [each[1:] for each in ready])
    failures += [f"“{ready[index][0]}” {words}" for index, words in refused.items()]
    if files[rules.MAX_NAMES :]:
        failures.append(f"The rest were left out, since the game takes {rules.MAX_NAMES} teas.")
    desk.change(source)
    added = len(ready) - len(refused)
    said = f"{added} of {len(files)} photos were added." if failures else _all_added(added)
    desk.notices.tell(said, failures, is_bad=bool(failures))


def _all_added(count: int) -> str:
    if count == 1:
        return "The photo was added, and named from its file. Tap its card to change that."
    return f"{count} photos were added, and named from their files. Tap a card to change it."
