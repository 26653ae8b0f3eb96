"""A grid of buttons with one tab stop and arrow keys.

A focused button that becomes disabled drops focus to <body>, so focus rests on the cell
around each button, and the cell passes on Enter and Space.
"""

from collections.abc import Callable
from itertools import count

import js

from game.setup.sizes import shape, won_board_columns
from ui.browser.dom import Element, Event, call_async, has_focus, js_object, make
from ui.browser.listeners import Listeners

_ids = count(1)


class Grid:
    def __init__(self, label: str, listeners: Listeners, activate: Callable[[int], object]) -> None:
        # The columns depend on the screen, so assistive technology is told of one row.
        self._row = make("div", "tm-row", role="row")
        self.element = make("div", "tm-board", self._row, role="grid", aria_label=label)
        self._activate = activate
        self._id = f"tea-memory-{next(_ids)}"
        self.cells: list[Element] = []
        self._in_the_run: list[Element] = []
        self._stacks: list[tuple[int, int]] = []  # the pairs of a won board
        listeners.listen(self.element, "click", self._on_click)
        listeners.listen(self.element, "focusin", self._on_focus)
        listeners.listen(self.element, "keydown", self._on_key)

    def fill(self, buttons: list[Element], description: str) -> None:
        had_focus = has_focus(self.element)
        self._stacks = []
        self._descriptions, self.cells = [], []
        for position, button in enumerate(buttons):
            name = f"{self._id}-{position}"
            described = make("span", "", description, id=name, hidden="")
            cell = make(
                "div", "tm-cell", button, described, role="gridcell", data_position=position
            )
            for element in (cell, button):
                element.tabIndex = -1
                element.setAttribute("aria-describedby", name)
            self._descriptions.append(described)
            self.cells.append(cell)
        self._current = 0
        self.cells[0].tabIndex = 0
        self._row.replaceChildren(*self.cells)
        if had_focus:
            self.focus()

    def reset(self) -> None:
        """Removes the cells' added classes and links, and moves the tab stop to the first."""
        had_focus = has_focus(self.element)
        self._stacks = []
        for link in self._row.querySelectorAll("a"):
            link.remove()
        for cell in self._row.querySelectorAll('.tm-cell:not([class="tm-cell"])'):
            cell.className = "tm-cell"
        self.mark_run([], 0)
        self._move_tab_stop(0)
        if had_focus:
            self.focus()

    def shape(self, shape: dict[str, int], turned_in: str | None = None) -> None:
        """Sets the columns. `turned_in` fixes them; see `game.setup.sizes.fixed_shape`."""
        style: dict[str, object] = dict(shape)
        if turned_in:
            rows = shape["tall" if turned_in == "wide" else "wide"]
            style |= {f"{turned_in}-flow": "column", f"{turned_in}-rows": f"repeat({rows},auto)"}
        self.element.style.cssText = ";".join(f"--{key}:{value}" for key, value in style.items())
        self.element.classList.toggle("tm-held", turned_in is not None)

    def stack_pairs(self, pairs: list[tuple[int, int]]) -> None:
        """Each pair is stacked in one place, with its first card on top."""
        self._stacks, columns = pairs, won_board_columns(len(pairs))
        self.element.style.setProperty("--stacks", columns)
        self.element.classList.toggle("tm-same-columns", columns == shape(len(self.cells))["tall"])
        for number, (top, under) in enumerate(pairs):
            row, column = divmod(number, columns)
            self.cells[under].classList.add("tm-under")
            for position in (top, under):
                self.cells[position].style.setProperty("--place", f"{row + 1}/{column + 1}")

    def mark_run(self, positions: list[int], length: int) -> None:
        """Gives the latest of the pairs in a row its flourish. Each costs a little to paint."""
        for cell in self._in_the_run:
            cell.removeAttribute("data-run")
        self._in_the_run = [self.cells[position] for position in positions]
        for cell in self._in_the_run:
            cell.dataset.run = length

    def columns(self) -> int:
        return len(js.getComputedStyle(self.element).gridTemplateColumns.split())

    def describe(self, position: int, description: str) -> None:
        self._descriptions[position].textContent = description

    def focus(self) -> None:
        cell = self.cells[self._current]
        cell.focus(js_object(preventScroll=True))
        if cell.matches(":focus-visible"):
            call_async(cell, "scrollIntoView", js_object(block="nearest", inline="nearest"))

    def take_focus_from(self, element: Element) -> None:
        if has_focus(element):
            self.focus()

    def give_focus_to(self, element: Element) -> None:
        """Focuses `element` if the player uses keys and it has pushed their card off the screen."""
        cell = self.cells[self._current]
        if not cell.matches(":focus-visible"):
            return  # Measuring would force a layout inside the winning tap.
        box = cell.getBoundingClientRect()
        if not 0 <= box.top < box.bottom <= js.innerHeight:
            element.tabIndex = -1
            element.focus()

    def _move_tab_stop(self, position: int) -> None:
        self.cells[self._current].tabIndex = -1
        self._current = position
        self.cells[position].tabIndex = 0

    def _position(self, event: Event) -> int | None:
        cell = event.target.closest(".tm-cell, a")
        return int(cell.dataset.position) if cell and cell.tagName != "A" else None

    def _on_click(self, event: Event) -> None:
        if (position := self._position(event)) is not None:
            self._activate(position)

    def _on_focus(self, event: Event) -> None:
        if (position := self._position(event)) is not None:
            self._move_tab_stop(position)
            if event.target != self.cells[position]:
                self.focus()

    def _on_key(self, event: Event) -> None:
        if event.altKey or event.metaKey or self._position(event) is None:
            return
        if event.key in ("Enter", " "):
            event.preventDefault()
            if not event.repeat:
                self._activate(self._current)
        elif (target := self._neighbour(event.key)) is not None:
            event.preventDefault()
            self.cells[target].focus(js_object(preventScroll=True))
            self.focus()

    def _neighbour(self, key: str) -> int | None:
        style = js.getComputedStyle(self.element)
        right, down = 1, self.columns()
        positions, here = list(range(len(self.cells))), self._current
        if self._stacks:
            positions = [top for top, _ in self._stacks]
            here = next(n for n, stack in enumerate(self._stacks) if self._current in stack)
        elif style.gridAutoFlow == "column":
            right, down = len(style.gridTemplateRows.split()), 1
        if style.direction == "rtl":
            right = -right
        steps = {"ArrowRight": right, "ArrowLeft": -right, "ArrowDown": down, "ArrowUp": -down}
        if key not in steps:
            return {"Home": positions[0], "End": positions[-1]}.get(key)
        there = here + steps[key]
        return positions[there if 0 <= there < len(positions) else here]
