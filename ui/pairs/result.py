"""Draws the result of a finished game, around the win line."""

from game.pairs.deal import Deal
from game.play.ledger import GameOutcome
from game.play.player import Player
from game.play.result import ResultContent, result_content, result_to_share
from game.play.session import Session
from game.rewards.tickets import Ticket, TicketState
from game.setup.choices import Mode
from game.setup.texts import Texts
from game.stars import expected_moves, stars
from ui.browser.clock import minutes_and_seconds, now
from ui.browser.dom import Element, Event, aside, button, js_object, make, shop_link
from ui.browser.host import Pictures
from ui.browser.listeners import Listeners
from ui.browser.texts import PageTexts
from ui.options.results import tally
from ui.pairs.share import Share
from ui.pairs.week import week_element
from ui.rewards.calendar import door_element
from ui.rewards.outgoing_links import OutgoingLinks
from ui.rewards.tickets import (
    add_controls,
    copy_code,
    near_miss,
    show_as_full_card,
    stamp_card,
    stars_row,
    ticket_buttons,
    ticket_element,
)

LEAVES = 10


def result_sentences(
    text: Texts, deal: Deal, earned: GameOutcome, prizes: list[Ticket]
) -> list[str]:
    """Returns what a screen reader is told of a result, besides the win line."""
    return [
        text("result_time", time=minutes_and_seconds(deal.seconds)),
        *(text(f"record_{measure}") for measure in earned.records),
        "" if deal.is_versus else text("stars", count=stars(deal.game.moves, deal.game.pairs)),
        *(ticket.words.message for ticket in prizes if ticket.words),
    ]


def _can_be_claimed_online(ticket: Ticket) -> bool:
    return bool(ticket.words and ticket.words.link) and ticket.state is TicketState.VALID


class Result:
    def __init__(
        self,
        player: Player,
        text: PageTexts,
        links: OutgoingLinks,
        pictures: Pictures,
        win_line: Element,
        listeners: Listeners,
    ) -> None:
        self._player, self._text = player, text
        self._links, self._pictures = links, pictures
        self._details, self._tally = make("div", "tm-details"), aside()
        self.element = make("div", "tm-result", win_line, self._details)
        self._content: ResultContent | None = None
        self._share: Share
        listeners.on_action(self.element, share=lambda: self._share.share())
        listeners.listen(self.element, "click", self._on_click)

    @property
    def is_drawn(self) -> bool:
        return self._content is not None

    def draw(self, session: Session, is_new: bool, celebrates: bool) -> None:
        """Unless the game `is_new` to this view, the result is drawn only if it has changed."""
        deal, text, player = session.deal, self._text, self._player
        content = result_content(player, session, now(), text) if deal.game.won else None
        if deal.is_versus:
            pairs = deal.game.pairs
            self._tally.textContent = tally(text, player.results, deal.category, pairs, deal.names)
        if content == self._content and not is_new:
            return
        self._content = content
        if shared := result_to_share(player, session):
            self._share = Share(text, player.shop["name"], self._links.addresses.public, shared)
        if content:
            self._replace_parts(self._parts(session, content))
        else:
            self._replace_parts([self._share.collapsed] if shared else [])
        if celebrates and deal.is_a_win:
            has_full_card = content and any(ticket.is_card for ticket in content.tickets)
            leaves = (make("i") for _ in range(4 * LEAVES if has_full_card else LEAVES))
            self._details.append(make("div", "tm-leaves", *leaves, aria_hidden="true"))

    def _replace_parts(self, parts: list[Element]) -> None:
        """A button that had the focus passes it to its replacement."""
        focused = self._details.querySelector("[data-action]:focus")
        self._details.replaceChildren(*parts)
        if focused:
            same = self._details.querySelector(f"[data-action={focused.dataset.action}]")
            if control := same or self._details.querySelector("[data-action=new_game]"):
                control.focus(js_object(preventScroll=True))

    def _parts(self, session: Session, content: ResultContent) -> list[Element]:
        """Returns the panel's parts, most important first, since a phone shows only the first."""
        text, deal = self._text, session.deal
        parts = [self._tally if deal.is_versus else self._stars(deal)]
        if session.earned and (records := session.earned.records):
            key = f"record_{records[0]}" if len(records) == 1 else "record"
            parts.append(make("b", "tm-record", text(key)))
        if content.week:
            parts.append(week_element(text, content.week))
        parts += [*map(self._ticket, content.tickets), *self._earnings(content)]
        has_claim_link = any(map(_can_be_claimed_online, content.tickets))
        label = text("new_puzzle" if content.has_new_puzzle else "play_again")
        again = button(label, "new_game", "" if has_claim_link else "tm-primary")
        buttons = make("div", "tm-actions tm-next", again)
        parts.append(buttons)
        if content.has_rewards_button:
            buttons.append(button(text("my_rewards"), "rewards"))
        if deal.mode is Mode.DAILY:
            buttons.append(self._share.button)
            parts.append(self._share.element)
        if content.door or content.reason:
            parts.append(self._coming_up(content))
        if session.is_practice:
            parts.append(aside(text("daily_replay")))
        if content.offers_sound:
            parts.append(button(text("sound_offer"), "sound_on", "tm-sound-offer"))
        if signup := content.signup:
            join = shop_link(text("signup_link"), signup["link"], "signup", signup["message"])
            parts.append(make("div", "tm-signup", signup["message"], " ", join, dir="auto"))
        return parts

    def _ticket(self, ticket: Ticket) -> Element:
        element, words = ticket_element(self._text, ticket), ticket.words
        element.dataset.ticket = ticket.id
        if words and ticket.state is TicketState.VALID:
            buttons = make("div", "tm-actions", *ticket_buttons(self._text, words))
            add_controls(self._text, element, buttons if words.link else None)
            if ticket.is_card:
                show_as_full_card(self._text, element, ticket)
        return element

    def _coming_up(self, content: ResultContent) -> Element:
        row = make("div", "tm-coming-up")
        if content.door:
            opener = button(self._text("calendar_button"), "calendar")
            opener.prepend(door_element(content.door, self._pictures))
            row.append(opener)
        if reason := content.reason:
            words = button(reason.words, "today") if reason.opens_the_puzzle else reason.words
            row.append(make("div", "tm-reason", words, dir="auto"))
        return row

    def _on_click(self, event: Event) -> None:
        if control := event.target.closest("[data-action=copy_code]"):
            copy_code(self._text, control.closest(".tm-ticket"))
        elif self._content and (control := event.target.closest("[data-action=keep_ticket]")):
            element = control.closest(".tm-ticket")
            for ticket in self._content.tickets:
                if ticket.id == element.dataset.ticket:
                    self._links.keep_ticket(self._text, ticket, element)

    def _stars(self, deal: Deal) -> Element:
        text, game = self._text, deal.game
        row = stars_row(text, stars(game.moves, game.pairs))
        par = aside(text("par", count=round(expected_moves(game.pairs))))
        return make("details", "tm-par", make("summary", "", row), par)

    def _earnings(self, content: ResultContent) -> list[Element]:
        text, parts = self._text, []
        if content.notice:
            parts.append(make("div", "tm-near-miss", text(content.notice)))
        if content.near_miss:
            parts.append(near_miss(text, *content.near_miss))
        if content.pairs_needed:
            size = text.size(content.pairs_needed)
            parts.append(make("div", "tm-near-miss", text("too_small", size=size)))
        if content.stamp_card:
            parts.append(stamp_card(text, *content.stamp_card))
        if content.needs_lasting_storage and (move := self._links.move_button(text)):
            parts.append(move)
        return parts
