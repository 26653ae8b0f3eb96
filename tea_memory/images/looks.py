"""Draws the campaigns' looks. Each is one motif, from which its card back and banner are made."""

from urllib.parse import quote

from tea_memory.colours import WHITE, Colours, text_colour_on


def _around(path: str, count: int) -> str:
    turns = (f"<path d='{path}' transform='rotate({360 * n // count})'/>" for n in range(count))
    return "".join(turns)


# Each is centred on the origin, is about 22 wide, and takes its colour from around it.
LOOKS = {
    "snow": "<g fill='none' stroke-width='1.3'>"
    + _around("M0 0V-10.5M-2.7-8.8 0-6.2l2.7-2.6M0-3.2l2.8 1.6", 6)
    + "</g>",
    "hearts": "<path d='M0 9.5C-6 5-10 1.2-10-3c0-6.4 8-7.5 10-1.8"
    "C2-10.5 10-9.4 10-3 10 1.2 6 5 0 9.5z'/>",
    "blossom": _around("M0-2.6C-5.6-5.4-4.2-10-1.3-11L0-9.4 1.3-11C4.2-10 5.6-5.4 0-2.6z", 5)
    + "<circle r='1.5'/>",
    "summer": "<circle r='4.8'/><g stroke-width='1.5'>" + _around("M0-7.3v-3.2", 10) + "</g>",
    "autumn": "<g transform='rotate(35)'><path fill-rule='evenodd' d='M0-12c2.6 0 3 2.8 2.2 4.8"
    " 3.6-2.4 5.6 1.4 1.4 4.4 5-1.8 5.6 3.2 0 5 3.4.8.8 4.4-3.6 5.4"
    "-4.4-1-7-4.6-3.6-5.4-5.6-1.8-5-6.8 0-5-4.2-3-2.2-6.8 1.4-4.4C-3-9.2-2.6-12 0-12z"
    "M0-8l-.5 14h1z'/><path d='M0 7v5' stroke-width='1.1'/></g>",
}
# Each is a motif's place, turn and scale.
ON_THE_BACK = (
    (19, 19, -15, 0.62),
    (50, 14, 20, 0.36),
    (81, 19, 15, 0.62),
    (14, 50, -25, 0.36),
    (86, 50, 25, 0.36),
    (19, 81, 15, 0.62),
    (50, 86, -20, 0.36),
    (81, 81, -15, 0.62),
)
ON_THE_BANNER = ((12, 14, -15, 0.9), (42, 38, 20, 0.6), (72, 12, 12, 0.5), (96, 36, -20, 0.8))
CREAM, GOLD, DARK_INK = "#f3e2b8", "#c79a4b", "#33291f"


def _in_ink(ink: str, content: str, opacity: float = 1) -> str:
    style = f"fill='{ink}' stroke='{ink}' stroke-width='0' stroke-linecap='round'"
    return f"<g {style} opacity='{opacity}'>{content}</g>"


def _placed(look: str, places: tuple[tuple[int, int, int, float], ...]) -> str:
    return "".join(
        f"<use href='#{look}' transform='translate({x} {y})rotate({turn})scale({scale})'/>"
        for x, y, turn, scale in places
    )


def definition(look: str) -> str:
    """Returns what an SVG must have for `card_back` and `scattered` to show in it."""
    return f"<defs><g id='{look}'>{LOOKS[look]}</g></defs>"


def card_back(look: str, colours: Colours) -> str:
    """Returns SVG, 100 by 100, to draw over the colour of the backs."""
    ink = CREAM if text_colour_on(colours.back) == WHITE else DARK_INK
    ring = "<circle cx='50' cy='50' r='25' fill='none' stroke-width='1'/>"
    middle = ring + _placed(look, ((50, 50, 0, 1.65),))
    return _in_ink(ink, middle) + _in_ink(ink, _placed(look, ON_THE_BACK), 0.45)


def scattered(look: str, ink: str, opacity: float = 0.12) -> str:
    """Returns SVG, 112 by 50, that repeats faintly behind text."""
    return _in_ink(ink, _placed(look, ON_THE_BANNER), opacity)


def look_css(look: str, colours: Colours, selector: str) -> str:
    """Returns the variables of static/css/looks.css, for `selector` when it has that look."""

    def url(box: str, content: str) -> str:
        svg = f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='{box}'>"
        svg += f"{definition(look)}{content}</svg>"
        escaped = quote(svg, safe=" /=:()'")
        return f'url("data:image/svg+xml,{escaped}")'

    motif = url("-12 -12 24 24", _in_ink("#000", f"<use href='#{look}'/>"))
    pattern = url("0 0 112 50", scattered(look, GOLD, 0.24))
    back = url("0 0 100 100", card_back(look, colours))
    return (
        f"{selector}[data-look={look}]{{--tm-back-picture:{back};--tm-back-size:cover;"
        f"--tm-pattern:{pattern};--tm-motif:{motif}}}"
    )
