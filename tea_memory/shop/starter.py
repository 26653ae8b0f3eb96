"""The shop that a new one begins as."""

from datetime import date, timedelta

from tea_memory import package_data
from tea_memory.toml.document import Document

_TEXT = package_data.text("shop/starter.toml")


def editor_folder(secret: str) -> str:
    """It shares no digit with the shop's id, which is public."""
    return f"edit-{secret[8:]}"


def with_teas(secret: str, today: date) -> Document:
    """`secret` is 32 random hex digits."""
    until = today + timedelta(days=30)
    blanks = {"{id}": secret[:8], "{editor}": editor_folder(secret), "{until}": until.isoformat()}
    text = _TEXT
    for blank, value in blanks.items():
        text = text.replace(blank, value)
    return Document(text)


def without_teas(secret: str, today: date) -> Document:
    return Document(with_teas(secret, today).text.partition("\n# Your teas")[0])


SAMPLES = Document(_TEXT).listed("tea")
PICTURES = {tea["picture"]: package_data.FILES[f"example/{tea['picture']}"] for tea in SAMPLES}
