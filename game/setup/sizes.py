"""Board sizes, and the shapes that they are laid out in."""

from collections.abc import Collection
from math import ceil, isqrt

EASY = 6
MOST_STACKED_PAIRS = 18  # Laying out every card of a larger board again would delay the win.
# Pairs by the names that a shop file may use. Medium is the 4x4 board.
SIZES = {
    "2x2": 2,
    "easy": EASY,
    "medium": 8,
    "4x4": 8,
    "hard": 10,
    "6x6": 18,
    "8x8": 32,
    "10x10": 50,
    "12x12": 72,
}


def sizes_for(faces: int, offered: Collection[int] = SIZES.values()) -> list[int]:
    """Returns the sizes, in pairs, that a deck can fill. A deck below Easy is a size itself."""
    easy = min(faces, EASY)
    sizes = {easy if pairs == EASY else pairs for pairs in offered}
    return sorted(pairs for pairs in sizes if pairs <= faces) or [easy]


def shape(cards: int) -> dict[str, int]:
    """Returns a board's number of cards, and its columns in a tall space and in a wide one."""
    side = isqrt(cards)
    tall = next((n for n in (side, side - 1) if n > 1 and cards % n == 0), max(side, 2))
    wide = ceil(cards / tall) if cards > 2 else 2
    return {"cards": cards, "tall": tall, "wide": wide}


def won_board_columns(pairs: int) -> int:
    """A won board stacks each pair, and lays the stacks out in a block that is wide, not tall."""
    rows = max(1, isqrt(2 * pairs // 3))
    return ceil(pairs / rows)


def fixed_shape(cards: int, columns: int) -> tuple[dict[str, int], str]:
    """Returns the shape of a board first seen in `columns`, and the space where it is turned.

    In that space its rows become its columns, so that neighbours stay neighbours. A square board,
    or one that was squeezed into fewer columns, keeps them in every space.
    """
    board = shape(cards)
    turned = {board["tall"]: "wide", board["wide"]: "tall"}
    if len(turned) == 2 and columns in turned:
        return board, turned[columns]
    return board | {"tall": columns, "wide": columns}, ""


def text_width(words: str) -> int:
    """Returns a width in Latin letters. East Asian scripts and emoji are twice as wide."""
    wide = ("\u1100", "\u1160"), ("\u2e80", "\ud7a4"), ("\uf900", "\ufb00"), ("\uff00", "\uff61")
    return sum(2 if c > "\uffff" or any(a <= c < b for a, b in wide) else 1 for c in words)
