"""Makes the preview's result screens, each as the storage of a player one flip from it."""

from collections.abc import Iterator
from datetime import date
from random import Random
from typing import Any, NamedTuple

from game import days, stars
from game.pairs import deal
from game.play.player import Player
from game.rewards import journal
from game.rewards.offers import Offer, Where
from game.rewards.promotion import Promotion
from game.setup import choices
from game.setup.host_request import HostRequest
from game.setup.page_data import PageData
from game.storage.records import ADDRESS, Records
from tea_memory.schema.dates import in_words
from tea_memory.shop.built_shop import BuiltShop
from tea_memory.shop.offers.winnable import day_to_win


class Scene(NamedTuple):
    title: str
    day: date
    moves: int  # If this many is impossible, one fewer is used, or with `at_least` one more.
    history: journal.Journal
    at_least: bool = False
    seconds: int | None = None


def scenes(shop: BuiltShop, today: date) -> Iterator[Scene]:
    def dated(title: str, day: date) -> str:
        return title if day == today else f"{title}, on {in_words(day)}"

    if "pairs" not in shop.page["games"]:
        return
    pairs, promotion = shop.page["pairs"], shop.promotion
    usual = stars.most_moves(3, pairs) or pairs
    limits = [
        offer.move_limit(pairs) if offer.is_offered(Where.ONLINE) else None
        for offer in promotion.rewards
    ]
    for index, limit in enumerate(limits):
        offer = promotion.rewards[index]
        day = day_to_win(promotion, offer, today)
        if offer.campaign and offer.only_day and day != max(today, _first_door(shop, offer)):
            continue  # Choose another day in the preview for another door.
        if day and (limit or pairs) >= pairs:
            moves = limit or max([usual, *(each + 2 for each in limits[:index] if each)])
            # The rewards above this one are marked as won, so that they do not take the win.
            won = frozenset(
                journal.WinEntry(above.id, day, above.id, "not shown", day)
                for above in promotion.rewards[:index]
                if above.is_active_on(day)
            )
            yield Scene(
                dated(_title(promotion, index), day),
                day,
                moves,
                journal.Journal(won=won),
                seconds=_seconds_for(promotion, index),
            )
    if limited := [index for index, limit in enumerate(limits) if limit]:
        day = day_to_win(promotion, promotion.rewards[limited[-1]], today) or today
        moves = max(pairs, *filter(None, limits)) + 1
        yield Scene(dated("A near miss", day), day, moves, journal.Journal(), at_least=True)
    if promotion.card and promotion.card.stamps:
        card = frozenset(days.days_later(today, -back) for back in range(1, promotion.card.stamps))
        yield Scene("A full stamp card", today, usual, journal.Journal(stamped=card))
    if not promotion.offers_here:
        yield Scene("A win", today, usual, journal.Journal())


def _first_door(shop: BuiltShop, offer: Offer) -> date:
    return min(each.start or date.max for each in shop.offers if each.campaign == offer.campaign)


def _title(promotion: Promotion, index: int) -> str:
    prizes = [offer.teaser for offer in promotion.rewards]
    equal_above = prizes[:index].count(prizes[index])
    is_told_by_its_day = promotion.rewards[index].only_day
    if equal_above and not is_told_by_its_day:
        return f"“{prizes[index]}” ({equal_above + 1})"
    return f"“{prizes[index]}”"


def _seconds_for(promotion: Promotion, index: int) -> int | None:
    """A time that wins that reward, and is too slow for any quicker reward above it."""
    own = promotion.rewards[index].within_seconds
    if own:
        return own - 2
    above = [offer.within_seconds for offer in promotion.rewards[:index] if offer.within_seconds]
    return max(above) + 1 if above else None


def scene_state(shop: PageData, scene: Scene) -> dict[str, Any]:
    title, day, moves, history, at_least, seconds = scene
    request = HostRequest()
    player = Player(shop, request, Records({}, shop["id"] or ADDRESS), True, day)
    player.wallet.add(history)
    player.preferences.choose("mode", next(m for m in choices.Mode if m in shop["modes"]))
    dealt = deal.deal(player.options, player.allowed, request, day, Random(0))
    game = dealt.game
    order = sorted(range(len(game.layout)), key=game.layout.__getitem__)
    misses = moves - game.pairs
    if dealt.is_versus and misses % 2:  # An odd miss would hand the game to the opponent.
        misses += 1 if at_least else -1
    for position in [order[0], order[-1]] * misses + order[:-1]:
        game.flip(position)
        game.flip_back()
    dealt.milliseconds = 1000 * (seconds or 3 * moves)
    player.saved_games.save(dealt, None)
    return {"title": title, "day": str(day), "stored": player.records.changes, "last": order[-1]}
