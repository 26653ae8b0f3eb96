"""The shop's colours, in light and dark, and the CSS that carries them."""

from collections.abc import Iterator
from dataclasses import dataclass

READABLE = 4.5  # WCAG AA, for body text
TARGET_CONTRAST = 6
WHITE, BLACK = "#ffffff", "#000000"
# These variables switch styles that differ by more than the palette, such as the logo's.
SCHEME_VARIABLES = {
    # Without "only", Chromium's forced dark mode would blacken the pictures.
    "light": {"scheme": "only light", "lightness": "100%", "if-light": "block", "if-dark": "none"},
    "dark": {"scheme": "dark", "lightness": "0%", "if-light": "none", "if-dark": "block"},
}


@dataclass(frozen=True)
class Palette:
    background: str
    text: str
    accent: str


@dataclass(frozen=True)
class Colours:
    light: Palette
    dark: Palette
    back: str


LIGHT = Palette(background="#f6efe1", text="#33291f", accent="#2f5d4a")
DARK = Palette(background="#1c1b18", text="#ede4d1", accent="#a3c9a8")


def _channels(colour: str) -> list[float]:
    return [channel / 255 for channel in bytes.fromhex(colour[1:])]


def _luminance(colour: str) -> float:
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in _channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def is_invisible_on(foreground: str | None, background: str) -> bool:
    """Whether a logo in that colour could hardly be seen."""
    return foreground is not None and contrast(foreground, background) < 1.5


def text_colour_on(background: str) -> str:
    return max(WHITE, BLACK, key=lambda foreground: contrast(foreground, background))


def readable(colour: str, background: str) -> str:
    """The colour, moved toward white or black until it can be read on the background."""
    for percent in range(0, 101, 5):
        pairs = zip(_channels(colour), _channels(text_colour_on(background)), strict=True)
        mixed = (
            "#"
            + bytes(
                round(2.55 * (c * (100 - percent) + foreground * percent))
                for c, foreground in pairs
            ).hex()
        )
        if contrast(mixed, background) >= TARGET_CONTRAST:
            break
    return mixed


def choose_colours(chosen: dict[str, str], back: str | None) -> Colours:
    """Keeps the colours that the shop chose, and derives readable ones for the others."""

    def palette(prefix: str, default: Palette) -> Palette:
        background = chosen.get(f"{prefix}background", default.background)
        text = readable(default.text, background)
        accent = readable(chosen.get("accent", default.accent), background)
        return Palette(
            background, chosen.get(f"{prefix}text", text), chosen.get(f"{prefix}accent", accent)
        )

    return Colours(
        palette("", LIGHT), palette("dark_", DARK), back or chosen.get("accent", LIGHT.accent)
    )


def _hard_to_read(colours: Colours) -> Iterator[tuple[str, str, str]]:
    """Yields each key whose colour is hard to read, with the colour and its background."""
    for prefix, palette in (("", colours.light), ("dark_", colours.dark)):
        for key, colour in (("text", palette.text), ("accent", palette.accent)):
            if contrast(colour, palette.background) < READABLE:
                yield prefix + key, colour, palette.background


def readable_colours(colours: Colours) -> dict[str, str]:
    """A colour to use instead, by each key whose colour is hard to read."""
    return {key: readable(colour, background) for key, colour, background in _hard_to_read(colours)}


def poor_contrasts(colours: Colours) -> Iterator[tuple[str, str]]:
    """Yields each key whose colour is hard to read, with a warning."""
    for key, colour, background in _hard_to_read(colours):
        ratio = contrast(colour, background)
        problem = f"{colour} on {background} has poor contrast ({ratio:.1f} to 1)."
        yield key, f'{problem} Aim for {READABLE}, as with "{readable(colour, background)}".'


def theme_css(colours: Colours, back_picture: str | None, selector: str) -> str:
    """The CSS variables for `selector`. `data-scheme` on that element overrules the device."""

    def variables(palette: Palette, scheme: str) -> str:
        values = (
            vars(palette) | {"on-accent": text_colour_on(palette.accent)} | SCHEME_VARIABLES[scheme]
        )
        return "".join(f"--tm-{name}:{value};" for name, value in values.items())

    back = f"--tm-back:{colours.back};"
    if back_picture:
        back += f'--tm-back-picture:url("{back_picture}");--tm-back-size:cover;'
    dark = variables(colours.dark, "dark")
    return (
        f"{selector}{{{variables(colours.light, 'light')}{back}}}"
        f"@media(prefers-color-scheme:dark){{{selector}:not([data-scheme=light]){{{dark}}}}}"
        f"{selector}[data-scheme=dark]{{{dark}}}"
    )
