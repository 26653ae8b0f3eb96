"""The shop's colours, in light and dark, and the CSS that carries them."""

from dataclasses import dataclass

READABLE = 4.5  # WCAG AA, for body text
WHITE, BLACK = "#ffffff", "#000000"


@dataclass(frozen=True)
class Palette:
    background: str
    text: str
    accent: str


@dataclass(frozen=True)
class Colours:
    light: Palette = Palette(background="#f6efe1", text="#33291f", accent="#2f5d4a")
    dark: Palette = Palette(background="#1c1b18", text="#ede4d1", accent="#a3c9a8")
    back: str = "#2f5d4a"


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


def ink_on(background: str) -> str:
    return max(WHITE, BLACK, key=lambda ink: contrast(ink, background))


def theme_css(colours: Colours, back_picture: str | None) -> str:
    def variables(palette: Palette) -> str:
        values = vars(palette) | {"on-accent": ink_on(palette.accent)}
        return "".join(f"--tm-{name}:{value};" for name, value in values.items())

    # Set on the root only for the game's own page, never for a host's.
    where = ".tea-memory,html:has(#tea-memory-page)"
    back = f"--tm-back:{colours.back};"
    if back_picture:
        back += f'--tm-back-picture:url("{back_picture}") center/cover;'
    return (
        f"{where}{{{variables(colours.light)}{back}}}"
        f"@media(prefers-color-scheme:dark){{{where}{{{variables(colours.dark)}}}}}"
    )
