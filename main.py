"""The pairs game on the page: its cards, its win line, its flip-back, and `mount` for the loader.

Every flip takes one path: rules, save, draw, then announce, sound and tell the host.
"""

import gc
from typing import Any

import js

from game import versus
from game.deals import Deal
from game.options import miss_shows_for
from ui.clock import Clock
from ui.context import Context
from ui.dealer import Dealer
from ui.dom import Element, button, make
from ui.faces import Faces
from ui.grid import Grid
from ui.owner import Owner
from ui.preferences import DEAL_OPTIONS
from ui.request import Request, as_javascript_error
from ui.result import Result
from ui.shell import Shell
from ui.sides import Sides
from ui.simon import Simon

COMPUTER_PAUSE = 800  # milliseconds before each of its flips, at the normal pace


class Pairs:
    def __init__(self, context: Context) -> None:
        self.context, self.text = context, context.text
        self.dealer = Dealer(context)
        deal, milliseconds = self.dealer.first_deal()

        self.owner = Owner()
        self.grid = Grid(self.text("board"), self.owner, self.activate)
        self.clock = Clock(self.text("time"))
        self.sides = Sides(context)
        self.moves, self.found, self.note = make("p"), make("span"), make("span", dir="auto")
        self.win_line = make("p", "tm-outcome", aria_live="polite")
        self.result = Result(context, self.win_line, self.owner)
        self.continue_button = button(self.text("continue"), "go_on", "tm-primary")
        self.actions = make(
            "div", "tm-actions", button(self.text("new_game"), "new_game", "tm-primary")
        )
        self.element = make(
            "div",
            "tm-pairs",
            make("div", "tm-counters", self.moves, self.found, self.clock.element),
            self.sides.element,
            self.grid.element,
            make("div", "tm-note", self.note, self.continue_button),
            self.result.element,
            self.actions,
        )
        self.owner.on_action(self.element, new_game=self.new_game, go_on=self.flip_back)
        self.lay_out(deal, milliseconds)

    def lay_out(self, deal: Deal, milliseconds: int) -> None:
        self.owner.cancel_timers()
        self.deal, self.game = deal, deal.game
        self.faces = Faces(self.context, deal)
        self.clock.reset(milliseconds)
        self.sides.begin(deal)
        self.cards = [
            make("button", "tm-card", type="button", aria_label=self.text("card", number=number))
            for number in range(1, len(self.game.layout) + 1)
        ]
        self.grid.fill(self.cards, self.dealer.shape_for(deal), self.text("face_down"))
        self.grid.element.classList.toggle(
            "tm-wordy", any(map(self.faces.is_plain, self.game.layout))
        )
        self.grid.take_focus_from(self.result.element)
        self.result.clear()
        daily = deal.mode == "daily"
        self.note.textContent = (
            self.text("daily_hint", date=self.text.date(deal.day)) if daily else self.text("hint")
        )
        self.draw(*self.game.taken, *self.game.showing)

    def new_game(self) -> None:
        try:
            deal = self.dealer.new_deal()
        except (TypeError, ValueError) as error:  # The host's shuffle; the game in hand stays.
            self.note.textContent = self.text("deal_failed")
            self.context.announce(self.text("deal_failed"))
            self.context.tell_host("error", message=as_javascript_error(error).message)
            return
        self.dealer.save(deal, 0)
        self.lay_out(deal, 0)
        self.context.announce(self.text("dealt", count=deal.game.pairs), self.sides.turn())

    def activate(self, position: int) -> None:
        if self.waits_for_player:
            self.flip_back()
        elif not self.sides.computer_to_play:
            self.flip(position)

    def flip(self, position: int) -> None:
        game = self.game
        if not game.flip(position):
            return
        self.sides.see(position)
        if game.won:
            self.clock.stop()
        else:
            self.clock.run()
        self.dealer.save(self.deal, self.clock.milliseconds)
        self.draw(*game.flips[-2:] if position in game.taken else [position])
        self.schedule()
        self.report(position)

    def report(self, position: int) -> None:
        """Tell the player, and then the host, what the flip came to."""
        game, text, name = self.game, self.text, self.game.layout[position]
        chime, said = "flip", [text("revealed", number=position + 1, name=name)]
        events = []
        if len(game.flips) == 1:
            events = [("start", {"mode": self.deal.mode, "pairs": game.pairs})]
        elif game.locked:
            chime = "miss"
            said += [text("miss"), text("continue_hint") if self.waits_for_player else ""]
        elif position in game.taken:
            chime, note = "match", self.faces.about(name).get("note", "")
            self.note.textContent = text("tasting_note", name=name, note=note) if note else name
            said += [
                text("match", count=game.pairs_found, total=game.pairs),
                self.sides.score(),
                note,
            ]
        if game.won:
            chime = "win"
            summary, events = self.result.finish(self.deal, self.clock.seconds, self.faces)
            said += summary
        self.context.announce(*said)
        self.context.sound.play(chime)
        for event, detail in events:
            self.context.tell_host(event, **detail)

    def flip_back(self) -> None:
        missed = list(self.game.showing)
        self.game.flip_back()
        self.draw(*missed)
        self.schedule()
        # This also takes the names of the two cards out of the page.
        self.context.announce(self.sides.turn())

    @property
    def waits_for_player(self) -> bool:
        return self.game.locked and self.context.options.pace == "manual"

    def schedule(self) -> None:
        """Set the one timer that the state of the game calls for, if any."""
        self.owner.cancel_timers()
        pace = self.context.options.pace
        if self.game.locked:
            delay = miss_shows_for(pace, self.context.delay)
            if delay is not None:
                self.owner.after(delay, self.flip_back)
        elif (computer := self.sides.computer_to_play) and not js.document.hidden:
            pause = COMPUTER_PAUSE * (1 if pace == "normal" else 2)
            self.owner.after(pause, lambda: self.flip(computer.choose()))

    def draw(self, *changed: int) -> None:
        game = self.game
        for position in changed:
            self.draw_card(position)
        all_disabled = game.locked or bool(self.sides.computer_to_play)
        self.grid.disable([all_disabled or game.is_face_up(n) for n in range(len(self.cards))])
        self.moves.textContent = self.text("moves", count=game.moves)
        self.found.textContent = self.text("pairs_found", count=game.pairs_found, total=game.pairs)
        self.sides.draw()
        if not self.waits_for_player:
            self.grid.take_focus_from(self.continue_button)
        self.continue_button.hidden = not self.waits_for_player
        self.note.hidden = self.waits_for_player
        self.element.classList.toggle("tm-waiting", self.waits_for_player)
        self.element.classList.toggle("tm-won", game.won)
        line = ""
        if game.won:
            line = (
                self.sides.win_line() if self.deal.is_versus else self.text("won", count=game.moves)
            )
        if line != self.win_line.textContent:
            self.win_line.textContent = line

    def draw_card(self, position: int) -> None:
        card, name = self.cards[position], self.game.layout[position]
        if not self.game.is_face_up(position):
            card.replaceChildren()
            card.className = "tm-card"
            self.grid.describe(position, self.text("face_down"))
            return
        if not card.firstChild:
            card.append(self.faces.draw(position))
        taken = position in self.game.taken
        card.className = "tm-card tm-up tm-taken" if taken else "tm-card tm-up"
        state = self.text("matched" if taken else "face_up", name=name)
        if taken and self.deal.is_versus:
            card.dataset.side = versus.taker(self.game, position)
            state = f"{state}. {self.sides.taken_by(position)}"
        self.grid.describe(position, state)

    # What the shell calls; see ui.shell.View.

    def begin(self, tapped: int | None) -> None:
        self.resume()
        if tapped is not None and tapped < len(self.cards):
            self.activate(tapped)

    def option_changed(self, key: str) -> None:
        if key in DEAL_OPTIONS:
            self.new_game()
        else:
            self.draw(*self.game.taken)
            self.schedule()

    def visibility_changed(self, hidden: bool) -> None:
        if hidden:
            self.pause_clock()
        else:
            self.run_clock()
        if not self.game.locked:
            self.schedule()

    def suspend(self) -> None:
        self.owner.cancel_timers()
        self.pause_clock()

    def resume(self) -> None:
        self.run_clock()
        self.schedule()

    def close(self) -> None:
        self.suspend()
        self.owner.close()
        self.dealer.close()

    def run_clock(self) -> None:
        if self.game.flips and not self.game.won:
            self.clock.run()

    def pause_clock(self) -> None:
        self.clock.stop()
        self.dealer.save_time(self.deal, self.clock.milliseconds)


def mount(element: Element, options: Any, host: Any) -> Any:
    """A shell that is ready to attach, or for bad input an Error free of Python's traceback."""
    gc.collect()  # Left to itself, Python lets hundreds of unmounted games pile up.
    try:
        request = Request(options)
        if not request.fixes_the_deal:
            host.unmountPrevious()  # Nothing can fail now, and its saved game is ours to resume.
        return Shell(Context(element, request, host), {"pairs": Pairs, "simon": Simon})
    except (TypeError, ValueError) as error:
        return as_javascript_error(error)


gc.freeze()  # What was imported lives for good, so collecting need not look at it.
