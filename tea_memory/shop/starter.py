"""The starter shop, which `init`, an import or the editor begins a new shop with."""

from datetime import date, timedelta

from tea_memory import package_data
from tea_memory.shop.secret_keys import COUNTER_KEYS, derived
from tea_memory.toml.document import Document

LINK_TAGS = "utm_source=game&utm_campaign=tea-game"
_TEXT = package_data.text("shop/starter.toml")


def editor_folder(secret: str) -> str:
    """The editor's folder name. It uses no digit of `secret` that the shop's public id does."""
    return f"edit-{secret[8:]}"


def with_teas(secret: str, today: date) -> Document:
    """The starter shop with its sample teas. `secret` is 32 random hex digits."""
    until = today + timedelta(days=30)
    placeholders = {
        "{id}": secret[:8],
        "{editor}": editor_folder(secret),
        **{f"{{{key}}}": derived(secret, key) for key in COUNTER_KEYS},
        "{until}": until.isoformat(),
        "{tags}": LINK_TAGS,
    }
    text = _TEXT
    for placeholder, value in placeholders.items():
        text = text.replace(placeholder, value)
    return Document(text)


def without_teas(secret: str, today: date) -> Document:
    return Document(with_teas(secret, today).text.partition("\n# Your teas")[0])


SAMPLES = Document(_TEXT).listed("tea")
PICTURES = {tea["picture"]: package_data.FILES[f"example/{tea['picture']}"] for tea in SAMPLES}
