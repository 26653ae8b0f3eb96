"""The panel around the win line."""

from game.pairs.deal import Deal
from game.pairs.session import Session
from game.pairs.stars import expected_moves, stars
from game.progress.ledger import Earned
from game.rewards.tickets import Ticket
from game.setup.shop import Tea
from ui.browser.clock import minutes_and_seconds, now
from ui.browser.dom import Element, aside, button, link, make
from ui.browser.listeners import Listeners
from ui.context import Context
from ui.options import results as records
from ui.pairs.share import Share
from ui.rewards import faces as rewards

LEAVES = 14


def summary(context: Context, deal: Deal, earned: Earned) -> list[str]:
    """What a screen reader is told of a result, besides the win line."""
    text = context.text
    return [
        text("result_time", time=minutes_and_seconds(deal.seconds)),
        *(text(f"record_{measure}") for measure in earned.records),
        "" if deal.is_versus else text("stars", count=stars(deal.game.moves, deal.game.pairs)),
        *(ticket.message for ticket in earned.prizes),
    ]


class Result:
    def __init__(self, context: Context, win_line: Element, listeners: Listeners) -> None:
        self._context, self._text = context, context.text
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
        deal, first = session.deal, session.first_result()
        if is_new:
            if first:
                self._share = Share(self._context, first)
            elif deal.mode == "daily" and deal.game.won:
                self._share = Share(self._context, deal, is_replay=True)
            parts = self._parts(session) if deal.game.won else [self._share.brief] if first else []
            self._details.replaceChildren(*parts)
            self.is_drawn = deal.game.won
        if deal.game.won:
            self._draw_tickets(session)
        if deal.is_versus:
            names = self._context.player.options.names
            self._tally.textContent = records.tally(
                self._context, deal.category, deal.game.pairs, names
            )

    def _draw_tickets(self, session: Session) -> None:
        """As the wallet has them now, since one may have been used, or won in another tab."""
        earned, wallet = session.earned, self._context.player.ledger.wallet
        ids = [ticket.id for ticket in earned.prizes] if earned else [session.deal.id]
        by_id = {ticket.id: ticket for ticket in wallet.tickets(now().day)}
        held = [by_id[id] for id in ids if id in by_id]
        if held != self._held:
            self._held = held
            self._tickets.replaceChildren(*(rewards.ticket_face(self._context, t) for t in held))

    def _parts(self, session: Session) -> list[Element]:
        context, text, deal, earned = self._context, self._text, session.deal, session.earned
        game = deal.game
        parts = [self._tickets]
        if earned and earned.missed:
            parts.append(rewards.near_miss(context, earned.missed, game.pairs))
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
            is_full = any(ticket.kind == "stamps" for ticket in earned.prizes)
            parts += rewards.stamp_card(context, is_full)
            if earned.prizes or context.shop["stamps"]:
                parts += rewards.frame_warning(context)
            leaves = (make("i") for _ in range(LEAVES))
            parts.append(make("div", "tm-leaves", *leaves, aria_hidden="true"))
        parts.append(button(text("play_again"), "new_game", "tm-primary"))
        if deal.mode == "daily":
            parts.append(self._share.element)
        listed = {tea["id"] for tea in context.shop["decks"].get("teas", [])}
        if teas := [self._tea(tea) for tea in deal.found if tea["id"] in listed]:
            count, total = context.player.ledger.discovered
            parts += [aside(text("teas_found")), make("ul", "tm-teas", *teas)]
            parts.append(aside(text("discovered", count=count, total=total)))
        return parts

    def _tea(self, tea: Tea) -> Element:
        tile = link("", tea["link"]) if "link" in tea else make("span")
        if "picture" in tea:
            tile.append(self._context.host.pictures.image(tea["picture"]))
        tile.append(tea["name"])
        return make("li", "", tile, dir="auto")
