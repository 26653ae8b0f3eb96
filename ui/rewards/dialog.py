"""The dialog My rewards: tickets for the till, the stamp card, and the link to another phone."""

from game.rewards import tickets
from game.rewards.tickets import Ticket
from ui.browser.clipboard import copy
from ui.browser.clock import now
from ui.browser.dom import Element, Event, aside, button, has_focus, make
from ui.context import Context
from ui.dialog import Dialog
from ui.rewards import faces as rewards


class RewardsDialog(Dialog):
    def __init__(self, context: Context, news: str = "") -> None:
        super().__init__(context, context.text("my_rewards"))
        text, self._wallet = self.text, context.player.ledger.wallet
        self._held = make("div", "tm-held-rewards")
        self._asking = ""  # the ticket that waits for a yes or a no
        self._link = make("div", "tm-shared tm-link", dir="ltr")
        self._link_copied = make("div", "tm-aside", aria_live="polite")
        moving = make(
            "details",
            "",
            make("summary", "", text("move")),
            make(
                "div",
                "tm-share",
                aside(text("move_hint")),
                self._link,
                make("div", "tm-actions", button(text("copy_link"), "copy_link")),
                self._link_copied,
            ),
        )
        done = button(text("done"), "done", "tm-primary")
        self.element.classList.add("tm-rewards")
        heading = self.element.firstChild
        heading.tabIndex, heading.autofocus = -1, True  # Or a long list would open at a button.
        self.element.append(*[make("div", "tm-news", news)] * bool(news), self._held, moving, done)
        self.listeners.listen(self._held, "click", self._on_click)
        self.listeners.on_action(self.element, copy_link=self._copy_link)

    def draw(self) -> None:
        had_focus = has_focus(self._held)
        held = [self._ticket(ticket) for ticket in self._wallet.tickets(now().day)]
        stamps = rewards.stamp_card(self.context)
        if offer := self._wallet.shop["stamps"]:
            stamps[0].prepend(make("div", "tm-prize", offer["teaser"], dir="auto"))
        valid = sum(not each.matches(".tm-spent") for each in held)
        warning = rewards.frame_warning(self.context)
        self._held.replaceChildren(*held[:valid], *stamps, *warning, *held[valid:])
        self._link.textContent = rewards.moving_link(self.context)
        if had_focus:
            (self._held.querySelector("[data-action=not_yet]") or self.element.firstChild).focus()

    def _ticket(self, ticket: Ticket) -> Element:
        text = self.text
        picture = [make("img", "tm-qr", src=ticket.qr, alt=text("qr_code"))] if ticket.qr else []
        face = rewards.ticket_face(self.context, ticket, *picture)
        face.dataset.ticket = ticket.id
        if tickets.state(ticket, self._wallet.shop, now().day) != "valid":
            return face
        controls = [button(text("copy_code"), "copy_code")] if ticket.code else []
        actions = make("div", "tm-actions", *controls, button(text("mark_used"), "ask"))
        if ticket.id == self._asking:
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
        if action == "copy_code":
            code = face.querySelector("code")
            copy(self.context, code.textContent, code, face.lastChild)
            return
        if action == "use":
            self._wallet.use(face.dataset.ticket, now().day)
            self.context.save()
        self._asking = face.dataset.ticket if action == "ask" else ""
        self.draw()

    def _copy_link(self) -> None:
        copy(self.context, self._link.textContent, self._link, self._link_copied)
