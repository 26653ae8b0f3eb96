"""The editor's entry point, which static/js/editor/editor.js calls."""

import gc
import re
from pathlib import Path
from typing import Any

import js

from editor.browser.live_site import LiveSite
from editor.browser.navigation import current_location
from editor.browser.notices import Notices
from editor.model import routes
from editor.shell import EditorShell
from editor.state import photo_upload
from editor.state.editor_state import EditorState
from tea_memory.site.prepared import BESIDE_THE_RUNTIME, PreparedFiles

APP_BROWSERS = r"Instagram|FBA[NV]|; wv\)"
IN_AN_APP = (
    "This app’s browser may drop downloads, and your draft cannot leave it otherwise. "
    "Open this page in Safari or Chrome before you begin."
)


async def start(downloaded: Any, address: str) -> None:
    gc.freeze()
    gc.enable()
    live_site = LiveSite(address)
    editor = EditorState(live_site, await live_site.source(), _prepared(downloaded), Notices())
    await editor.open()
    EditorShell(editor)
    if re.search(APP_BROWSERS, js.navigator.userAgent):
        editor.notices.set_persistent("app", IN_AN_APP)
    where = live_site.label
    if editor.is_old_copy or editor.draft.publishing.current_editor(editor.source):
        return  # The shell's banner says all that matters.
    if editor.draft.photos:
        photo_upload.finish_interrupted(editor)
    elif editor.draft.is_out_of_date:
        editor.notices.show(
            f"The {where} has changed since this draft began. See Publish.", is_error=True
        )
    elif editor.draft.is_changed and current_location().route != routes.PUBLISH:
        editor.notices.show(f"Here is your draft, as you left it. It differs from the {where}.")


def _prepared(downloaded: Any) -> PreparedFiles:
    """Joins the small files from editor.zip with the runtime that this page downloaded."""
    files = {path.name: path.read_bytes() for path in Path("prepared").iterdir()}
    for name, data in js.Object.entries(downloaded):
        files[name if name in BESIDE_THE_RUNTIME else f"runtime/{name}"] = data.to_bytes()
    return PreparedFiles(files)
