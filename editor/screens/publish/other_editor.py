"""What an editor says once it is no longer the shop's current one. It then offers no site."""

from collections.abc import Iterator

from editor.forms.form import Form
from editor.forms.layout import folded, hint, panel, row
from editor.state import export
from ui.browser.dom import Element, make

UNFINISHED = (
    "The last upload is not finished: the game is newer than this editor. Upload that whole zip "
    "again. A zip from here would undo its changes."
)
OLD_COPY = "This is an old copy of your editor"
MOVED = "Your shop has its own editor"
UNDOES_ITS_CHANGES = "Any changes that were published from that editor will be undone."


def banner(form: Form) -> Element:
    """Shows above every screen."""

    def state() -> tuple[str | None, bool, bool]:
        editor = form.editor
        return form.publisher.current_editor, editor.is_old_copy, editor.is_behind_an_upload

    def draw(status: tuple[str | None, bool, bool]) -> Iterator[Element]:
        current, is_old_copy, is_behind = status
        if current:
            link = make("a", "button primary", "Open my site’s editor", href=current)
            yield make("div", "row spread welcome", make("strong", "", MOVED), link)
        elif is_old_copy:
            yield make("p", "problem bad", make("strong", "", OLD_COPY))
        elif is_behind:
            yield make("p", "problem bad", UNFINISHED)

    return form.live(make("div", "banner", role="alert"), state, draw)


def explanation(form: Form) -> Element:
    advice, way_back = "Your site was last published without this editor. Ask whoever did that.", []
    if form.publisher.current_editor:
        advice = "Make your changes in the site’s own editor."
        again = form.button("Publish from here again", form.publisher.forget_the_other_editor)
        if not form.editor.live_site.is_frozen:
            way_back = [folded("That editor does not open", [hint(UNDOES_ITS_CHANGES), row(again)])]
    source = form.button(
        "Download the source", lambda: export.download_source(form.editor), "quiet"
    )
    return panel(
        "",
        make("p", "", advice),
        hint("A site from here would undo later changes."),
        row(source),
        *way_back,
    )
