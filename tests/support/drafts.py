"""Helpers for the editor's model."""

from datetime import date

from editor.model.drafts.draft_format import draft_from_text
from editor.model.drafts.problems import for_fields
from tea_memory.cli.image_pipeline import ThreadedPipeline, run_sync
from tea_memory.images.folder import MemoryFolder
from tea_memory.shop.check import check_shop
from tea_memory.site.source import ShopSource
from tea_memory.toml.document import Document

TEAS = '[[tea]]\nname = "Assam"\n[[tea]]\nname = "Mint"\n'


def source_of(text):
    return ShopSource(Document(text), {})


def read_draft(text):
    return draft_from_text(text, source_of(""))


def checked(source):
    pipeline = ThreadedPipeline(MemoryFolder({}))
    shop, problems = run_sync(check_shop(source.document, pipeline, date(2027, 1, 1)))
    return shop, for_fields(problems, source.document)
