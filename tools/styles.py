"""Protects the game's bundled styles from the theme of the page that it is mounted on."""

import re

# This selector is as specific as three ids, so it beats a theme's `#content .entry button`.
ROOT = ".tea-memory:not(#_#_#_)"


def harden(css: str) -> str:
    """Strengthens the root selector, and replaces `rem` by `--rem`. See board.css.

    A theme may shrink the root's font size.
    """

    def measure(match: re.Match[str]) -> str:
        return match["query"] or f"calc({match['number']}*var(--rem))"

    css = re.sub(r"(?P<query>@(?:media|container)[^{]*)|(?P<number>-?[\d.]+)rem\b", measure, css)
    return re.sub(r"\.tea-memory(?![\w-])", ROOT, css)
