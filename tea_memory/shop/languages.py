"""The languages that a shop offers."""

from tea_memory.images.pipeline import EXAMPLE
from tea_memory.problems import Problems
from tea_memory.shop.config_reader import ConfigReader
from tea_memory.toml.document import Document


def languages_of(document: Document) -> list[str]:
    """The languages that the shop offers, with its main language first."""
    written = {key: each for key, each in document.data.items() if key in ("lang", "languages")}
    config = ConfigReader(written, EXAMPLE, Problems()).read()
    own = [config.lang] if "lang" in written or not config.languages else []
    return list(dict.fromkeys(own + (config.languages or [])))
