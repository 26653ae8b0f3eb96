"""Keeps till codes out of the texts that anyone can read."""

import re
from functools import lru_cache


def without_codes(text: str, codes: list[str]) -> str:
    return _any_of(tuple(codes)).sub("…", text) if any(codes) else text


@lru_cache(maxsize=32)
def _any_of(codes: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = sorted(filter(None, codes), key=len, reverse=True)
    return re.compile(
        rf"(?i)(?<![a-z0-9_])({'|'.join(map(re.escape, longest_first))})(?![a-z0-9_])"
    )
