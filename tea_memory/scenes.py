"""For the preview: each result screen, as the storage of a player who is one flip from it."""

from collections.abc import Iterator
from random import Random
from typing import Any

from tea_memory import promotion
from tea_memory.rules import days, deal, offers, options, page, player, saves, stars


def scenes(shop: page.Shop, today: str) -> Iterator[dict[str, Any]]:
    if "pairs" not in shop["games"]:
        return
    pairs, rewards = shop["pairs"], shop["rewards"]
    usual = stars.most_moves(3, pairs) or pairs
    limits = [offers.move_limit(offer, pairs) for offer in rewards]
    for index, (offer, limit) in enumerate(zip(rewards, limits, strict=True)):
        day = promotion.day_to_win(shop, index, today)
        if day and (limit or pairs) >= pairs:
            moves = limit or max([usual, *(each + 2 for each in limits[:index] if each)])
            won = {each["id"]: [day] for each in rewards[:index] if each["id"] != offer["id"]}
            yield _scene(shop, f"Reward {index + 1}", day, moves, {"won": won})
    if limited := [index for index, limit in enumerate(limits) if limit]:
        day = promotion.day_to_win(shop, limited[-1], today) or today
        yield _scene(shop, "A near miss", day, max(pairs, *filter(None, limits)) + 1, {})
    if stamps := shop["stamps"]:
        card = [days.days_later(today, back) for back in range(1 - stamps["days"], 0)]
        yield _scene(shop, "A full stamp card", today, usual, {"stamps": card})
    if not rewards and not stamps:
        yield _scene(shop, "A win", today, usual, {})


def _scene(
    shop: page.Shop, title: str, day: str, moves: int, records: dict[str, Any]
) -> dict[str, Any]:
    request = options.Request()
    someone = player.Player(shop, request, {}, "/", True, day)
    someone.preferences.choose("mode", min(shop["modes"], key=options.MODES.index))
    dealt = deal.deal(someone.options, someone.menu, request, day, Random(0))
    game = dealt.game
    order = sorted(range(len(game.layout)), key=game.layout.__getitem__)
    misses = moves - game.pairs
    if dealt.is_versus:  # An odd miss would hand the game to the opponent.
        misses += misses % 2 * (1 if title == "A near miss" else -1)
    for position in [order[0], order[-1]] * misses + order[:-1]:
        game.flip(position)
        game.flip_back()
    dealt.milliseconds = 3000 * moves
    saved = {f"game:{dealt.mode}": {"game": saves.dump(dealt, someone.menu)}}
    for key, data in (records | saved).items():
        someone.records.put(key, data)
    return {"title": title, "day": day, "stored": someone.records.changes, "last": order[-1]}
