"""Compares texts by what a reader can see of them."""

import re
import unicodedata
from functools import lru_cache

# These are the fillers, joiners and variation selectors that are not format characters.
INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)


def without_invisible(text: str) -> str:
    return INVISIBLE.sub("", "".join(c for c in text if unicodedata.category(c) != "Cf"))


@lru_cache(maxsize=4096)
def visible_form(name: str) -> str:
    """A form of `name` that is equal for names that differ only by what cannot be seen."""
    # A raised or circled digit is seen to differ, though Unicode takes it for the plain one.
    forms = (
        c
        if re.match("<(su|circle|fraction)", unicodedata.decomposition(c))
        else unicodedata.normalize("NFKC", c)
        for c in without_invisible(name)
    )
    return " ".join(unicodedata.normalize("NFC", "".join(forms)).split())
