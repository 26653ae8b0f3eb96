"""The pairs game on the page: its cards, its win line, the timers, and `mount` for the loader.

Every input takes one path: the session decides, its changes are saved, and then they are drawn,
announced, played as a sound and sent to the host page as events.
"""

import gc
from collections.abc import Callable, Sequence
from typing import Any

import js
from pyodide.ffi import create_proxy

from game.pairs.table import CardState, Matched
from game.play.board import BoardContent, CardContent, board_content
from game.play.session import DealFailed, Event, Finished, GameShown
from game.setup.buttons import mode_button, new_game_button
from game.setup.choices import Game, Mode
from game.setup.host_request import InvalidHostRequest
from game.setup.sizes import MOST_STACKED_PAIRS, fixed_shape, shape
from ui.browser.clock import now
from ui.browser.dom import Element, button, make
from ui.browser.host import Host
from ui.browser.listeners import Listeners
from ui.browser.request import as_javascript_error, read_request
from ui.browser.storage import Storage
from ui.browser.vibration import vibrate
from ui.context import Context
from ui.grid import Grid
from ui.pairs.faces import Faces
from ui.pairs.feedback import feedback_for, tasting_note
from ui.pairs.result import Result
from ui.pairs.scoreboard import Scoreboard
from ui.pairs.timer import Timer
from ui.pairs.won_board import WonBoard
from ui.shell import GameShell
from ui.simon import SimonView
from ui.warm_up import warm_up

VIBRATION_MS = 6  # for each pair in a row
LONGEST_RUN = 5  # pairs in a row, past which the flourish grows no more
CELL_CLASSES = {
    CardState.FACE_DOWN: "tm-cell tm-turned-back",
    CardState.FACE_UP: "tm-cell tm-up",
    CardState.MATCHED: "tm-cell tm-up tm-taken",
}


class Timers:
    """The one owner of a mounted game's timers. Setting a name again replaces its timer."""

    def __init__(self) -> None:
        self._pending: dict[str, tuple[Any, Any]] = {}

    def set(self, name: str, milliseconds: float | None, action: Callable[[], object]) -> None:
        def fire(*_: object) -> None:
            self._pending.pop(name)[1].destroy()
            action()

        self.cancel(name)
        if milliseconds is not None:
            proxy = create_proxy(fire)
            self._pending[name] = js.setTimeout(proxy, milliseconds), proxy

    def cancel(self, *names: str) -> None:
        """Cancels the named timers, or all of them if no name is given."""
        for name in self._pending.keys() & (names or self._pending):
            timer, proxy = self._pending.pop(name)
            js.clearTimeout(timer)
            proxy.destroy()


