"""Recognises a WooCommerce export in any language. Its values and column order never change."""

import re

TYPE = r"(simple|variable|variation|grouped|external)([, _-].*)?"
VISIBILITY = "visible|catalog|search|hidden"
PICTURE = r"(?s)https?://\S*\.(jpe?g|png|webp|gif|avif|svg)\b.*"


def columns_in(rows: list[list[str]], by_heading: dict[str, list[int]]) -> dict[str, list[int]]:
    """The columns by role. Empty unless the rows are WooCommerce's, with names and a status."""

    def holds(column: int, pattern: str) -> bool:
        filled = [row[column] for row in rows if 0 <= column < len(row) and row[column]]
        matching = [cell for cell in filled if re.fullmatch(pattern, cell.lower())]
        return bool(matching) and len(matching) >= 0.7 * len(filled)

    def first(pattern: str, start: int = 0) -> list[int]:
        width = max(map(len, rows), default=0)
        return [column for column in range(start, width) if holds(column, pattern)][:1]

    kind, visibility = first(TYPE), first(VISIBILITY)
    if not (kind and visibility):
        return {}
    at, by_order = visibility[0], {}
    if at >= 3 and holds(at - 2, "'?-?[012]") and holds(at - 1, "[01]"):
        by_order = {"name": [at - 3], "visible": [at - 2], "note": [at + 1, at + 2]}
        by_order["key"] = [0] if kind == [1] and holds(0, r"\d+") else []
        if pictures := first(PICTURE, at + 1):
            by_order["picture"] = pictures
            by_order["tags"] = list(range(max(at + 3, pictures[0] - 3), pictures[0]))
    found = by_order | by_heading
    if not found.get("name") or not set(found.get("visible", [])) - {at}:
        return {}
    return found | {"kind": kind, "visible": sorted({*found["visible"], at})}
