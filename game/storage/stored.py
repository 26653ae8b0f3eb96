"""Checks for values read back from storage, which may be anything."""

from typing import Any, TypeGuard


def is_count(value: object) -> TypeGuard[int]:
    return type(value) is int and 0 <= value < 10**12


def as_dict(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
