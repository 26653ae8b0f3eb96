from editor.model.drafts.draft_format import draft_from_text
from tea_memory.site.source import ShopSource
from tea_memory.toml.document import Document


def read_draft(text):
    return draft_from_text(text, ShopSource(Document(""), {}))
