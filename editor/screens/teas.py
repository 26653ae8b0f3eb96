"""The Teas screen, a grid of cards, and the screen of one tea."""

import secrets
from collections.abc import Awaitable, Iterator, Sequence
from itertools import islice
from typing import Any

import js

from editor.browser.navigation import go
from editor.browser.tasks import next_frame, spawn
from editor.forms import cards
from editor.forms.fields import fields, more_settings
from editor.forms.form import Form
from editor.forms.layout import hint, panel, row
from editor.forms.problems import problem_list
from editor.model import routes
from editor.model.shop import edits, unfinished
from editor.screens.screen import Screen
from editor.state import photo_upload
from game.setup.page_data import Face
from tea_memory.problems import Severity
from tea_memory.schema.keys import Panel
from tea_memory.schema.sections import TeaConfig
from ui.browser.dom import Element, Event, make

Tile = tuple[Face, str | None, Severity | None, bool]  # The last marks a sample.
NEW_CARDS_PER_FRAME = 16
REORDERING = "reordering"  # the history's state, so that Undo's redraw keeps the mode
SAMPLES_GO = "The samples go when you add photos or import products, unless you have edited them."
NONE_YET = "You have no teas of your own yet, so the game shows our 18 examples."


def teas(form: Form) -> Screen:
    editor = form.editor

    async def add_photos(files: list[Any]) -> None:
        first_new = len(editor.document.listed("tea")) - len(edits.sample_indexes(editor.source))
        before = editor.source
        await photo_upload.add_teas(editor, files)
        has_new_teas = editor.source != before and len(editor.document.listed("tea")) > first_new
        if has_new_teas and adding.isConnected:
            form.has_left_message = True
            go(routes.NAMES.href(key=str(first_new)))

    def dropped(event: Event) -> Awaitable[None] | None:
        files = list(event.dataTransfer.files)
        return add_photos(files) if files else None

    def add_one() -> None:
        index = len(editor.document.listed("tea"))
        editor.change(unfinished.with_new_tea(editor.source, secrets.token_hex(4)))
        go(routes.TEA.href(index, key="name"))

    adding = make(
        "section",
        "panel adding",
        row(
            form.chooser(
                "Add photos", add_photos, "primary", accept=photo_upload.ACCEPTED, multiple=""
            ),
            form.chooser(
                "Take a photo", add_photos, "touch", accept="image/*", capture="environment"
            ),
            make(
                "a",
                "button",
                "Continue the import" if editor.draft.importing else "Import products",
                href=routes.IMPORT.href(),
            ),
            form.button("Add by name", add_one),
        ),
        hint("Choose many photos at once, or drop them on this page. Each becomes a tea."),
    )
    form.on(js.document, "drop", dropped)
    about_all = problem_list(form, lambda place: place in (("tea",), ("size",)))
    return Screen("Your teas", [adding, about_all, _Grid(form).element])


