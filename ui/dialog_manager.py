"""Opens and closes a mounted game's dialogs, one at a time, and carries out their actions."""

from collections.abc import Callable

from game.rewards.tickets import TicketState
from game.rewards.wallet_changes import use_ticket
from game.setup.choices import Game
from ui.browser.clock import now
from ui.browser.dom import Element, js_object
from ui.context import Context
from ui.dialog import Dialog
from ui.options.dialog import OptionsDialog
from ui.pairs.shelf import ShelfDialog
from ui.rewards.calendar import CalendarDialog
from ui.rewards.dialog import RewardsActions, RewardsDialog
from ui.rewards.ticket_clock import run_ticket_clocks
from ui.rewards.tickets import ticket_event_detail
from ui.rewards.transfer import TransferDialog

# Each dialog is opened by the action of its name.
DIALOGS = ("options", "rewards", "shelf", "calendar", "transfer")


class DialogManager:
    def __init__(
        self,
        context: Context,
        root: Element,
        choose: Callable[[str, object], None],
        paste_link: Callable[[str], object],
    ) -> None:
        self._context, self._root = context, root
        self._choose, self._paste_link = choose, paste_link
        self.name: str | None = None
        self.current: Dialog | None = None

    def open(self, name: str, game: Game, dismiss: Callable[[], object]) -> None:
        self.name, self.current = name, self._make(name, game)
        self._root.append(self.current.element)
        self.current.open(dismiss)

    def close(self) -> None:
        dialog, self.current, self.name = self.current, None, None
        if dialog:
            dialog.close()

    def close_and_return_focus(self) -> None:
        name = self.name
        self.close()
        action = "options" if name == "transfer" else name  # Its own button was in a dialog.
        for opener in self._root.querySelectorAll(f"[data-action={action}]"):
            opener.focus(js_object(preventScroll=True))  # Only the visible one takes the focus.

    def draw(self) -> None:
        if self.current:
            self.current.draw()

    def _make(self, name: str, game: Game) -> Dialog:
        context, player = self._context, self._context.player
        if name == "options":
            licences = f"{context.host.base}licences.txt"
            return OptionsDialog(
                player, context.text, game, licences, self._choose, self._clear_results
            )
        if name == "shelf":
            return ShelfDialog(player.shelf, context.text, context.host.pictures)
        if name == "calendar":
            return CalendarDialog(player, context.text, context.host.pictures)
        if name == "transfer":
            return TransferDialog(context.text, context.links.transfer_link, self._paste_link)
        actions = RewardsActions(
            use=self._use_ticket,
            after_draw=lambda: run_ticket_clocks(
                self._root, context.timers, context.text.current_time
            ),
        )
        return RewardsDialog(player.wallet, context.text, context.links, actions)

    def _use_ticket(self, id: str) -> bool:
        context, wallet = self._context, self._context.player.wallet
        valid = [t for t in wallet.tickets(now().day) if t.has(id) and t.state is TicketState.VALID]
        use_ticket(wallet, id, now())
        is_saved = context.save()
        for ticket in valid:
            context.emit("used", **ticket_event_detail(ticket))
        return is_saved

    def _clear_results(self) -> None:
        self._context.player.results.clear()
        self._context.save()
