"""Checks for values read back from storage, which may be anything."""

import re
from typing import TypeGuard


def is_count(value: object) -> TypeGuard[int]:
    return type(value) is int and 0 <= value < 10**12


def is_day(value: object) -> TypeGuard[str]:
    pattern = r"[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])"
    return isinstance(value, str) and re.fullmatch(pattern, value) is not None
