"""Reads the saved game and the finished puzzle of format 1."""

from ..days import read_day
from ..pairs import saves
from ..progress.daily import SEVERAL_ATTEMPTS, DailyPuzzle
from ..setup.allowed_options import AllowedOptions
from ..storage.parsers import as_dict, as_text, as_texts
from ..storage.records import Records


def upgrade_game(old: Records, own: Records, allowed: AllowedOptions) -> None:
    """Copies the one game that all modes shared. Undo brings back a game that it displaces."""
    game = old.read("game", as_dict)
    layout = as_texts(game.get("layout"))
    names = list(dict.fromkeys(layout))
    ids = {tea["name"]: tea["id"] for tea in allowed.decks.get(as_text(game.get("deck")) or "", [])}
    cards: list[int] = []
    for name in layout:
        card = names.index(name)
        # The second cards of all pairs are numbered after the first.
        cards.append(card + len(names) if card in cards else card)
    saved = game | {
        "id": f"{game.get('day')} {cards}",
        "teas": [[ids.get(name, name), name] for name in names],
        "layout": cards,
        "miss_showing": False,
    }
    if deal := saves.load(saved, allowed):
        key = f"game:{deal.mode}"
        own.put(key, {"game": saved, "previous": own.read(key, as_dict).get("game")})
        own.put("resume", deal.mode.value)
        DailyPuzzle(own, allowed).record_seen(deal)


def upgrade_finished_puzzle(old: Records, own: Records) -> None:
    if day := old.read("daily", read_day):
        own.put("attempts", own.read("attempts", as_dict) | {str(day): SEVERAL_ATTEMPTS})