class PairsView:
    def __init__(self, context: Context) -> None:
        self.context, self.text = context, context.text
        self.session = context.session
        self.session.sync(now())
        self.listeners = Listeners()
        self.grid = Grid(self.text("board"), self.listeners, self.activate)
        self.scoreboard = Scoreboard(self.text)
        self.moves, self.found, self.note = make("p"), make("span"), make("span", dir="auto")
        self.timer = Timer(self.text, self.on_prize_change)
        self.win_line = js.document.createElement("p")
        self.win_line.className = "tm-outcome"
        self.win_line.setAttribute("aria-live", "polite")
        self.result = Result(
            context.player,
            self.text,
            context.links,
            context.host.pictures,
            self.win_line,
            self.listeners,
        )
        self.won_board = WonBoard(self.grid, context.player, self.text)
        self.continue_button = button(self.text("continue"), "advance", "tm-primary")
        self.undo_button = button(self.text("undo"), "undo", "tm-primary")
        self.new_game_button = button("", "new_game")
        self.actions = make("div", "tm-actions", self.new_game_button)
        self.today_button = button("", "today")
        if mode_button(context.player.allowed.modes, self.session.deal.mode):
            self.actions.append(self.today_button)
        self.element = make(
            "div",
            "tm-pairs",
            make("div", "tm-counters", self.moves, self.found, self.timer.element),
            self.scoreboard.element,
            self.grid.element,
            make("div", "tm-note", self.note, self.continue_button, self.undo_button),
            self.result.element,
            self.won_board.shelf_button,
            self.actions,
        )
        self.listeners.on_action(
            self.element,
            new_game=lambda: self.apply(self.session.new_game(now())),
            undo=lambda: self.apply(self.session.undo(now())),
            advance=self.advance,
            sound_on=self.turn_sound_on,
        )
        self.pause: float | None = None
        self.cards: list[Element] = []
        self.shown = BoardContent()
        self.draw([GameShown("opened")])

    def activate(self, position: int) -> None:
        self.apply(self.session.turn(position, now(), self.grid.columns))

    def advance(self) -> None:
        self.apply(self.session.advance(now()))

    def turn_sound_on(self) -> None:
        self.choose("sound", True)
        self.context.sound.play("win")

    def apply(self, events: Sequence[Event]) -> None:
        self.context.save()
        self.draw(events)
        if events or self.pause != self.session.pause:
            self.pause = self.session.pause
            self.context.timers.set("pause", self.pause, self.advance)
        self.tick()
        self.give_feedback(events)

    def give_feedback(self, events: Sequence[Event]) -> None:
        context = self.context
        sentences, chime, in_a_row, host_events = feedback_for(
            self.text, self.session, self.scoreboard, events
        )
        if events:
            context.announce(*sentences)
        if chime:
            context.sound.play(chime, in_a_row - 1 if chime == "match" and in_a_row else 0)
        if in_a_row > 1:
            vibrate(VIBRATION_MS * min(in_a_row, LONGEST_RUN))
        if chime in ("win", "full_card") and context.player.wallet.has_unspent_rewards(now().day):
            context.storage.request_persistence()
        for name, details in host_events:
            context.emit(name, **details)

    def tick(self) -> None:
        self.timer.draw(self.session, now())
        milliseconds = self.session.deal.milliseconds
        delay = 1000 - milliseconds % 1000 if self.session.is_clock_running else None
        self.context.timers.set("clock", delay, self.tick)

    def on_prize_change(self, has_run_out: bool) -> None:
        self.draw_banner()
        if self.timer.is_counting_down and not self.timer.live_region.parentNode:
            self.element.append(self.timer.live_region)
        if has_run_out:
            self.note.textContent = self.text("time_up")

    def draw_banner(self) -> None:
        deal, banner = self.session.deal, self.context.banner
        if deal.game.won and banner.has_drawn(deal):  # The result takes its place.
            return
        # When the prize changes, a shorter text must not move the board.
        height = banner.element.getBoundingClientRect().height if deal.in_play else 0
        banner.element.style.minHeight = f"{height}px" if height else ""
        banner.draw(deal)

    def lay_out(self) -> BoardContent:
        """Puts a new deal face down. Returns what is then shown."""
        deal, shown = self.session.deal, self.shown
        self.faces, count = Faces(self.context.host.pictures, deal), len(deal.cards)
        may_turn = shown.may_turn
        if len(self.cards) == count:  # The buttons are kept, since new ones are slow to style.
            for position, card in enumerate(shown.cards):
                if card.state is not CardState.FACE_DOWN:
                    self.draw_card(position, card, CardContent())
            self.grid.reset()
        else:
            self.cards = [self.make_card(number) for number in range(1, count + 1)]
            self.grid.fill(self.cards, self.text("face_down"))
            may_turn = (True,) * count
        self.grid.element.className = f"tm-board {self.faces.board_class}".strip()
        self.won_board.clear()
        return BoardContent(cards=(CardContent(),) * count, may_turn=may_turn)

    def make_card(self, number: int) -> Element:
        card = js.document.createElement("button")
        card.type, card.className = "button", "tm-card"
        card.setAttribute("aria-label", self.text("card", number=number))
        return card

    def draw(self, events: Sequence[Event]) -> None:
        content = board_content(self.session)
        before = self.shown if content.deal_id == self.shown.deal_id else self.lay_out()
        self.shown = content
        self.scoreboard.draw(self.session.table)
        self.draw_cards(before, content)
        self.draw_lines(before, content)
        self.draw_events(events)

    def draw_cards(self, before: BoardContent, after: BoardContent) -> None:
        """Touches only what has changed, since each call into the page costs time."""
        if after.columns != before.columns:
            count = len(after.cards)
            if after.columns:
                self.grid.shape(*fixed_shape(count, after.columns))
            else:
                self.grid.shape(shape(count))
        has_new_names = after.names != before.names
        for position, (was, card) in enumerate(zip(before.cards, after.cards, strict=True)):
            if card != was or (has_new_names and card.taker is not None):
                self.draw_card(position, was, card)
        for element, could, may in zip(self.cards, before.may_turn, after.may_turn, strict=True):
            if may != could:
                element.disabled = not may

    def draw_card(self, position: int, before: CardContent, after: CardContent) -> None:
        card = self.cards[position]
        if after.state is CardState.FACE_DOWN:
            card.replaceChildren()
            described = self.text("face_down")
        else:
            if before.state is CardState.FACE_DOWN:
                card.append(self.faces.draw(position))
            described = self.text(after.state, name=self.session.deal.cards[position].face["name"])
        if after.taker is not None:
            card.dataset.side = after.taker
            described = f"{described}. {self.scoreboard.side_text('taken', after.taker)}"
        elif before.taker is not None:
            card.removeAttribute("data-side")
        self.grid.cells[position].className = CELL_CLASSES[after.state]
        self.grid.describe(position, described)

    def draw_lines(self, before: BoardContent, after: BoardContent) -> None:
        text, total = self.text, len(after.cards) // 2
        if after.moves != before.moves:
            self.moves.textContent = text("moves", count=after.moves)
        if after.pairs_found != before.pairs_found:
            self.found.textContent = text("pairs_found", count=after.pairs_found, total=total)
        for element, was_shown, is_shown in (
            (self.continue_button, before.shows_continue, after.shows_continue),
            (self.undo_button, before.shows_undo, after.shows_undo),
            (self.note, before.shows_note, after.shows_note),
        ):
            if is_shown != was_shown:
                if not is_shown:
                    self.grid.take_focus_from(element)
                element.hidden = not is_shown
        if after.shows_continue != before.shows_continue:
            self.element.classList.toggle("tm-waiting", after.shows_continue)
        if after.is_won != before.is_won:
            self.element.classList.toggle("tm-won", after.is_won)
            self.element.classList.toggle(
                "tm-stacked", after.is_won and total <= MOST_STACKED_PAIRS
            )
            line = self.scoreboard.win_line() or text("won", count=after.moves)
            self.win_line.textContent = line if after.is_won else ""

    def draw_events(self, events: Sequence[Event]) -> None:
        session, deal = self.session, self.session.deal
        for event in events:
            if (note := self.note_for(event)) is not None:
                self.note.textContent = note
            if isinstance(event, Matched) and deal.pairs_in_a_row > 1 and not deal.game.won:
                self.grid.mark_run(deal.game.flips[-2:], min(deal.pairs_in_a_row, LONGEST_RUN))
        is_opened = any(isinstance(event, GameShown) for event in events)
        is_finished = any(isinstance(event, Finished) for event in events)
        if is_opened or is_finished:
            self.draw_banner()
            self.draw_buttons()
        if deal.game.won:
            self.won_board.draw(deal)
        elif is_opened:
            self.grid.take_focus_from(self.result.element)
        if deal.game.won or is_opened or self.result.is_drawn:
            self.result.draw(session, is_new=bool(events), celebrates=is_finished)
        if is_finished:
            self.grid.give_focus_to(self.result.element)

    def draw_buttons(self) -> None:
        deal, player, today = self.session.deal, self.context.player, now().day
        self.new_game_button.textContent = self.text(new_game_button(deal.mode, deal.day == today))
        if label := mode_button(player.allowed.modes, deal.mode):
            self.today_button.textContent = self.text(label)
            self.today_button.classList.toggle("tm-invited", player.is_invited_to_the_puzzle(today))

    def note_for(self, event: Event) -> str | None:
        """Returns the note to show under the board, or None to leave it as it is."""
        session, text = self.session, self.text
        if isinstance(event, Matched):
            return tasting_note(text, session.deal.cards[event.position].pair)
        if isinstance(event, DealFailed):
            return text("deal_failed")
        if not isinstance(event, GameShown):
            return None
        if session.deal.mode is Mode.DAILY:
            wording = "daily_practice" if session.is_practice else "daily_hint"
            return text(wording, date=text.day(session.deal.day))
        if session.deal.game.won:
            return ""
        if not session.deal.game.flips and self.context.player.is_invited_to_the_puzzle(now().day):
            return text("puzzle_waiting")
        has_partners = any(card.face is not card.pair for card in session.deal.cards)
        hint = "hint_partners" if has_partners else "hint"
        return text(hint)

    # The shell calls these methods; see ui.view.View.

    def begin(self, tapped: int | None) -> None:
        if tapped is not None and self.session.is_fresh:
            self.activate(tapped)

    def choose(self, key: str, value: object) -> None:
        self.apply(self.session.choose(key, value, now()))

    def set_active(self, is_active: bool) -> None:
        self.apply(self.session.set_active(now(), is_active))
        if is_active:  # It may be a new day.
            self.draw_buttons()

    def sync(self) -> None:
        self.apply(self.session.sync(now()))

    def close(self) -> None:
        self.set_active(False)
        self.listeners.close()


