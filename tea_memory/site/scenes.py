"""For the preview: each result screen, as the storage of a player who is one flip from it."""

from collections.abc import Iterator
from datetime import date
from random import Random
from typing import Any

from tea_memory.config.dates import in_words
from tea_memory.config.promotion import day_to_win
from tea_memory.rules import choices, days, deal, journal, options, page, player, promotion, stars


def scenes(shop: page.Shop, today: date) -> Iterator[dict[str, Any]]:
    def dated(title: str, day: date) -> str:
        return title if day == today else f"{title}, on {in_words(day)}"

    if "pairs" not in shop["games"]:
        return
    pairs, listed = shop["pairs"], promotion.Promotion(shop)
    usual = stars.most_moves(3, pairs) or pairs
    limits = [offer.move_limit(pairs) for offer in listed.rewards]
    for index, limit in enumerate(limits):
        day = day_to_win(listed, index, today)
        if day and (limit or pairs) >= pairs:
            moves = limit or max([usual, *(each + 2 for each in limits[:index] if each)])
            # The offers above it are out of the way once they have been won.
            above = (offer.key._replace(wording=None) for offer in listed.rewards[:index])
            won = frozenset(journal.Won("scene", day, key, day) for key in above)
            yield _scene(
                shop, dated(f"Reward {index + 1}", day), day, moves, journal.Journal(won=won)
            )
    if limited := [index for index, limit in enumerate(limits) if limit]:
        day = day_to_win(listed, limited[-1], today) or today
        moves = max(pairs, *filter(None, limits)) + 1
        yield _scene(shop, dated("A near miss", day), day, moves, journal.Journal(), at_least=True)
    if listed.card and listed.card.stamps:
        card = frozenset(days.days_later(today, -back) for back in range(1, listed.card.stamps))
        yield _scene(shop, "A full stamp card", today, usual, journal.Journal(stamped=card))
    if not listed.offers:
        yield _scene(shop, "A win", today, usual, journal.Journal())


def _scene(
    shop: page.Shop, title: str, day: date, moves: int, had: journal.Journal, at_least: bool = False
) -> dict[str, Any]:
    """The game takes `moves`, or if that cannot be, one fewer, or with `at_least` one more."""
    request = options.Request()
    someone = player.Player(shop, request, {}, "/", True, day)
    someone.wallet.add(had)
    someone.preferences.choose("mode", next(m for m in choices.Mode if m in shop["modes"]))
    dealt = deal.deal(someone.options, someone.menu, request, day, Random(0))
    game = dealt.game
    order = sorted(range(len(game.layout)), key=game.layout.__getitem__)
    misses = moves - game.pairs
    if dealt.is_versus and misses % 2:  # An odd miss would hand the game to the opponent.
        misses += 1 if at_least else -1
    for position in [order[0], order[-1]] * misses + order[:-1]:
        game.flip(position)
        game.flip_back()
    dealt.milliseconds = 3000 * moves
    someone.slots.save(dealt, None)
    return {"title": title, "day": str(day), "stored": someone.records.changes, "last": order[-1]}
