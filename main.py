"""The pairs game on the page: its cards, its win line and its flip-back."""

import json
from typing import Any

import js
from pyodide.ffi import JsArray, to_js

from game import MemoryGame
from game.sizes import shape
from ui.dom import Element, Event, button, make
from ui.owner import Owner


class Pairs:
    def __init__(self, element: Element, options: Any, host: Any) -> None:
        self.element, self.owner = element, Owner()
        shop = json.loads(host.shop)
        cards, shuffle = getattr(options, "cards", None), getattr(options, "shuffle", None)
        self.cards = cards.to_py() if isinstance(cards, JsArray) else cards
        if self.cards is None:
            self.cards = [tea["name"] for tea in shop["teas"][:6]]
        self.shuffle = shuffle and (lambda names: shuffle(to_js(names)).to_py())
        self.delay = getattr(options, "delay", 1000)
        self.game = MemoryGame(self.cards, self.shuffle)

    def begin(self, tapped: int | None) -> None:
        self.moves = make("p")
        self.board = make("div", "tm-board")
        self.outcome = make("p", "tm-outcome", aria_live="polite")
        self.root = make(
            "div",
            "tea-memory",
            make("div", "tm-counters", self.moves),
            self.board,
            make("div", "tm-note", self.outcome),
            make("div", "tm-actions", button("New game", "new_game", "tm-primary")),
        )
        self.owner.on_action(self.root, new_game=self.new_game)
        self.owner.listen(self.board, "click", self.on_click)
        self.owner.listen(js.window, "pagehide", lambda _: self.owner.cancel_timers())
        self.owner.listen(js.window, "pageshow", lambda e: self.wait() if e.persisted else None)
        self.lay_out()
        self.element.replaceChildren(self.root)
        if tapped is not None and tapped < len(self.buttons):
            self.flip(tapped)

    def unmount(self) -> None:
        self.owner.close()
        self.root.remove()

    def new_game(self) -> None:
        self.game = MemoryGame(self.cards, self.shuffle)
        self.owner.cancel_timers()
        self.lay_out()

    def lay_out(self) -> None:
        count = len(self.game.layout)
        self.buttons = [
            make("button", "tm-card", type="button", aria_label=f"Card {n + 1}", value=n)
            for n in range(count)
        ]
        self.board.style.cssText = ";".join(f"--{k}:{v}" for k, v in shape(count).items())
        self.board.replaceChildren(*(make("div", "tm-cell", card) for card in self.buttons))
        self.draw()

    def on_click(self, event: Event) -> None:
        if card := event.target.closest("button"):
            self.flip(int(card.value))

    def flip(self, position: int) -> None:
        if self.game.flip(position):
            name = make("span", "tm-name", self.game.layout[position])
            self.buttons[position].append(make("span", "tm-face", name))
            self.draw()
            self.wait()

    def wait(self) -> None:
        if self.game.locked:
            self.owner.after(self.delay, self.flip_back)

    def flip_back(self) -> None:
        for position in self.game.showing:
            self.buttons[position].replaceChildren()
        self.game.flip_back()
        self.draw()

    def draw(self) -> None:
        game = self.game
        for position, card in enumerate(self.buttons):
            card.classList.toggle("tm-up", game.is_face_up(position))
            card.disabled = game.locked or game.is_face_up(position)
        self.moves.textContent = f"Moves: {game.moves}"
        moves = "1 move" if game.moves == 1 else f"{game.moves} moves"
        self.outcome.textContent = f"You won in {moves}!" if game.won else ""


def mount(element: Element, options: Any, host: Any) -> Any:
    try:
        return Pairs(element, options, host)
    except (TypeError, ValueError) as error:
        return js.Error.new(str(error))
