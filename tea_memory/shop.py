"""A shop: what makes one site differ from another."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tea_memory.colours import Colours


@dataclass
class Shop:
    name: str
    teas: list[dict[str, str]]
    texts: dict[str, Any]
    pictures: dict[str, str] = field(default_factory=dict)
    colours: Colours = field(default_factory=Colours)
    pairs: int = 6
    lang: str = "en"
    direction: str = "ltr"
    logo: str | None = None
    back_picture: str | None = None
    embed_origins: list[str] | None = None

    def for_page(self) -> dict[str, Any]:
        return {"teas": self.teas, "texts": self.texts}


def read_shop(folder: Path) -> Shop:
    texts = tomllib.loads((Path(__file__).parent / "texts.toml").read_text("utf-8"))
    teas = tomllib.loads((folder / "shop.toml").read_text("utf-8"))["tea"]
    return Shop(texts["title"], teas, texts)