class MountedGame(GameShell):
    def attach(self) -> None:
        super().attach()
        self.listeners.listen(js.window, "pagehide", lambda _: self.on_page_hide())
        self.warm_up_steps = warm_up(self._root, self.context.host, Timers(), PairsView)

    def warm_up(self) -> bool:
        """Takes one step, and returns whether another may follow."""
        return next(self.warm_up_steps, False)

    def on_page_hide(self) -> None:
        self.view.set_active(False)
        self.context.timers.cancel()


def mount(element: Element, options: Any, host: Host) -> Any:
    """Returns a game that is ready to attach, or for bad input an Error with no traceback."""
    gc.collect()  # Left to itself, Python lets hundreds of unmounted games pile up.
    if host.isCounter:
        from ui.counter.counter import Counter  # Only the counter's page downloads this module.

        return Counter(element, host, Timers, PairsView)
    try:
        request = read_request(options)
        if not request.fixes_the_deal:
            # Nothing can fail now, and this game resumes the previous one's save.
            host.unmountPrevious()
        context = Context(element, request, host, Timers(), Storage(host.records))
        return MountedGame(context, {Game.PAIRS: PairsView, Game.SIMON: SimonView})
    except InvalidHostRequest as error:
        return as_javascript_error(error)


gc.freeze()  # Imported objects live for good, so the collector can skip them.
