"""Fill in the {{names}} of a page."""

import re


def fill(template: str, values: dict[str, str]) -> str:
    """The values are HTML already."""
    return re.sub(r"\{\{(\w+)\}\}", lambda match: values[match[1]], template)
