"""Make the game's bundled styles proof against the theme of the page that it is mounted on."""

import re

# As strong as three ids, so that it beats a theme's `#content .entry button`.
ROOT = ".tea-memory:not(#_#_#_)"


def harden(css: str) -> str:
    """Also measures `rem` by `--rem`, since a theme may shrink the root. See board.css."""

    def measure(match: re.Match[str]) -> str:
        return match["query"] or f"calc({match['number']}*var(--rem))"

    css = re.sub(r"(?P<query>@(?:media|container)[^{]*)|(?P<number>-?[\d.]+)rem\b", measure, css)
    return re.sub(r"\.tea-memory(?![\w-])", ROOT, css)
