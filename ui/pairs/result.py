"""Draws the result of a finished game, around the win line."""

from collections.abc import Callable

from game.pairs.deal import Deal
from game.play.ledger import GameOutcome
from game.play.player import Player
from game.play.result import ResultContent, result_content, result_to_share
from game.play.session import Session
from game.play.tomorrow import reason_to_return
from game.rewards.tickets import Ticket
from game.setup.choices import Mode
from game.setup.texts import Texts
from game.stars import expected_moves, stars
from ui.browser.clock import minutes_and_seconds, now
from ui.browser.dom import Element, aside, button, make, shop_link
from ui.browser.listeners import Listeners
from ui.browser.texts import PageTexts
from ui.options.results import tally
from ui.pairs.share import Share
from ui.rewards.tickets import frame_warning, near_miss, stamp_card, stars_row, ticket_element

LEAVES = 14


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


class Result:
    def __init__(
        self,
        player: Player,
        text: PageTexts,
        address: str,
        own_page: Callable[[], str | None],
        win_line: Element,
        listeners: Listeners,
    ) -> None:
        self._player, self._text = player, text
        self._address, self._own_page = address, own_page
        self._details, self._tally = make("div", "tm-details"), aside()
        self.element = make("div", "tm-result", win_line, self._details)
        self._tickets = make("div", "tm-tickets")
        self._drawn_tickets: list[Ticket] = []
        self.is_drawn = False
        self._share: Share
        listeners.on_action(
            self.element, copy=lambda: self._share.copy(), share=lambda: self._share.share()
        )

    def draw(self, session: Session, is_new: bool) -> None:
        """Draws the result. Unless `is_new`, only the tally and the tickets are redrawn."""
        deal, text = session.deal, self._text
        if is_new:
            if shared := result_to_share(session):
                name = self._player.shop["name"]
                self._share = Share(text, name, self._address, shared.deal, shared.is_replay)
            if deal.game.won:
                self._details.replaceChildren(*self._parts(session))
            elif shared:
                self._details.replaceChildren(self._share.collapsed)
            else:
                self._details.replaceChildren()
            self.is_drawn = deal.game.won
        if deal.game.won and (tickets := session.prizes(now())) != self._drawn_tickets:
            self._drawn_tickets = tickets
            self._tickets.replaceChildren(*(ticket_element(text, ticket) for ticket in tickets))
        if deal.is_versus:
            results, pairs = self._player.results, deal.game.pairs
            self._tally.textContent = tally(text, results, deal.category, pairs, deal.names)

    def _parts(self, session: Session) -> list[Element]:
        """Returns the panel's parts, most important first, since a phone shows only the first."""
        player, text, deal, today = self._player, self._text, session.deal, now().day
        content = result_content(player, session, now())
        parts = [self._tally if deal.is_versus else self._stars(deal)]
        if session.earned and session.earned.records:
            records = (make("b", "", text(f"record_{each}")) for each in session.earned.records)
            parts.append(make("div", "tm-chips", *records))
        parts += [self._tickets, *self._earnings(content)]
        buttons = make("div", "tm-actions", button(text("play_again"), "new_game", "tm-primary"))
        if content.has_rewards_button:
            buttons.append(button(text("my_rewards"), "rewards"))
        parts.append(buttons)
        if reason := reason_to_return(player, today, text):
            parts.append(make("div", "tm-reason", reason, dir="auto"))
        if session.is_practice:
            parts.append(aside(text("daily_replay")))
        if deal.mode is Mode.DAILY:
            parts.append(self._share.element)
        if signup := content.signup:
            join = shop_link(text("signup_link"), signup["link"], "signup", signup["message"])
            parts.append(make("div", "tm-signup", signup["message"], " ", join, dir="auto"))
        return parts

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
        if content.needs_lasting_storage and (own_page := self._own_page()):
            parts.append(frame_warning(text, own_page))
        if content.is_new_win:
            leaves = (make("i") for _ in range(LEAVES))
            parts.append(make("div", "tm-leaves", *leaves, aria_hidden="true"))
        return parts
