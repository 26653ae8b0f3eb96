"""The shop.toml that a new shop begins with."""

import secrets
from datetime import date, timedelta
from pathlib import Path


def with_teas() -> str:
    text = Path(__file__).with_name("starter.toml").read_text("utf-8")
    until = date.today() + timedelta(days=30)
    return text.replace("{id}", secrets.token_hex(4)).replace("{until}", until.isoformat())


def without_teas() -> str:
    return with_teas().partition("\n# Your teas")[0]
