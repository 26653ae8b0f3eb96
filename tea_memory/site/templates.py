"""Fills in the {{names}} of a page."""

import re


def fill(template: str, values: dict[str, str]) -> str:
    """Replaces each {{name}} with its value, which must already be HTML."""
    return re.sub(r"\{\{(\w+)\}\}", lambda match: values[match[1]], template)
