"""Recognises the keys for Undo and Redo, on any keyboard layout."""

from typing import Literal


def history_action(key: str, code: str, has_shift: bool) -> Literal["undo", "redo"] | None:
    """Reads a key that was pressed with Ctrl or Cmd.

    A layout with no Latin letters, such as Russian, is read by the key's position.
    """
    letter = key.lower() if key.isascii() else code.removeprefix("Key").lower()
    if letter == "z":
        return "redo" if has_shift else "undo"
    return "redo" if letter == "y" else None
