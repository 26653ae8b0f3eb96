"""Turns a session's events into sentences for a screen reader, a chime, and host events."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.pairs.table import Hidden, Matched, Missed, Shown
from game.play.session import DealFailed, Event, Finished, GameShown, Session
from game.setup.page_data import Tea
from game.setup.texts import Texts, begins_with_name
from ui.browser.clock import now
from ui.browser.request import as_javascript_error
from ui.pairs.result import result_sentences
from ui.pairs.scoreboard import Scoreboard
from ui.rewards.tickets import ticket_event_detail


class Feedback(NamedTuple):
    sentences: list[str]
    chime: str | None
    pairs_in_a_row: int  # 0 unless the player has just found a pair
    host_events: list[tuple[str, dict[str, Any]]]  # each event's name and detail


def pair_name(text: Texts, tea: Tea) -> str:
    partner = tea.get("partner")
    return text("partners", name=tea["name"], partner=partner["name"]) if partner else tea["name"]


def tasting_note(text: Texts, tea: Tea) -> str:
    name, note = pair_name(text, tea), tea.get("note")
    if not note:
        return name
    return note if begins_with_name(note, name) else text("tasting_note", name=name, note=note)


def feedback_for(
    text: Texts, session: Session, scoreboard: Scoreboard, events: Sequence[Event]
) -> Feedback:
    deal, game = session.deal, session.deal.game
    sentences: list[str] = []
    host_events: list[tuple[str, dict[str, Any]]] = []
    chime, in_a_row = None, 0
    for event in events:
        if isinstance(event, Shown | Missed | Matched):
            name = deal.cards[event.position].face["name"]
            chime, sentences = "flip", [text("revealed", number=event.position + 1, name=name)]
        match event:
            case Shown(starts_the_game=True):
                host_events.append(("start", {"mode": deal.mode.value, "pairs": game.pairs}))
            case Missed():
                chime = "miss"
                sentences += [
                    text("miss"),
                    text("continue_hint") if session.waits_for_player else "",
                ]
            case Matched(position):
                chime, tea = "match", deal.cards[position].pair
                in_a_row = 0 if session.table.computer_to_play else deal.pairs_in_a_row
                pair_sentence = f"{pair_name(text, tea)}." if "partner" in tea else ""
                found = text("match", count=game.pairs_found, total=game.pairs)
                sentences += [pair_sentence, found, scoreboard.score(), tea.get("note", "")]
            case Hidden() | GameShown("opened"):
                # The new announcement also takes the cards' names out of the page.
                sentences = [scoreboard.turn()]
            case GameShown("dealt"):
                hint = text("undo_hint") if session.can_undo else ""
                sentences = [text("dealt", count=game.pairs), scoreboard.turn(), hint]
            case GameShown("undone"):
                sentences = [text("undone"), scoreboard.turn()]
            case DealFailed(cause):
                sentences = [text("deal_failed")]
                host_events.append(("error", {"message": as_javascript_error(cause).message}))
            case Finished(earned):
                prizes = session.prizes(now())
                sentences += result_sentences(text, deal, earned, prizes)
                if deal.is_a_win:
                    chime = "full_card" if any(each.is_card for each in prizes) else "win"
                    score = {"moves": game.moves, "seconds": deal.seconds, "pairs": game.pairs}
                    host_events.append(("win", {"mode": deal.mode.value, **score}))
                host_events += [("reward", ticket_event_detail(ticket)) for ticket in prizes]
    return Feedback(sentences, chime, in_a_row, host_events)
