"""Simon Says on the page."""

from collections.abc import Callable
from functools import partial
from random import Random

import js

from game.simon import PADS, SimonGame
from game.sizes import shape
from ui.context import Context
from ui.dom import Event, button, make
from ui.grid import Grid
from ui.owner import Owner
from ui.records import best_round, record_round

# Milliseconds at the normal pace. The slow pace doubles all but the press.
LEAD_IN, LIT, GAP, PRESS = 700, 420, 200, 200
KEYS = "1234"


class Simon:
    def __init__(self, context: Context) -> None:
        self._context, self._text = context, context.text
        self._owner = Owner()
        self._game: SimonGame | None = None
        self._watching = False
        self._pads = {
            pad: make(
                "button", f"tm-pad tm-{pad}", type="button", aria_label=self._text(f"pad_{pad}")
            )
            for pad in PADS
        }
        self._grid = Grid(self._text("game_simon"), self._owner, self._press)
        self._grid.element.classList.add("tm-pads")
        self._grid.fill(list(self._pads.values()), shape(len(PADS)), "")
        for position, key in enumerate(KEYS):
            self._grid.describe(position, self._text("pad_key", key=key))
            self._grid.cells[position].dataset.key = key
        self._round, self._best = make("p"), make("p")
        self._status = make("p", "tm-outcome", aria_live="polite")
        self._hint = make("span", "", self._text("simon_hint"))
        self._start = button(self._text("start"), "start", "tm-primary")
        self.actions = make("div", "tm-actions", self._start)
        counters = make("div", "tm-counters", self._round, self._best)
        note = make("div", "tm-note", self._status, self._hint)
        self.element = make("div", "tm-simon", counters, self._grid.element, note, self.actions)
        self._owner.on_action(self.element, start=self._restart)
        self._owner.listen(self.element, "keydown", self._on_key)
        self._draw("")

    def begin(self, tapped: int | None) -> None:
        """Nothing happens until Start."""

    def option_changed(self, key: str) -> None:
        self._draw(self._status.textContent)

    def visibility_changed(self, hidden: bool) -> None:
        if hidden:
            self.suspend()
        else:
            self.resume()

    def suspend(self) -> None:
        self._owner.cancel_timers()
        self._light(None)

    def resume(self) -> None:
        if self._game and self._watching:
            self.suspend()
            self._play_back(self._game)

    def close(self) -> None:
        self._owner.close()

    def _restart(self) -> None:
        self.suspend()
        self._game = SimonGame(Random())
        self._start.textContent = self._text("restart")
        self._context.sound.wake()
        self._play_back(self._game)
        self._context.tell_host("start", mode="simon")

    def _play_back(self, game: SimonGame) -> None:
        self._watching = True
        record_round(self._context.store, game.round)
        self._draw(self._text("watch"))
        self._context.announce()
        if not js.document.hidden:
            self._after(LEAD_IN, partial(self._show, game, 0))

    def _show(self, game: SimonGame, step: int) -> None:
        def go_dark() -> None:
            self._light(None)
            if step + 1 < game.round:
                self._after(GAP, partial(self._show, game, step + 1))
            else:
                self._watching = False
                self._draw(self._text("your_turn"))

        if step == 0:
            # Speech cannot keep up with the lights, so it gets the whole sequence at once.
            self._context.announce(", ".join(self._text(f"pad_{pad}") for pad in game.sequence))
        self._light(game.sequence[step])
        self._context.sound.play(game.sequence[step])
        self._after(LIT, go_dark)

    def _after(self, milliseconds: int, action: Callable[[], None]) -> None:
        slowness = 2 if self._context.options.simon_pace == "slow" else 1
        self._owner.after(milliseconds * slowness, action)

    def _on_key(self, event: Event) -> None:
        plain = not (event.ctrlKey or event.metaKey or event.altKey or event.repeat)
        if plain and event.key in tuple(KEYS):
            self._press(KEYS.index(event.key))

    def _press(self, position: int) -> None:
        game, pad = self._game, PADS[position]
        if not game or game.over or self._watching:
            return
        verdict = game.press(pad)
        self._owner.cancel_timers()
        self._light(pad)
        self._owner.after(PRESS, partial(self._light, None))
        self._context.sound.play("miss" if verdict == "wrong" else pad)
        if verdict == "wrong":
            self._draw(self._text("wrong_pad", count=game.round))
        elif verdict == "round done":
            self._play_back(game)

    def _light(self, lit: str | None) -> None:
        for pad, element in self._pads.items():
            element.classList.toggle("pad-lit", pad == lit)

    def _draw(self, status: str) -> None:
        game = self._game
        self._grid.disable([not game or game.over or self._watching] * len(PADS))
        self._round.textContent = self._text("round", count=game.round if game else 0)
        self._best.textContent = self._text("best_round", count=best_round(self._context.store))
        self._status.textContent = status
        self._hint.hidden = bool(game)
