"""A save is the deal and the flips. Loading replays them, so an impossible game cannot load."""

from typing import Any

from ..days import read_day
from ..setup.allowed_options import AllowedOptions
from ..setup.choices import Level, Mode
from ..setup.options import read_name
from ..setup.page_data import Tea
from ..storage.parsers import as_count, as_list, as_texts
from .cards import Card, unshuffled_cards
from .deal import Deal, tea_for_host_card
from .rules import check_names


def dump(deal: Deal) -> dict[str, Any]:
    teas = [card.pair for card in sorted(deal.cards)[: deal.game.pairs]]
    return {
        "id": deal.id,
        "mode": deal.mode.value,
        "level": deal.level.value,
        "deck": deal.deck,
        "day": str(deal.day),
        "begun": deal.begun and str(deal.begun),
        "names": list(deal.names),
        "prizes": deal.prizes,
        "milliseconds": deal.milliseconds,
        "minute": deal.minute,
        "columns": deal.columns,
        "teas": [[tea["id"], tea["name"]] for tea in teas],
        "layout": [card.id for card in deal.cards],
        "flips": list(deal.game.flips),
        "miss_showing": deal.game.locked,
    }


def load(saved: Any, allowed: AllowedOptions) -> Deal | None:
    """Returns the saved deal, or None if it is damaged or the shop has withdrawn its deck."""
    try:
        deal = _replayed(saved, allowed)
    except (LookupError, TypeError, ValueError):
        return None
    # Damage to any of these fields is no reason to lose the game.
    deal.milliseconds = as_count(saved.get("milliseconds"))
    deal.minute = as_count(saved.get("minute"))
    deal.columns = min(as_count(saved.get("columns")), len(deal.cards))
    deal.begun = read_day(saved.get("begun"))
    deal.prizes = as_texts(saved.get("prizes"))
    match as_list(saved.get("names")):
        case [first, second]:
            deal.names = read_name(first), read_name(second)
    return deal


def _replayed(saved: Any, allowed: AllowedOptions) -> Deal:
    deck, day = saved["deck"] or None, read_day(saved["day"])
    cards = _cards(saved["teas"], deck, allowed)
    is_every_card_once = sorted(saved["layout"]) == list(range(len(cards)))
    if not (is_every_card_once and day and isinstance(saved["id"], str)):
        raise ValueError("damaged")
    if not isinstance(saved["flips"], list):
        raise TypeError("damaged")
    laid_out = [cards[number] for number in saved["layout"]]
    deal = Deal(saved["id"], laid_out, Mode(saved["mode"]), Level(saved["level"]), deck, day)
    for position in saved["flips"]:
        deal.game.flip_back()
        if not deal.game.flip(position):
            raise ValueError("impossible")
    if saved["miss_showing"] is not True:
        deal.game.flip_back()
    return deal


def _cards(teas: Any, deck: str | None, allowed: AllowedOptions) -> list[Card]:
    """Finds each saved tea by its id. A withdrawn tea keeps its saved name."""
    saved = [Tea(id=id, name=name) for id, name, *_ in teas]
    check_names([tea["name"] for tea in saved])
    if deck is None:
        return unshuffled_cards([tea_for_host_card(tea["name"], allowed) for tea in saved])
    listed = {tea["id"]: tea for tea in allowed.decks[deck]}
    return unshuffled_cards([listed.get(tea["id"], tea) for tea in saved])
