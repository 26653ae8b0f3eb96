"""Which boards a shop's decks can fill, and whether it offers today's puzzle."""

from editor.model.shop import edits
from editor.model.shop.read_config import config_of
from game.setup import sizes
from tea_memory.shop.built_shop import BuiltShop
from tea_memory.site.source import ShopSource


def boards_too_large(shop: BuiltShop, key: str) -> set[str]:
    """The choices to leave out of `sizes`, or of a board that is dealt from the first deck."""
    decks = [len(deck) for deck in shop.page["decks"].values()]
    cards = max(decks) if key == "sizes" else decks[0]
    too_large = {name for name, pairs in sizes.SIZES.items() if pairs > cards}
    return too_large if key == "size" else too_large - {"easy"}  # Easy shrinks to a small deck.


def with_daily_puzzle(source: ShopSource, is_on: bool) -> ShopSource:
    others = [mode for mode in config_of(source).modes if mode != "daily"] or ["solo"]
    return edits.with_values(source, {("modes",): [*others, "daily"] if is_on else others})
