"""Decodes the bytes of a shop file or a CSV file into text."""

# Only these encodings are guessed, since a free guess garbles short files. The user names others.
GUESSED_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
NO_THRESHOLD = 1000


def decode(raw: bytes, encoding: str | None = None) -> tuple[str, str] | None:
    """Returns the text and its encoding, or None if the bytes are not text."""
    import charset_normalizer  # It is slow to import, and the editor's start has no use for it.

    allowed = [encoding] if encoding else GUESSED_ENCODINGS
    readings = charset_normalizer.from_bytes(
        raw, cp_isolation=allowed, threshold=NO_THRESHOLD, preemptive_behaviour=False
    )
    # The detector can prefer "â„¢" to "™", so valid UTF-8 always comes first.
    for reading in sorted(readings, key=lambda each: "utf_8" not in each.could_be_from_charset):
        text = str(reading)
        # Nearly any bytes pass for UTF-16, but then have no plain letter or line end among them.
        if "\0" not in text and ("utf_16_" not in reading.encoding or any(map(str.isascii, text))):
            return text.removeprefix("\ufeff"), reading.encoding
    return None
