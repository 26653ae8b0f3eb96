"""Bytes into text, for the shop file and for CSV."""

# Left free to guess among code pages, a detector garbles short files. Others need the user's word.
USUAL = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decode(raw: bytes, encoding: str | None = None) -> tuple[str, str] | None:
    """The text and its encoding, or None if it is not text."""
    import charset_normalizer  # It is slow to import, and the editor's start has no use for it.

    allowed = [encoding] if encoding else USUAL
    found = charset_normalizer.from_bytes(
        raw, cp_isolation=allowed, threshold=1, preemptive_behaviour=False
    ).best()
    return None if found is None else (str(found).removeprefix("\ufeff"), found.encoding)
