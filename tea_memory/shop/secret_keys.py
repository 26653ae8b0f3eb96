"""Writes a shop's id and its secret names. The caller supplies the randomness."""

import hashlib

from tea_memory.problems import Place
from tea_memory.toml.document import Document

SHORTEST_SECRET_FOLDER = 16  # characters
COUNTER_KEYS = ("counter_key", "prize_key")


def derived(secret: str, purpose: str) -> str:
    """Returns 32 hex digits, from which neither `secret` nor another purpose's can be told."""
    return hashlib.sha256(f"{purpose} {secret}".encode()).hexdigest()[:32]


def is_guessable(editor_folder: str) -> bool:
    return len(editor_folder) < SHORTEST_SECRET_FOLDER


def with_counter_keys(document: Document, secret: str) -> Document:
    missing = [key for key in COUNTER_KEYS if not document.get((key,))]
    keys: dict[Place, object] = {(key,): derived(secret, key) for key in missing}
    return document.with_values(keys) if keys else document


def with_shop_id(document: Document, secret: str) -> Document:
    if document.get(("id",)):
        return document
    return document.with_values({("id",): derived(secret, "id")[:8], ("had_no_id",): True})
