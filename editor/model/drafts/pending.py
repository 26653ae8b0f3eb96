"""Photos and imports that are under way. They are stored with the draft as they progress."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from editor.model.shop import edits
from tea_memory.images.folder import KnownFiles, Picture
from tea_memory.importing.job import ImportJob, ImportOptions
from tea_memory.importing.merging import ProductMerger
from tea_memory.importing.products import name_of_photo
from tea_memory.site.source import ShopSource


class PendingPhoto(NamedTuple):
    file_name: str
    picture: Picture


class PendingImport(NamedTuple):
    file_name: str
    file: str  # the version under which its bytes are stored
    encoding: str | None = None
    columns: Mapping[str, str] = {}
    store: str = ""  # the online shop's address, as typed
    fetched: Mapping[str, Picture] = {}  # by the photo's address

    def job(self, raw: bytes, store: str = "") -> ImportJob:
        return ImportJob.from_csv(
            raw, ImportOptions(self.encoding, self.columns, store, again=True)
        )


def chosen_products(merger: ProductMerger, ticks: Mapping[str, bool]) -> set[str]:
    """The keys of the ticked products. If all fit, all but those left out before begin ticked."""
    left_out = {product.key for product in merger.new if product.key in merger.imported}
    has_room = merger.excess <= len(left_out)
    return {
        product.key
        for product in (*merger.new, *merger.listed)
        if ticks.get(product.name, has_room and product.key not in left_out)
    }


class Added(NamedTuple):
    source: ShopSource
    total: int
    samples_removed: int
    failures: list[str]

    @property
    def about_samples(self) -> str:
        if not self.samples_removed:
            return ""
        teas = "tea was" if self.samples_removed == 1 else "teas were"
        return f" The {self.samples_removed} sample {teas} removed."


def add_photos(source: ShopSource, photos: Sequence[PendingPhoto]) -> Added:
    named = [(name_of_photo(photo.file_name), photo.picture) for photo in photos]
    edited, refused = edits.with_photos(source, named)
    failures = [f"“{photos[index].file_name}” {why}" for index, why in refused.items()]
    samples = len(edits.sample_indexes(source)) if edited is not source else 0
    return Added(edited, len(photos) - len(refused), samples, failures)


def add_products(
    source: ShopSource, job: ImportJob, chosen: set[str], arrived: Mapping[str, Any]
) -> Added:
    """`arrived` has each product's Picture, or the ValidationError that says why it has none."""
    folder = KnownFiles(source.pictures)
    merger = job.merger(source.document, folder, chosen)
    pictures, failures = merger.select_pictures(arrived)
    known = {**source.pictures, **dict(pictures.values())}
    document, everything = merger.merged(pictures), job.merger(source.document, folder)
    if not everything.excess:  # Otherwise no product begins ticked, and the list would be huge.
        left_out = [product.key for product in everything.new if product.key not in chosen]
        listed = list(dict.fromkeys([*(document.get(("imported",)) or []), *left_out]))
        document = document.with_values({("imported",): listed}) if left_out else document
    edited = edits.without_unused_pictures(document, known)
    return Added(edited, len(merger.new), merger.samples_removed, failures)
