"""The type that each screen returns."""

from collections.abc import Sequence
from typing import NamedTuple

from ui.browser.dom import Element


class Screen(NamedTuple):
    title: str
    parts: Sequence[Element]
    lead: str = ""
