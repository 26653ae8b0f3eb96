"""The dialog My rewards: tickets for the till, and the stamp card."""

from collections.abc import Callable
from typing import NamedTuple

from game.rewards.tickets import Ticket, TicketState
from game.rewards.wallet import Wallet
from ui.browser.clock import now
from ui.browser.dom import Element, Event, button, has_focus, js_object, make
from ui.browser.texts import PageTexts
from ui.dialog import Dialog
from ui.rewards.outgoing_links import OutgoingLinks
from ui.rewards.ticket_clock import clock_element
from ui.rewards.tickets import (
    add_controls,
    closed_ticket,
    copy_code,
    stamp_card,
    ticket_buttons,
    ticket_element,
)
from ui.rewards.transfer import transfer_button


class RewardsActions(NamedTuple):
    """The actions that the dialog needs from its owner."""

    use: Callable[[str], bool]  # marks a ticket as used, and returns whether that was stored
    after_draw: Callable[[], object]


class RewardsDialog(Dialog):
    def __init__(
        self, wallet: Wallet, text: PageTexts, links: OutgoingLinks, actions: RewardsActions
    ) -> None:
        super().__init__(text("my_rewards"))
        self._wallet, self._text, self._actions = wallet, text, actions
        self._messages = make("div", "tm-news", hidden="", tabindex="-1")
        self._tickets = make("div", "tm-held-rewards")
        self._links = links
        self._confirming_id: str | None = None  # the ticket that waits for a yes or a no
        self._open_id: str | None = None  # the one ticket that shows its code
        self._unsaved_ids: set[str] = set()
        # A ticket that was valid while the dialog was open keeps its place and its height.
        # Otherwise the next ticket would slide under the finger that has just used it.
        self._ordered_ids: list[str] = []
        self._heights: dict[str, int] = {}
        self.add_bar(button(text("done"), "done", "tm-primary"))
        self.element.classList.add("tm-rewards")
        self.element.append(self._messages, self._tickets, transfer_button(text))
        self.listeners.listen(self._tickets, "click", self._on_click)

    def show_messages(self, lines: list[str]) -> None:
        self._messages.replaceChildren(*(make("div", "", line) for line in lines))
        self._messages.hidden = False
        self.draw()
        self._messages.focus(js_object(preventScroll=True))
        self.element.scrollTop = 0

    def draw(self) -> None:
        wallet, text, today = self._wallet, self._text, now().day
        had_focus, scrolled = has_focus(self._tickets), self.element.scrollTop
        tickets = wallet.tickets(today)
        for ticket in tickets:
            if ticket.state is TicketState.VALID and not any(map(ticket.has, self._ordered_ids)):
                self._ordered_ids.append(ticket.id)
        self._open_id = self._open_id or next(iter(self._ordered_ids), None)
        placed = [(id, each) for id in self._ordered_ids for each in tickets if each.has(id)]
        spent = [each for each in tickets if not any(map(each.has, self._ordered_ids))]
        parts = [self._ticket(id, ticket) for id, ticket in placed]
        if card := wallet.promotion.card:
            parts.append(stamp_card(text, card, len(wallet.stamps(today))))
        if move := self._links.move_button(text):
            parts.insert(0, move)
        self._tickets.replaceChildren(*parts, *(ticket_element(text, each) for each in spent))
        self.element.scrollTop = scrolled
        self._actions.after_draw()
        if had_focus:
            (self._tickets.querySelector("[data-action=not_yet]") or self.heading).focus()

    def _ticket(self, id: str, ticket: Ticket) -> Element:
        text = self._text
        is_closed = ticket.state is TicketState.VALID and id != self._open_id
        element = (
            closed_ticket(text, ticket) if is_closed else ticket_element(text, ticket, with_qr=True)
        )
        element.dataset.ticket, element.tabIndex = id, -1
        if is_closed:
            return element
        if ticket.state is not TicketState.VALID:
            element.style.minHeight = f"{self._heights.get(id, 0)}px"
            if id in self._unsaved_ids and self._wallet.is_unsaved:
                element.append(make("div", "tm-news", text("use_not_kept"), role="alert"))
            return element
        assert ticket.words
        controls = ticket_buttons(text, ticket.words)
        actions = make("div", "tm-actions", *controls, button(text("mark_used"), "ask"))
        if id == self._confirming_id:
            question = text("used_question")
            answers = button(text("used_yes"), "use"), button(text("used_no"), "not_yet")
            parts = make("div", "tm-question", question), *answers
            actions = make("div", "tm-actions", *parts, role="group", aria_label=question)
        element.append(clock_element())
        add_controls(text, element, actions)
        return element

    def _on_click(self, event: Event) -> None:
        if not (control := event.target.closest("[data-action]")):
            return
        element, action = control.closest(".tm-ticket"), control.dataset.action
        id = element.dataset.ticket
        if action == "copy_code":
            copy_code(self._text, element)
            return
        if action == "keep_ticket":
            for ticket in self._wallet.tickets(now().day):
                if ticket.has(id):
                    self._links.keep_ticket(self._text, ticket, element)
            return
        self._confirming_id = id if action == "ask" else None
        if action == "show_ticket":
            self._open_id, self._heights = id, {}
        if action == "use":
            self._heights[id] = element.offsetHeight
            if not self._actions.use(id):
                self._unsaved_ids.add(id)
            if not self.element.isConnected:  # The host's listener has unmounted the game.
                return
        self.draw()
        if not self._confirming_id:
            for each in self._tickets.querySelectorAll("[data-ticket]"):
                if each.dataset.ticket == id:
                    each.focus(js_object(preventScroll=action != "show_ticket"))
