"""Runs one import, from a file's bytes to its products, for the command and the editor."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from tea_memory.images.folder import FolderIndex
from tea_memory.importing.csv_reader import CsvTable, read_table
from tea_memory.importing.merging import ProductMerger
from tea_memory.importing.products import Product, read_products, table_of_photos
from tea_memory.importing.tasting_notes import first_sentence
from tea_memory.toml.document import Document


class ImportOptions(NamedTuple):
    encoding: str | None = None
    columns: Mapping[str, str] = {}  # a heading for each role that the user has pointed at
    store: str = ""  # the online shop's address, for links
    only: Sequence[str] = ()  # types, tags or categories
    update: bool = False  # whether new photos and links replace imported ones
    again: bool = False  # whether a product that was imported and removed can come back


class ImportJob:
    def __init__(self, table: CsvTable, options: ImportOptions, skipped: Counter[str]) -> None:
        self.table, self._options, self.skipped = table, options, skipped
        self.products = read_products(table, options.store, options.only, skipped)

    @classmethod
    def from_csv(cls, raw: bytes, options: ImportOptions) -> "ImportJob":
        """Raises a ValidationError that names what is wrong with the file."""
        return cls(read_table(raw, options.encoding, options.columns), options, Counter())

    @classmethod
    def from_photos(cls, paths: Iterable[str], options: ImportOptions) -> "ImportJob":
        skipped = Counter[str]()
        return cls(table_of_photos(paths, skipped), options, skipped)

    @property
    def lacks_pictures(self) -> bool:
        return bool(self.products) and not any(product.picture for product in self.products)

    @property
    def lacks_notes(self) -> bool:
        notes = (first_sentence(product.description) for product in self.products)
        return bool(self.products) and not any(notes)

    @property
    def needs_store(self) -> bool:
        return any(product.needs_store for product in self.products)

    def merger(
        self, document: Document, folder: FolderIndex, chosen: Collection[str] | None = None
    ) -> ProductMerger:
        """Matches the products to a shop's teas. `chosen` has the keys of those to take."""
        products: list[Product] = [
            product for product in self.products if chosen is None or product.key in chosen
        ]
        return ProductMerger(document, folder, products, self._options.update, self._options.again)
