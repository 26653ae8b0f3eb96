"""Protects the game's bundled styles from the theme of the page that it is mounted on."""

import re

# This selector is as specific as three ids, so it beats a theme's `#content .entry button`.
ROOT = ".tea-memory:not(#_#_#_)"


def strengthen_root(css: str) -> str:
    return re.sub(r"\.tea-memory(?![\w-])", ROOT, css)


def with_own_rem(css: str) -> str:
    """Replaces `rem` by `--rem`, since a theme may shrink the root's font size. See board.css."""

    def measure(match: re.Match[str]) -> str:
        return match["query"] or f"calc({match['number']}*var(--rem))"

    return re.sub(r"(?P<query>@(?:media|container)[^{]*)|(?P<number>-?[\d.]+)rem\b", measure, css)


def hide_from_dark_reader(css: str) -> str:
    """Wraps the rules in a query that always holds, and that Dark Reader takes for print alone.

    The game has its own dark colours, and may not lock Dark Reader out of a host's page.
    """
    registration = r"@property[^}]*}"
    rules = re.sub(registration, "", css)
    return f"{''.join(re.findall(registration, css))}@media print,not print{{{rules}}}"
