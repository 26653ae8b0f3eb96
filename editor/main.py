"""Where static/js/editor/editor.js hands over."""

import gc
from pathlib import Path
from typing import Any

import js

from editor.desk import Desk
from editor.home import Home
from editor.notices import Notices
from editor.shell import Shell
from tea_memory.site.prepared import BESIDE_THE_RUNTIME, Prepared


async def start(downloaded: Any, address: str) -> None:
    gc.freeze()
    gc.enable()
    home = Home(address)
    desk = Desk(home, await home.source(), _prepared(downloaded), Notices())
    await desk.open()
    Shell(desk)
    where = "folder" if home.folder else "live site"
    if desk.draft.is_overtaken:
        desk.notices.tell(
            f"The {where} has changed since this draft began. See Publish.", is_bad=True
        )
    elif desk.draft.is_changed:
        desk.notices.tell(f"Here is your draft, as you left it. It differs from the {where}.")


def _prepared(downloaded: Any) -> Prepared:
    """The small files came in editor.zip, and the large ones are those that this page runs on."""
    files = {path.name: path.read_bytes() for path in Path("prepared").iterdir()}
    for name, data in js.Object.entries(downloaded):
        files[name if name in BESIDE_THE_RUNTIME else f"runtime/{name}"] = data.to_bytes()
    return Prepared(files)
