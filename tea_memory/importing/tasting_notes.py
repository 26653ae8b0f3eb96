"""Makes a tasting note: the first sentence of a product's description, as plain text."""

import re
import textwrap
from html.parser import HTMLParser

LONGEST, READ = 140, 20_000
BLOCKS = {"p", "div", "br", "li", "tr", "td", "ul", "ol", "section", "blockquote"}
SKIPPED_TAGS = {"script", "style", "title", "h1", "h2", "h3", "h4", "h5", "h6"}
ABBREVIATION = re.compile(r"(?i)approx|ca|dr|e\.g|etc|i\.e|mrs?|mt|no|oz|st|vs")
# This matches [vc_row], [/caption] and [gallery ids="1,2"], but not [organic] or [50 g].
SHORTCODE = r"\[(?:/[\w-]+|\w+[_-]\w[^][]*|[a-z]+ [^][]*=[^][]*)\]|\[([a-z]+)\](?=.*\[/\1\])"
COMMENT = r"<!--.*?(?:-->|\Z)|<!\[[^>]*>?"


class _Paragraphs(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._aside = ""

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._aside = self._aside or (tag if tag in SKIPPED_TAGS else "")
        self.parts += "\0" * (tag in BLOCKS)

    def handle_endtag(self, tag: str) -> None:
        self._aside = "" if tag == self._aside else self._aside
        self.parts += "\0" * (tag in BLOCKS)

    def handle_data(self, data: str) -> None:
        if not self._aside:
            self.parts.append(re.sub(r"\n\s*\n", "\0", data))


def without_formula_guard(cell: str) -> str:
    """Removes the ' that exports put before what a spreadsheet would take for a formula."""
    return re.sub(r"^'(?=[-=+@])", "", cell)


def first_sentence(description: str) -> str:
    # WooCommerce writes a line break as \n, and PHP a quote as \".
    words = without_formula_guard(description[: 10 * READ]).replace("\\n", "\n").replace('\\"', '"')
    reader = _Paragraphs()
    reader.feed(re.sub(SHORTCODE, "", re.sub(COMMENT, "", words, flags=re.DOTALL)[:READ]))
    reader.close()
    paragraphs = (" ".join(each.split()) for each in "".join(reader.parts).split("\0"))
    words = next(filter(None, paragraphs), "")
    for end in re.finditer(r"[.!?؟]+[\"”’)]?(?= [^a-z])|[。！？]", words):
        if not ABBREVIATION.fullmatch(words[: end.start()].rpartition(" ")[2]):
            words = words[: end.end()]
            break
    return shortened(words, LONGEST)


def shortened(words: str, limit: int) -> str:
    return words if len(words) <= limit else textwrap.wrap(words[: 2 * limit], limit - 1)[0] + "…"
