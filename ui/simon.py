"""Draws Simon Says, and passes the player's presses to its rules."""

from random import Random

import js

from game.play.simon import PADS, Simon
from game.setup.sizes import shape
from ui.browser.dom import Event, button, make
from ui.browser.listeners import Listeners
from ui.context import Context
from ui.grid import Grid

PRESS_MS = 200  # how long a pressed pad stays lit
KEYS = "1234"


class SimonView:
    def __init__(self, context: Context) -> None:
        self._context, self._text = context, context.text
        self._game = Simon(context.player, Random())
        self._listeners = Listeners()
        self._is_active = False
        self._pads = {
            pad: make(
                "button", f"tm-pad tm-{pad}", type="button", aria_label=self._text(f"pad_{pad}")
            )
            for pad in PADS
        }
        self._grid = Grid(self._text("game_simon"), self._listeners, self._press)
        self._grid.element.classList.add("tm-pads")
        self._grid.fill(list(self._pads.values()), "")
        self._grid.shape(shape(len(PADS)))
        for position, key in enumerate(KEYS):
            self._grid.describe(position, self._text("pad_key", key=key))
            self._grid.cells[position].dataset.key = key
        self._round, self._best = make("p"), make("p")
        self._status = make("p", "tm-outcome", aria_live="polite")
        self._hint = make("span", "", self._text("simon_hint"))
        self._continue = button(self._text("continue"), "advance", "tm-primary")
        self._undo = button(self._text("undo"), "undo")
        self._start = button("", "start")
        self.actions = make("div", "tm-actions", self._start)
        counters = make("div", "tm-counters", self._round, self._best)
        note = make("div", "tm-note", self._status, self._hint, self._continue, self._undo)
        self.element = make("div", "tm-simon", counters, self._grid.element, note, self.actions)
        self._listeners.on_action(
            self.element, start=self._restart, advance=self._advance, undo=self._undo_restart
        )
        self._listeners.listen(js.document, "keydown", self._on_key)
        self._draw()

    def begin(self, tapped: int | None) -> None:
        """Nothing happens until Start."""

    def choose(self, key: str, value: object) -> None:
        self._context.player.preferences.choose(key, value)
        self._update()

    def set_active(self, is_active: bool) -> None:
        if is_active and not self._is_active:
            self._game.resume()
        self._is_active = is_active
        self._update()

    def sync(self) -> None:
        if self._game.sync():
            self._update()

    def close(self) -> None:
        self._listeners.close()

    def _restart(self) -> None:
        self._game.start()
        self._resume_play()
        self._context.emit("start", mode="simon")

    def _advance(self) -> None:
        self._game.watch()
        self._resume_play()

    def _undo_restart(self) -> None:
        self._game.undo()
        self._resume_play()

    def _resume_play(self) -> None:
        """Resumes play. The focus leaves the button, so that Space cannot restart the game."""
        self._is_active = True
        self._context.sound.unlock()
        self._context.announce()
        self._grid.focus()
        self._update()

    def _step(self) -> None:
        game = self._game
        game.step()
        if game.is_first_light:
            # Speech cannot keep up with the lights, so it gets the whole sequence at once.
            self._context.announce(", ".join(self._text(f"pad_{pad}") for pad in game.sequence))
        if game.lit:
            self._context.sound.play(game.lit)
        self._update()

    def _on_key(self, event: Event) -> None:
        is_plain_key = not (event.ctrlKey or event.metaKey or event.altKey or event.repeat)
        if is_plain_key and getattr(event, "key", "") in tuple(KEYS) and self._is_active:
            target = event.composedPath()[0]
            other_inputs = "input, textarea, select, [contenteditable], .tea-memory"
            typing = hasattr(target, "closest") and target.closest(other_inputs)
            if not typing or typing.contains(self.element):
                self._press(KEYS.index(event.key))

    def _press(self, position: int) -> None:
        game, pad = self._game, PADS[position]
        if game.press(pad):
            self._update(pressed=pad)
            self._context.sound.play("miss" if game.state == "over" else pad)
        else:
            self._draw()

    def _update(self, pressed: str | None = None) -> None:
        timers = self._context.timers
        self._context.save()
        self._draw()
        played_back = self._game.lit if self._is_active else None
        self._light(pressed or played_back)
        timers.set("press", PRESS_MS if pressed else None, lambda: self._light(None))
        timers.set("pause", self._game.pause if self._is_active else None, self._step)

    def _light(self, lit: str | None) -> None:
        for pad, element in self._pads.items():
            element.classList.toggle("pad-lit", pad == lit)

    def _draw(self) -> None:
        game, text = self._game, self._text
        for pad in self._pads.values():
            pad.disabled = not game.takes_presses
        self._round.textContent = text("round", count=game.round)
        self._best.textContent = text("best_round", count=self._context.player.results.best_round)
        key = {"watching": "watch", "repeating": "your_turn", "over": "wrong_pad"}.get(game.state)
        status = text(key, count=game.round) if key else ""
        if status != self._status.textContent:
            self._status.textContent = status
        self._hint.hidden = game.state != "idle"
        self._continue.hidden = game.state != "paused"
        if not game.can_undo:
            self._grid.take_focus_from(self._undo)
        self._undo.hidden = not game.can_undo
        self._start.textContent = text("start" if game.state == "idle" else "restart")
        self._start.classList.toggle("tm-primary", game.state in ("idle", "over"))
