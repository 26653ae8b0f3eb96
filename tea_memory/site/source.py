"""A site's source: the shop's file, and the pictures that it names."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from tea_memory.images.folder import FolderIndex, Picture, find, version_of
from tea_memory.problems import ValidationError
from tea_memory.schema import values
from tea_memory.schema.keys import keys_of
from tea_memory.schema.kinds import Widget
from tea_memory.schema.sections import ShopConfig, TeaConfig
from tea_memory.site.prepared import as_json
from tea_memory.toml.document import Document


class ShopSource(NamedTuple):
    document: Document
    pictures: Mapping[str, str]  # each picture's version, by path

    @property
    def version(self) -> str:
        return version_of(as_json(self.to_json()))

    def to_json(self) -> dict[str, Any]:
        """Drafts and manifests are stored in this form."""
        return {
            "text": self.document.text,
            "newline": self.document.newline,
            "pictures": dict(sorted(self.pictures.items())),
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "ShopSource":
        return cls(Document(stored["text"], stored["newline"]), stored["pictures"])


def named_pictures(document: Document, folder: FolderIndex) -> Iterator[Picture]:
    """Yields each picture that the document names and the folder has."""
    tables: list[tuple[type[Any], dict[str, Any]]] = [(ShopConfig, document.data)]
    tables += [(TeaConfig, tea) for tea in document.listed("tea")]
    for section, table in tables:
        for name, key in keys_of(section).items():
            if name in table and key.kind.widget in (Widget.PICTURE, Widget.COLOUR_OR_PICTURE):
                with suppress(ValidationError):
                    yield find(folder, values.text(table[name]))