class _Grid:
    def __init__(self, form: Form) -> None:
        self._form, self._is_reordering = form, js.history.state == REORDERING
        self._cards: dict[str, Element] = {}
        self._undrawn: Iterator[Element] = iter(())
        self._list = make("ul", "cards")
        self._switch = form.button(
            "Reorder", self._toggle, "quiet", aria_pressed=str(self._is_reordering).lower()
        )
        self._count = make("h2")
        self.element = make(
            "section",
            "stack",
            make("div", "row spread", self._count, self._switch),
            form.live(self._list, self._state, self._draw),
        )

    def _toggle(self) -> None:
        self._is_reordering = not self._is_reordering
        js.history.replaceState(REORDERING if self._is_reordering else None, "")
        self._switch.ariaPressed = "true" if self._is_reordering else "false"
        self._form.refresh()

    def _state(self) -> tuple[bool, list[Tile]] | None:
        editor = self._form.editor
        if not editor.shop:
            return None
        worst = {
            each.place[:2]: each.severity for each in (*editor.problems, *editor.problems.errors)
        }
        indexes = range(len(editor.shop.config.tea))
        samples = edits.sample_indexes(editor.source)
        tiles = [
            (*cards.face_of(editor.shop, at), worst.get(("tea", at)), at in samples)
            for at in indexes
        ]
        return self._is_reordering, tiles

    def _draw(self, state: tuple[bool, list[Tile]] | None) -> Iterator[Element]:
        tiles = state[1] if state else []
        self._count.textContent = {0: "No teas", 1: "1 tea"}.get(len(tiles), f"{len(tiles)} teas")
        self._switch.hidden = len(tiles) < 2
        if state and not tiles:
            yield make("li", "hint whole", NONE_YET)
        if any(is_sample for *_, is_sample in tiles):
            yield make("li", "hint whole", SAMPLES_GO)
        keys = [f"{face} {hash(url)}" for face, url, *_ in tiles]
        new = [index for index, key in enumerate(keys) if key not in self._cards]
        self._undrawn = self._items(tiles, keys)
        # Undo draws the screen again, and needs all the cards to restore its scroll position.
        is_same_screen = getattr(js.document.body.dataset, "route", None) == js.location.hash
        is_redrawn = is_same_screen and not self._list.isConnected
        if len(new) > NEW_CARDS_PER_FRAME and not is_redrawn:
            yield from islice(self._undrawn, new[NEW_CARDS_PER_FRAME])
            spawn(self._draw_the_rest(self._undrawn))
        else:
            yield from self._undrawn

    async def _draw_the_rest(self, items: Iterator[Element]) -> None:
        while True:
            await next_frame()
            is_wanted = items is self._undrawn and self._list.isConnected
            if not is_wanted or not (batch := list(islice(items, NEW_CARDS_PER_FRAME))):
                return
            self._list.append(*batch)

    def _items(self, tiles: list[Tile], keys: list[str]) -> Iterator[Element]:
        # Cards are reused, since drawing 200 for each move would be slow.
        before, self._cards = self._cards, {}
        for index, (face, url, severity, is_sample) in enumerate(tiles):
            key = keys[index]
            card = self._cards[key] = before.pop(key, None) or cards.card(face, url)
            name = face["name"]
            label = {None: name, Severity.WARNING: f"{name}, with a warning"}.get(
                severity, f"{name}, with a mistake"
            )
            link = make(
                "a", f"tile {severity or ''}", card, href=routes.TEA.href(index), aria_label=label
            )
            item = make("li", "", link)
            if is_sample:
                item.append(make("span", "tag sample", "Sample"))
            if self._is_reordering:
                item.append(
                    move_buttons(
                        self._form, "tea", index, range(len(tiles)), name, ("left", "right")
                    )
                )
            yield item


def move_buttons(
    form: Form, section: str, index: int, among: Sequence[int], name: str, arrows: tuple[str, str]
) -> Element:
    """Builds the buttons that move an item. `among` has the indexes of the items listed with it."""

    # A quick second key comes before the list is drawn again, so the item is found by content.
    item = form.editor.checked_source.document.get((section, index))

    def mover(step: int, arrow: str, words: str) -> Element:
        may_move = 0 <= among.index(index) + step < len(among)

        def move() -> None:
            listed = form.editor.document.listed(section)
            places = [at for at in among if at < len(listed)]
            own = next((n for n, at in enumerate(places) if listed[at] == item), None)
            if own is not None and 0 <= own + step < len(places):
                moved = edits.with_moved(
                    form.editor.source, section, places[own], places[own + step]
                )
                form.editor.change(moved)

        named = {"aria_label": f"Move {name} {words}", "data_key": f"{name} {words}"}
        button = form.button("", move, f"icon {arrow}", **named)
        button.ariaDisabled = "false" if may_move else "true"
        return button

    return make("div", "movers", mover(-1, arrows[0], "earlier"), mover(1, arrows[1], "later"))


def tea(form: Form, index: int) -> Screen | None:
    editor, place = form.editor, ("tea", index)
    count = len(editor.document.listed("tea"))
    if index >= count:
        return None

    def face() -> tuple[Face, str | None] | None:
        shop = editor.shop
        return cards.face_of(shop, index) if shop and index < len(shop.config.tea) else None

    def remove() -> None:
        name = edits.names_of(form.written(place))[0]
        editor.change(edits.without(editor.source, "tea", index))
        form.leave(routes.TEAS, f"Removed {name}. Undo brings it back.")

    card = form.live(make("div", "portrait"), face, lambda now: [cards.card(*now)] if now else [])
    buttons = row(make("a", "button primary", "Done", href=routes.TEAS.href()))
    if index + 1 < count:
        buttons.append(make("a", "button", "Next tea", href=routes.TEA.href(index + 1)))
    buttons.append(form.button("Remove this tea", remove, "quiet danger"))
    main = fields(form, TeaConfig, place, Panel.MAIN)
    return Screen(
        f"Tea {index + 1} of {count}",
        [panel("", card, *main, more_settings(form, TeaConfig, place)), buttons],
    )
