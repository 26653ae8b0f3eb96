"""Write the emoji decks' names in every language, from Unicode's CLDR annotations.

Run it by hand after adding an emoji or a language, on the unpacked npm package:

    npm pack cldr-annotations-full && tar xf cldr-annotations-full-*.tgz
    python -m tools.card_names package
"""

import json
import sys
from pathlib import Path

from tea_memory.package_data import FOLDER
from tea_memory.texts.catalogue import CARD_NAMES, EMOJI_DECKS, SHIPPED


def names_in(package: Path, language: str) -> dict[str, str]:
    file = package / "annotations" / language.removesuffix("-Hans") / "annotations.json"
    known = json.loads(file.read_bytes())["annotations"]["annotations"]
    names = {key: known[glyph]["tts"][0] for key, glyph in EMOJI_DECKS["medley"].items()}
    capitals = {"i": "İ"} if language == "tr" else {}
    return {f"card_{k}": capitals.get(n[0], n[0].upper()) + n[1:] for k, n in names.items()}


if __name__ == "__main__":
    found = {language: names_in(Path(sys.argv[1]), language) for language in SHIPPED}
    (FOLDER / CARD_NAMES).write_text(
        json.dumps(found, ensure_ascii=False, indent=0) + "\n", "utf-8"
    )
