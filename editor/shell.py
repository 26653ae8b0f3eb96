"""The editor's frame: the tabs, Undo, the preview, and the switch between screens."""

from collections.abc import Callable

import js

from editor.browser.navigation import current_location
from editor.forms import cards
from editor.forms.form import Form
from editor.model import routes
from editor.model.shortcuts import history_action
from editor.screens import (
    games,
    importing,
    more,
    open_shop,
    share,
    shop,
    tea_names,
    teas,
    wording,
)
from editor.screens.offers import campaign, doors, offer, overview
from editor.screens.preview import Preview
from editor.screens.publish import other_editor, path
from editor.screens.screen import Screen
from editor.state import export
from editor.state.editor_state import EditorState
from editor.state.publisher import Publisher
from ui.browser.dom import Event, js_object, make

SCREENS: dict[routes.Route, Callable[..., Screen | None]] = {
    routes.SHOP: shop.shop,
    routes.TEAS: teas.teas,
    routes.TEA: teas.tea,
    routes.NAMES: tea_names.tea_names,
    routes.IMPORT: importing.importing,
    routes.OFFERS: overview.offers,
    routes.OFFER: offer.offer,
    routes.STAMPS: offer.stamps,
    routes.NEW_CAMPAIGN: campaign.new_campaign,
    routes.CAMPAIGN: campaign.campaign,
    routes.DOORS: doors.doors,
    routes.PRIZE: offer.prize,
    routes.MORE: more.more,
    routes.GAMES: games.games,
    routes.LANGUAGES: more.languages,
    routes.WORDING: wording.wording,
    routes.EMBEDDING: more.embedding,
    routes.CLOSE: more.closing,
    routes.OPEN: open_shop.open_shop_screen,
    routes.PUBLISH: path.publish,
    routes.SHARE: share.share,
}
PREVIEW = "preview"  # the history's state while the preview covers a phone's screen
FAULT = "Something went wrong in the editor. Your draft is kept: reload the page to go on."


