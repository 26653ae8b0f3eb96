"""Merges products into a document, and keeps what the shopkeeper wrote, changed or removed.

The top key `imported` lists the products that have been added. A tea's own `imported` names its
product, and has checksums of the picture and the link that it was given.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Any
from zlib import crc32

import tomlkit

from game.pairs.rules import MAX_NAMES
from tea_memory.images.folder import FolderIndex, Picture, find, version_of
from tea_memory.importing.products import Product, product_key
from tea_memory.importing.tasting_notes import first_sentence
from tea_memory.problems import Place, ValidationError
from tea_memory.schema import values
from tea_memory.shop import starter
from tea_memory.shop.teas.ids import default_tea_id
from tea_memory.texts.visible import visible_form
from tea_memory.toml.document import Document

TeaTable = dict[str, Any]  # a [[tea]] as it is written


def normalised_name(name: str) -> str:
    """A form in which a tea's name equals its photo's, whatever the case, a Turkish i included."""
    letters = unicodedata.normalize("NFD", visible_form(name)).casefold()
    return re.sub(r"[\s_\u2010-\u2015-]+", " ", re.sub("ı|i\u0307", "i", letters))


def picture_of(folder: FolderIndex, tea: TeaTable) -> Picture | None:
    with suppress(ValidationError):
        return find(folder, values.text(tea.get("picture")))
    return None


def without_samples(document: Document, folder: FolderIndex) -> Document:
    def is_untouched(tea: TeaTable) -> bool:
        picture = picture_of(folder, tea) if tea in starter.SAMPLES else None
        return bool(picture and picture.version == version_of(starter.PICTURES[tea["picture"]]))

    teas = enumerate(document.listed("tea"))
    return document.without("tea", *(index for index, tea in teas if is_untouched(tea)))


def _marks(tea: TeaTable) -> dict[str, str]:
    marks = tea.get("imported")
    return dict(marks) if isinstance(marks, dict) else {}


def _checksum(link: object) -> str:
    return f"{crc32(str(link).encode()):08x}"


class ProductMerger:
    def __init__(
        self,
        document: Document,
        folder: FolderIndex,
        products: list[Product],
        update: bool = False,
        again: bool = False,
    ) -> None:
        """With `again`, a product that was imported and then removed can come back."""
        self._folder, self._update, self._again = folder, update, again
        self.imported = values.texts(document.data.get("imported", []))
        self.skipped = Counter[str]()
        self.changed = 0  # how many existing teas `merged` changed
        self._match(without_samples(document, folder), products)
        if not self.new:  # The sample teas stay unless there is a new tea.
            self._match(document, products)
        self.samples_removed = len(document.listed("tea")) - len(self.teas)

    def _match(self, document: Document, products: list[Product]) -> None:
        self._document, self.teas = document, document.listed("tea")
        by_key = {str(_marks(tea).get("product")): index for index, tea in enumerate(self.teas)}
        by_name = {}
        for index, tea in enumerate(self.teas):
            name = tea.get("name")
            for spelling in name.values() if isinstance(name, dict) else [name]:
                by_name[normalised_name(str(spelling))] = index
        known, new = set(() if self._again else self.imported), dict[str, Product]()
        self.skipped.clear()
        self._matched: dict[int, Product] = {}
        for product in products:
            name = normalised_name(product.name)
            if (found := by_key.get(product.key, by_name.get(name))) is not None:
                self._matched.setdefault(found, product)
            elif product.key in known or product_key(product.name) in known:
                self.skipped["imported before, and since removed or renamed"] += 1
            elif new.setdefault(name, product) is not product:
                self.skipped["with the same name as another"] += 1
        self.new = list(new.values())

    @property
    def listed(self) -> list[Product]:
        """The products that the shop already has as teas."""
        return list(self._matched.values())

    @property
    def excess(self) -> int:
        """How many of the new teas would be over the game's limit."""
        return max(0, len(self.teas) + len(self.new) - MAX_NAMES) if self.new else 0

    def pictures_wanted(self) -> list[Product]:
        matched = (each for at, each in self._matched.items() if self._takes_picture(at, each))
        return [product for product in (*matched, *self.new) if product.picture]

    def _takes_picture(self, index: int, product: Product) -> bool:
        tea = self.teas[index]
        if "picture" not in tea:
            return True
        picture = picture_of(self._folder, tea) if self._update else None
        if picture is None:
            return False
        return _marks(tea).get("picture") == picture.version[:8]

    def _is_new_picture(self, product: Product, version: str) -> bool:
        """Whether the product's tea has never had this picture, even one that was since removed."""
        tea = next((self.teas[at] for at, each in self._matched.items() if each is product), {})
        current = picture_of(self._folder, tea)
        return _marks(tea).get("picture") != version[:8] and not (
            current and current.version == version
        )

    def select_pictures(
        self, fetched: Mapping[str, Picture | ValidationError]
    ) -> tuple[dict[str, Picture], list[str]]:
        """Returns the pictures to use by product key, and a message for each that is unusable."""
        taken = {each.version for tea in self.teas if (each := picture_of(self._folder, tea))}
        pictures, failures = {}, []
        for product in self.pictures_wanted():
            picture = fetched.get(product.key)
            if isinstance(picture, ValidationError):
                failures.append(f"{product.name}: {picture}")
            elif picture is None or not self._is_new_picture(product, picture.version):
                continue
            elif picture.version in taken:
                failures.append(f"{product.name}: another tea has the same picture.")
            else:
                taken.add(picture.version)
                pictures[product.key] = picture
        return pictures, failures

    def merged(self, pictures: Mapping[str, Picture]) -> Document:
        """The document with the products in it. `pictures` are the shop's files by product key."""
        changes: dict[Place, object] = {}
        for index, product in self._matched.items():
            changes_to_tea = self._changes_for(self.teas[index], product, pictures.get(product.key))
            changes |= {("tea", index, key): value for key, value in changes_to_tea.items()}
        self.changed = len({place[1] for place in changes})
        if self.new:
            if "rotate" not in self._document.data:
                why = "Each deal prefers the teas that a player has not met."
                changes["rotate",] = tomlkit.item(True).comment(why)
            added_ever = dict.fromkeys([*self.imported, *(product.key for product in self.new)])
            keys = tomlkit.item(list(added_ever))
            changes["imported",] = keys.comment("Not added again, even if you remove them.")
        added = (
            {"name": each.name, "note": first_sentence(each.description) or None}
            | self._changes_for({}, each, pictures.get(each.key))
            for each in self.new
        )
        return self._document.with_values(changes).with_added("tea", *added)

    def _changes_for(
        self, tea: TeaTable, product: Product, picture: Picture | None
    ) -> dict[str, object]:
        changes_to_tea: dict[str, object] = {}
        marks = _marks(tea)
        if tea and not marks and "note" not in tea and product.key not in self.imported:
            changes_to_tea["note"] = first_sentence(product.description) or None
        if picture:
            changes_to_tea["picture"], marks["picture"] = picture.file, picture.version[:8]
            if tea and "id" not in tea:
                changes_to_tea["id"] = written_id(self._folder, tea)
        is_imported_link = self._update and marks.get("link") == _checksum(tea.get("link"))
        is_new_link = product.link and marks.get("link") != _checksum(product.link)
        if is_new_link and ("link" not in tea or is_imported_link):
            changes_to_tea["link"], marks["link"] = product.link, _checksum(product.link)
        changes_to_tea = {key: value for key, value in changes_to_tea.items() if value}
        if changes_to_tea or not tea:
            changes_to_tea["imported"] = {"product": product.key} | marks
        return changes_to_tea


def written_id(folder: FolderIndex, tea: TeaTable) -> str:
    """A tea's default id, which must be written down before its photo or name changes."""
    name, picture = tea.get("name", ""), picture_of(folder, tea)
    first = next(iter(name.values()), "") if isinstance(name, dict) else name
    return default_tea_id(" ".join(str(first).split()), picture.file if picture else None)
