"""The panel around the win line."""

from collections.abc import Callable
from typing import Any

from game.pairs.deal import Deal
from game.pairs.session import Session
from game.pairs.stars import expected_moves, stars
from game.player import Player
from game.progress.ledger import Earned
from game.rewards.tickets import Ticket
from game.setup.choices import Mode
from game.setup.shop import Tea
from game.setup.wording import Texts
from ui.browser.clock import minutes_and_seconds, now
from ui.browser.dom import Element, aside, button, link, make
from ui.browser.listeners import Listeners
from ui.browser.texts import PageTexts
from ui.options.results import tally
from ui.pairs.share import Share
from ui.rewards import faces

LEAVES = 14


def summary(text: Texts, deal: Deal, earned: Earned, prizes: list[Ticket]) -> list[str]:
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
        pictures: Any,
        address: str,
        own_page: Callable[[], str | None],
        win_line: Element,
        listeners: Listeners,
    ) -> None:
        self._player, self._text, self._pictures = player, text, pictures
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
            self._tickets.replaceChildren(*(faces.ticket_face(text, ticket) for ticket in held))
        if deal.is_versus:
            results, pairs = self._player.results, deal.game.pairs
            self._tally.textContent = tally(text, results, deal.category, pairs, deal.names)

    def _parts(self, session: Session) -> list[Element]:
        player, text, deal, earned = self._player, self._text, session.deal, session.earned
        game = deal.game
        parts = [self._tickets]
        promotion = player.wallet.promotion
        if missed := session.missed:
            parts.append(faces.near_miss(text, missed, promotion.board_for(missed, game.pairs)))
        time = text("result_time", time=minutes_and_seconds(deal.seconds))
        if deal.is_versus:
            parts += [aside(time), self._tally]
        else:
            count = stars(game.moves, game.pairs)
            row = (make("i", "tm-earned" if star < count else "") for star in range(3))
            parts += [
                make("div", "tm-stars", *row, role="img", aria_label=text("stars", count=count)),
                aside(f"{time} · {text('par', count=round(expected_moves(game.pairs)))}"),
            ]
        if session.is_practice:
            parts.append(aside(text("daily_replay")))
        if earned and earned.records:
            news = (make("b", "", text(f"record_{measure}")) for measure in earned.records)
            parts.append(make("div", "tm-chips", *news))
        if earned and deal.is_a_win:
            if (card := promotion.card) and card.stamps:
                is_full = any(ticket.is_card for ticket in session.prizes(now()))
                count = card.stamps if is_full else len(player.wallet.stamps(now().day))
                parts.append(faces.stamp_card(text, count, card.stamps))
            if (deal.prizes or card) and (own_page := self._own_page()):
                parts.append(faces.frame_warning(text, own_page))
            leaves = (make("i") for _ in range(LEAVES))
            parts.append(make("div", "tm-leaves", *leaves, aria_hidden="true"))
        parts.append(button(text("play_again"), "new_game", "tm-primary"))
        if deal.mode is Mode.DAILY:
            parts.append(self._share.element)
        if teas := [self._tea(tea) for tea in deal.found if player.shelf.lists(tea)]:
            count, total = player.shelf.discovered
            parts += [aside(text("teas_found")), make("ul", "tm-teas", *teas)]
            parts.append(aside(text("discovered", count=count, total=total)))
        return parts

    def _tea(self, tea: Tea) -> Element:
        tile = link("", tea["link"]) if "link" in tea else make("span")
        if "picture" in tea:
            tile.append(self._pictures.image(tea["picture"]))
        tile.append(tea["name"])
        return make("li", "", tile, dir="auto")
