"""The `tea-memory` command. Runs on the shop's computer, never in the page."""

from pathlib import Path

PREPARED = Path(__file__).parent / "prepared"
