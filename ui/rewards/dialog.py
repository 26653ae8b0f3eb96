"""The dialog My rewards: tickets for the till, the stamp card, and the link to another phone."""

from collections.abc import Callable
from typing import NamedTuple

from game.rewards.tickets import Ticket, TicketState
from game.rewards.wallet import Wallet
from ui.browser.clipboard import copy
from ui.browser.clock import now
from ui.browser.dom import Element, Event, button, has_focus, js_object, make
from ui.browser.texts import PageTexts
from ui.dialog import Dialog
from ui.rewards.tickets import frame_warning, stamp_card, ticket_face
from ui.rewards.transfer import TransferPanel


class RewardsActions(NamedTuple):
    """What the dialog asks the shell to do."""

    use: Callable[[str], bool]  # False if that could not be stored
    paste: Callable[[str], object]
    moving_link: Callable[[], str]
    own_page: Callable[[], str | None]
    drawn: Callable[[], object]


class RewardsDialog(Dialog):
    def __init__(self, wallet: Wallet, text: PageTexts, actions: RewardsActions) -> None:
        super().__init__(text("my_rewards"))
        self._wallet, self._text, self._actions = wallet, text, actions
        self._news = make("div", "tm-news", hidden="", tabindex="-1")
        self._held = make("div", "tm-held-rewards")
        self._phones = TransferPanel(text, self.listeners, actions.paste)
        self._asking: str | None = None  # the ticket that waits for a yes or a no
        self._unstored: set[str] = set()
        # A ticket that was valid while this was open keeps its place and its height. Otherwise,
        # its twin would slide under the finger that has just used it.
        self._places: list[str] = []
        self._heights: dict[str, int] = {}
        self.add_bar(button(text("done"), "done", "tm-primary"))
        self.element.classList.add("tm-rewards")
        self.element.append(self._news, self._held, self._phones.element)
        self.listeners.listen(self._held, "click", self._on_click)

    def tell(self, lines: list[str]) -> None:
        self._news.replaceChildren(*(make("div", "", line) for line in lines))
        self._news.hidden = False
        self.draw()
        self._news.focus(js_object(preventScroll=True))
        self.element.scrollTop = 0

    def draw(self) -> None:
        wallet, text, today = self._wallet, self._text, now().day
        had_focus, scrolled = has_focus(self._held), self.element.scrollTop
        tickets = wallet.tickets(today)
        for ticket in tickets:
            if ticket.state is TicketState.VALID and not any(map(ticket.has, self._places)):
                self._places.append(ticket.id)
        placed = [(id, each) for id in self._places for each in tickets if each.has(id)]
        spent = [each for each in tickets if not any(map(each.has, self._places))]
        parts = [self._ticket(id, ticket) for id, ticket in placed]
        if card := wallet.promotion.card:
            parts.append(stamp_card(text, card, len(wallet.stamps(today))))
        if own_page := self._actions.own_page():
            parts.append(frame_warning(text, own_page))
        self._held.replaceChildren(*parts, *(ticket_face(text, each) for each in spent))
        self._phones.draw(self._actions.moving_link(), wallet.has_something_to_lose(today))
        self.element.scrollTop = scrolled
        self._actions.drawn()
        if had_focus:
            (self._held.querySelector("[data-action=not_yet]") or self.heading).focus()

    def _ticket(self, id: str, ticket: Ticket) -> Element:
        text = self._text
        face = ticket_face(text, ticket, with_qr=True)
        face.dataset.ticket, face.tabIndex = id, -1
        if ticket.state is not TicketState.VALID:
            face.style.minHeight = f"{self._heights.get(id, 0)}px"
            if id in self._unstored and self._wallet.is_unsaved:
                face.append(make("div", "tm-news", text("use_not_kept"), role="alert"))
            return face
        controls = [button(text("mark_used"), "ask")]
        if ticket.words and ticket.words.code:
            controls.insert(0, button(text("copy_code"), "copy_code"))
        actions = make("div", "tm-actions", *controls)
        if id == self._asking:
            question = text("used_question")
            answers = button(text("used_yes"), "use"), button(text("used_no"), "not_yet")
            parts = make("div", "tm-question", question), *answers
            actions = make("div", "tm-actions", *parts, role="group", aria_label=question)
        face.append(actions, make("div", "tm-aside", aria_live="polite"))
        return face

    def _on_click(self, event: Event) -> None:
        if not (control := event.target.closest("[data-action]")):
            return
        face, action = control.closest(".tm-ticket"), control.dataset.action
        id = face.dataset.ticket
        if action == "copy_code":
            code = face.querySelector("code")
            copy(self._text, code.textContent, code, face.lastChild)
            return
        self._asking = id if action == "ask" else None
        if action == "use":
            self._heights[id] = face.offsetHeight
            if not self._actions.use(id):
                self._unstored.add(id)
            if not self.element.isConnected:  # The host has heard of it, and unmounted the game.
                return
        self.draw()
        if not self._asking:
            for each in self._held.querySelectorAll("[data-ticket]"):
                if each.dataset.ticket == id:
                    each.focus(js_object(preventScroll=True))
