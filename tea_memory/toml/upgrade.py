"""Reads and edits a shop file of an old format as a present one. No other code knows those."""

import re
from typing import Any

REMOVED_TEXTS = ("backup_hint", "frame_forgets")


def upgrade_data(data: dict[str, Any]) -> None:
    if isinstance(single := data.get("reward"), dict):  # Format 1 had one [reward].
        data["reward"] = [single] if single else []
    if isinstance(texts := data.get("text"), dict):
        for table in (texts, *(each for each in texts.values() if isinstance(each, dict))):
            for key in REMOVED_TEXTS:
                table.pop(key, None)


def upgrade_reward_section(text: str, has_rewards: bool) -> str:
    """Turns [reward] into [[reward]] before an edit. An empty one stands for none."""
    return re.sub(r"(?m)^\s*\[ *reward *\]", "[[reward]]", text) if has_rewards else ""