class EditorShell:
    def __init__(self, editor: EditorState) -> None:
        self._editor, self._publisher = editor, Publisher(editor)
        self._form = Form(editor, self._publisher)
        self._own = own = Form(editor, self._publisher)  # This form lasts as long as the page.
        self._main = make("main")
        self._tabs = {
            path: make("a", f"tab {path}", make("span", "", tab.title), href=tab.href())
            for path, tab in routes.TABS.items()
        }
        self._undo = own.button("Undo", editor.undo, "quiet undo")
        self._redo = own.button("Redo", editor.redo, "quiet undo redo")
        self._is_redrawing = False
        self._state = make("span", "state")
        self._opener = own.button("Preview", self._open_preview, "opens-preview")
        self._closer = own.button("Close", lambda: js.history.back(), "closes-preview")
        self._preview = Preview(own)
        title = make("div", "title", make("span", "name", "Tea Memory"), self._state)
        header = make(
            "header", "", make("span", "seal"), title, self._undo, self._redo, self._opener
        )
        if editor.live_site.folder:
            header.append(own.button("Save", lambda: export.save_to_the_folder(editor), "primary"))
        navigation = make("nav", "", *self._tabs.values(), aria_label="Screens")
        top = make("div", "row spread", make("h2", "", "Preview", id="preview"), self._closer)
        aside = make("aside", "", top, self._preview.element, aria_labelledby="preview")
        self._column = make("div", "column", other_editor.banner(own), self._main)
        self._covered = [header, navigation, self._column, editor.notices.element]
        js.document.head.append(make("style", "", editor.prepared.text("game.css")))
        js.document.head.append(cards.shops_colours(own))
        js.document.body.className = "editor"
        js.document.body.replaceChildren(*self._covered, aside)
        editor.on_checked, editor.on_replaced = self._refresh, self._redraw
        self._listen()
        own.on_refresh(self._draw_state)
        editor.drop_blank_items(except_for=current_location().open_item)
        self._draw()
        self._update_preview_overlay()

    def _listen(self) -> None:
        on, notices = self._own.on, self._editor.notices
        on(js.window, "hashchange", lambda _: self._on_route_change())
        on(js.window, "popstate", lambda _: self._update_preview_overlay())
        on(js.window, "resize", lambda _: self._update_preview_overlay())
        on(js.window, "error", lambda _: notices.show(FAULT, is_error=True))
        on(js.document, "keydown", self._on_key)
        on(self._main, "focusout", lambda _: self._leave_field())
        for kind in ("dragover", "drop"):  # A dropped file would otherwise replace the editor.
            on(js.document, kind, self._keep_files)

    def _keep_files(self, event: Event) -> None:
        if "Files" in list(event.dataTransfer.types):
            event.preventDefault()

    def _on_key(self, event: Event) -> None:
        key = getattr(event, "key", "")
        if not key:  # Autofill sends a keydown that is no keyboard event.
            return
        is_typing = event.target.matches("input[type=text], input[type=search], textarea")
        if (event.ctrlKey or event.metaKey) and not (is_typing or event.altKey):
            if action := history_action(key, event.code, event.shiftKey):
                event.preventDefault()
                {"undo": self._editor.undo, "redo": self._editor.redo}[action]()
        elif key == "Escape" and js.history.state == PREVIEW:
            js.history.back()

    def _leave_field(self) -> None:
        if not self._is_redrawing:  # A redraw gives the focus back to the same field.
            self._editor.draft.stop_typing()

    # The preview, on a phone

    def _open_preview(self) -> None:
        if js.history.state != PREVIEW:
            js.history.pushState(PREVIEW, "")
        self._update_preview_overlay()

    def _update_preview_overlay(self) -> None:
        body = js.document.body
        was_covered = body.classList.contains("previewing")
        is_covered = js.history.state == PREVIEW and bool(self._opener.offsetWidth)
        body.classList.toggle("previewing", is_covered)
        for part in self._covered:
            part.inert = is_covered
        if is_covered != was_covered:
            (self._closer if is_covered else self._opener).focus()
        self._preview.request()

    # Screens

    def _refresh(self) -> None:
        self._form.refresh()
        self._own.refresh()

    def _draw_state(self) -> None:
        editor = self._editor
        self._undo.ariaDisabled = "false" if editor.draft.can_undo else "true"
        self._redo.ariaDisabled = "false" if editor.draft.can_redo else "true"
        changed, same = (
            ("Not saved", "Saved") if editor.live_site.folder else ("Draft", "As published")
        )
        self._state.textContent = changed if editor.draft.is_changed else same
        locations = (
            routes.location_of(error.place)
            for error in editor.problems.errors
            if error in editor.field_problems
        )
        wrong = {location.route.tab for location in locations if location}
        for route, tab in self._tabs.items():
            tab.classList.toggle("error", route in wrong)

    def _on_route_change(self) -> None:
        if not self._form.has_left_message:
            self._editor.notices.clear()
        self._editor.drop_blank_items(except_for=current_location().open_item)
        wanted = self._draw()
        self._column.scrollTop = 0
        field = (
            self._main.querySelector(f'[data-place$="{js.CSS.escape(wanted)}"]') if wanted else None
        )
        fold = field and field.closest("details")
        while fold:
            fold.open, fold = True, fold.parentElement.closest("details")
        control = field.querySelector("input, select, textarea") if field else None
        (control or self._main.querySelector("h1")).focus()

    def _redraw(self) -> None:
        """Draws the screen again, and keeps its scroll position, open sections and focus."""
        scrolled, active = self._column.scrollTop, js.document.activeElement
        focused, key = active.closest("[data-place]"), active.getAttribute("data-key")
        opened = [fold.open for fold in self._main.querySelectorAll("details")]
        self._is_redrawing = True
        self._draw()
        self._is_redrawing = False
        for fold, is_open in zip(self._main.querySelectorAll("details"), opened, strict=False):
            fold.open = is_open
        if focused:
            place = js.CSS.escape(focused.dataset.place)
            if control := self._main.querySelector(
                f'[data-place="{place}"] :is(input, select, textarea)'
            ):
                control.focus(js_object(preventScroll=True))
        elif key and (same := self._main.querySelector(f'[data-key="{js.CSS.escape(key)}"]')):
            same.focus(js_object(preventScroll=True))
        self._column.scrollTop = scrolled

    def _draw(self) -> str | None:
        """Draws the screen that the address names, and returns the key that is to get the focus."""
        location = current_location()
        tab = routes.TABS[location.route.tab]
        self._form.close()
        self._form = form = Form(self._editor, self._publisher)
        screen = SCREENS[location.route](form, *location.indexes)
        heading = make("div", "heading")
        if screen is None:  # Its tea or offer has been removed.
            location, screen = routes.Location(tab), SCREENS[tab](form)
        elif location.route in (routes.DOORS, routes.PRIZE):
            href = routes.CAMPAIGN.href(location.indexes[0])
            heading.append(make("a", "back", routes.CAMPAIGN.title, href=href))
        elif not location.route.is_tab:
            heading.append(make("a", "back", tab.title, href=tab.href()))
        assert screen
        heading.append(make("h1", "", screen.title, tabindex=-1))
        if screen.lead:
            heading.append(make("p", "hint", screen.lead))
        self._main.replaceChildren(heading, *screen.parts)
        self._main.inert = False
        js.document.body.dataset.route = js.location.hash
        js.document.title = f"{screen.title} · Tea Memory editor"
        for route, link in self._tabs.items():
            link.setAttribute("aria-current", "page" if route == tab.path else "false")
        return location.key
