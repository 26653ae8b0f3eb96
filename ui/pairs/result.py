"""The panel around the win line."""

from collections.abc import Callable

from game.pairs.deal import Deal
from game.play.ledger import GameOutcome
from game.play.player import Player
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
from ui.rewards.tickets import frame_warning, near_miss, stamp_card, stars_row, ticket_face

LEAVES = 14


def summary(text: Texts, deal: Deal, earned: GameOutcome, prizes: list[Ticket]) -> list[str]:
    """What a screen reader is told of a result, besides the win line."""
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
        self._held: list[Ticket] = []
        self.is_drawn = False
        self._share: Share
        listeners.on_action(
            self.element, copy=lambda: self._share.copy(), share=lambda: self._share.share()
        )

    def draw(self, session: Session, is_new: bool) -> None:
        """Unless it `is_new`, only the tally and the tickets can have changed."""
        deal, text = session.deal, self._text
        if is_new:
            first = session.first_result()
            if first or (deal.mode is Mode.DAILY and deal.game.won):
                name = self._player.shop["name"]
                self._share = Share(text, name, self._address, first or deal, is_replay=not first)
            if deal.game.won:
                self._details.replaceChildren(*self._parts(session))
            elif first:
                self._details.replaceChildren(self._share.brief)
            else:
                self._details.replaceChildren()
            self.is_drawn = deal.game.won
        if deal.game.won and (held := session.prizes(now())) != self._held:
            self._held = held
            self._tickets.replaceChildren(*(ticket_face(text, ticket) for ticket in held))
        if deal.is_versus:
            results, pairs = self._player.results, deal.game.pairs
            self._tally.textContent = tally(text, results, deal.category, pairs, deal.names)

    def _parts(self, session: Session) -> list[Element]:
        """What matters most comes first, since a phone shows no more than that."""
        player, text, deal, today = self._player, self._text, session.deal, now().day
        parts = [self._tally if deal.is_versus else self._stars(deal)]
        if session.earned and session.earned.records:
            news = (make("b", "", text(f"record_{each}")) for each in session.earned.records)
            parts.append(make("div", "tm-chips", *news))
        parts += [self._tickets, *self._earnings(session)]
        buttons = make("div", "tm-actions", button(text("play_again"), "new_game", "tm-primary"))
        if player.wallet.tickets(today) or player.wallet.stamps(today):
            buttons.append(button(text("my_rewards"), "rewards"))
        parts.append(buttons)
        if reason := reason_to_return(player, today, text):
            parts.append(make("div", "tm-reason", reason, dir="auto"))
        if session.is_practice:
            parts.append(aside(text("daily_replay")))
        if deal.mode is Mode.DAILY:
            parts.append(self._share.element)
        if deal.is_a_win and (signup := player.shop.get("signup")):
            join = shop_link(text("signup_link"), signup["link"], "signup", signup["message"])
            parts.append(make("div", "tm-signup", signup["message"], " ", join, dir="auto"))
        return parts

    def _stars(self, deal: Deal) -> Element:
        text, game = self._text, deal.game
        row = stars_row(text, stars(game.moves, game.pairs))
        par = aside(text("par", count=round(expected_moves(game.pairs))))
        return make("details", "tm-par", make("summary", "", row), par)

    def _earnings(self, session: Session) -> list[Element]:
        player, text, deal = self._player, self._text, session.deal
        promotion, parts = player.wallet.promotion, []
        if missed := session.missed:
            parts.append(near_miss(text, missed, promotion.board_for(missed, deal.game.pairs)))
        if not (session.earned and deal.is_a_win):
            return parts
        if promotion.offers and not promotion.earns(player.board(deal)):
            size = text.size(promotion.earning_pairs)
            parts.append(make("div", "tm-near-miss", text("too_small", size=size)))
        elif (card := promotion.card) and len(deal.prizes) < 2:  # Two tickets need the room.
            is_full = any(ticket.is_card for ticket in session.prizes(now()))
            count = card.stamps if is_full else len(player.wallet.stamps(now().day))
            parts.append(stamp_card(text, card, count or 0))
        if (deal.prizes or promotion.card) and (own_page := self._own_page()):
            parts.append(frame_warning(text, own_page))
        leaves = (make("i") for _ in range(LEAVES))
        return [*parts, make("div", "tm-leaves", *leaves, aria_hidden="true")]
