"""Rebuilds a shop's source from a site that any release built without an editor.

The pictures are only as large as on the cards, and the comments are lost.
"""

import json
import re
from collections.abc import Awaitable, Callable
from typing import Any

from editor.model.edits import free_path
from game.pairs import rules
from game.setup import sizes
from tea_memory.colours import choose_colours
from tea_memory.images.fitting import EncodedImage, data_url
from tea_memory.problems import Place, ValidationError
from tea_memory.schema.keys import keys_of
from tea_memory.schema.sections import RewardConfig, ShopConfig, StampsConfig
from tea_memory.texts import catalogue
from tea_memory.toml.document import Document

LOADER = "memory-game.js"
PICTURE = r"data:image/[\w+]+;base64,[\w+/=]+"
PALETTE = r"--tm-background:(#\w+);--tm-text:(#\w+);--tm-accent:(#\w+);"
SIZE_NAMES = {pairs: name for name, pairs in reversed(sizes.SIZES.items())}
AS_ON_THE_PAGE = ("id", "url", "delay", "rotate", "games", "modes")

Page = dict[str, Any]


async def recover(read: Callable[[str], Awaitable[bytes]]) -> tuple[Document, dict[str, bytes]]:
    try:
        first_line = (await read(LOADER)).decode().partition("\n")[0].strip()
        release = json.loads(first_line.removeprefix("const RELEASE=").removesuffix(";"))
        files = release["files"]
        names = [name for name in files if name.startswith("shop.")][:30]
        pages = [json.loads(await read(files[name]["path"])) for name in names]
        index = json.loads(await read(files["pictures.json"]["path"]))
        for key, entry in list(index.items())[: 2 * rules.MAX_NAMES]:
            if isinstance(entry, list):
                data = await read(f"assets/{entry[0]}/picture.bin")
                index[key] = data_url(entry[2].removeprefix("image/"), data)
        site = _Site(release, pages, index, (await read("index.html")).decode())
        return Document.from_bytes(site.document().to_bytes()), site.files
    except (ValidationError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise ValidationError(
            "is not a whole site of this game. Some of its files are missing."
        ) from None


class _Site:
    def __init__(self, release: Page, pages: list[Page], index: Page, html: str) -> None:
        self._release, self._pages, self._index, self._html = release, pages, index, html
        self.files: dict[str, bytes] = {}

    def document(self) -> Document:
        top: dict[Place, object] = {
            (key,): value for key, value in self._top().items() if value is not None
        }
        document = Document("# Recovered from the built site.\n").with_values(top)
        document = document.with_values(self._colours() | self._wording())
        document = document.with_added("reward", *self._rewards())
        if self._pages[0]["stamps"]:
            card = self._offer([page["stamps"] for page in self._pages], StampsConfig)
            document = document.with_values({("stamps", key): each for key, each in card.items()})
        if "signup" in self._pages[0]:
            signup = [page["signup"] for page in self._pages]
            document = document.with_values(
                {("signup", key): self._translated(signup, key) for key in signup[0]}
            )
        decks = (page["decks"].get("teas", []) for page in self._pages)
        return document.with_added("tea", *map(self._tea, zip(*decks, strict=True)))

    def _translated(self, parts: Any, key: str) -> object:
        """Returns a key's value, by language if they differ. `parts` has one per language."""
        words = {page["lang"]: part.get(key) for page, part in zip(self._pages, parts, strict=True)}
        return words if len(set(words.values())) > 1 else parts[0].get(key) or None

    def _file(self, name: str, url: str | None) -> str | None:
        if not url:
            return None
        path = free_path(name, EncodedImage(url).suffix, self.files)
        self.files[path] = EncodedImage(url).data
        return path

    def _top(self) -> dict[str, object]:
        page, styles = self._pages[0], self._release["styles"]
        header = self._html.partition("<header")[2].partition("</header>")[0]
        logo = _found(rf'<img src="({PICTURE})"', header)
        dark = _found(rf'(?:srcset="|><img src="(?=[^>]*tm-dark-logo))({PICTURE})', header)
        back = self._file("card back", _found(rf'--tm-back-picture:url\("({PICTURE})', styles))
        pattern = _found(r"--tm-back:(#\w+)", styles)
        least = page.get("earning_pairs", 0)
        boards = [SIZE_NAMES[pairs] for pairs in page.get("sizes", SIZE_NAMES)]
        values = {
            "name": self._translated(self._pages, "name"),
            **{key: page.get(key) or None for key in AS_ON_THE_PAGE},
            "logo": self._file("logo", logo),
            "dark_logo": self._file("dark logo", dark),
            "show_name": "tm-unseen" not in header,
            "card_back": back
            or (None if pattern == re.findall(PALETTE, styles)[0][2] else pattern),
            "theme": self._release.get("scheme"),
            "size": SIZE_NAMES.get(page["pairs"]),
            "min_size": "usual" if least == page["pairs"] else SIZE_NAMES.get(least),
            "sizes": boards if len(boards) < len(SIZE_NAMES) else None,
            "decks": list(page["decks"]),
            "lang": page["lang"],
            "languages": [each["lang"] for each in self._pages] if self._pages[1:] else None,
            "direction": "rtl" if page["direction"] == "rtl" else None,
            "embed_origins": self._release["embedOrigins"],
        }
        return _unless_usual(values, ShopConfig)

    def _colours(self) -> dict[Place, object]:
        """Returns the colours that differ from those that the builder would choose."""
        palettes = re.findall(PALETTE, self._release["styles"])
        given: dict[str, str] = {}
        for prefix, scheme, palette in zip(
            ("", "dark_"), ("light", "dark"), palettes, strict=False
        ):
            for name, colour in zip(("background", "text", "accent"), palette, strict=True):
                if getattr(getattr(choose_colours(given, None), scheme), name) != colour:
                    given[prefix + name] = colour
        return {("colours", name): colour for name, colour in given.items()}

    def _wording(self) -> dict[Place, object]:
        changed: dict[Place, object] = {}
        for page in self._pages:
            section = ("text", page["lang"]) if self._pages[1:] else ("text",)
            for key, usual in catalogue.texts_in(page["lang"]).items():
                if page["texts"].get(key, usual) not in (usual, catalogue.TEXTS[key]):
                    changed[*section, key] = page["texts"][key]
        return changed

    def _rewards(self) -> list[dict[str, object]]:
        # The first release had one at most.
        listed = (page.get("rewards") or filter(None, [page.get("reward")]) for page in self._pages)
        return [self._offer(each, RewardConfig) for each in zip(*listed, strict=True)]

    def _offer(self, parts: Any, section: type[Any]) -> dict[str, object]:
        values = {key: parts[0].get(key) or None for key in keys_of(section)}
        values |= {key: self._translated(parts, key) for key in ("message", "link", "terms")}
        unworded = "stamps_message" if section is StampsConfig else "reward_message"
        if parts[0]["message"] == self._pages[0]["texts"][unworded]:
            values["message"] = None
        return values | {"id": parts[0].get("own_id"), "from": parts[0].get("start") or None}

    def _tea(self, parts: Any) -> dict[str, object]:
        tea = parts[0]
        partners = [each.get("partner", {}) for each in parts]
        return {
            **{key: self._translated(parts, key) for key in ("name", "short", "note", "link")},
            "picture": self._file(tea["name"], self._index.get(tea.get("picture"))),
            "fit": "cover" if tea.get("fills") else None,
            **{key: tea.get(key) for key in ("featured", "featured_on", "until")},
            "from": tea.get("start"),
            "partner": self._translated(partners, "name"),
            "partner_picture": self._file("partner", self._index.get(partners[0].get("picture"))),
            "id": tea.get("id"),
        }


def _found(pattern: str, text: str) -> str | None:
    match = re.search(pattern, text)
    return match and match[1]


def _unless_usual(values: dict[str, Any], section: type[Any]) -> dict[str, object]:
    return {key: value for key, value in values.items() if value != keys_of(section)[key].default}
