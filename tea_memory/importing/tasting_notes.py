"""Makes a tasting note: the first sentence of a product's description, as plain text."""

import re
import textwrap
from html.parser import HTMLParser

MAX_NOTE_LENGTH, MAX_DESCRIPTION_LENGTH = 140, 20_000
BLOCKS = {"p", "div", "br", "li", "tr", "td", "ul", "ol", "section", "blockquote"}
SKIPPED_TAGS = {"script", "style", "title", "h1", "h2", "h3", "h4", "h5", "h6"}
ABBREVIATION = re.compile(r"(?i)approx|ca|dr|e\.g|etc|i\.e|mrs?|mt|no|oz|st|vs")
# This matches [vc_row], [/caption] and [gallery ids="1,2"], but not [organic] or [50 g].
SHORTCODE = r"\[(?:/[\w-]+|\w+[_-]\w[^][]*|[a-z]+ [^][]*=[^][]*)\]|\[([a-z]+)\](?=.*\[/\1\])"
# A label such as "About this tea:", alone or in front of the note
LABEL = re.compile(r"^[^.!?。]{1,60}[:：]$|^[^\s\d:.!?,]+(?: [^\s\d:.!?,]+){0,2} ?: ")
BOLD_HEADING = re.compile(r"(?i)<p[^>]*>\s*<(strong|b)>[^<.!?]{1,30}</\1>\s*</p>(?=\s*<)")
COMMENT = r"<!--.*?(?:-->|\Z)|<!\[[^>]*>?"


class _Paragraphs(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._skipped_tag: str | None = None

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if self._skipped_tag is None and tag in SKIPPED_TAGS:
            self._skipped_tag = tag
        if tag in BLOCKS:
            self.parts.append("\0")

    def handle_endtag(self, tag: str) -> None:
        if tag == self._skipped_tag:
            self._skipped_tag = None
        if tag in BLOCKS:
            self.parts.append("\0")

    def handle_data(self, data: str) -> None:
        if not self._skipped_tag:
            self.parts.append(re.sub(r"\n\s*\n", "\0", data))


def without_formula_guard(cell: str) -> str:
    """Removes the ' that exports put before what a spreadsheet would take for a formula."""
    return re.sub(r"^'(?=[-=+@])", "", cell)


def first_sentence(description: str) -> str:
    # WooCommerce writes a line break as \n, and PHP a quote as \".
    text = (
        without_formula_guard(description[: 10 * MAX_DESCRIPTION_LENGTH])
        .replace("\\n", "\n")
        .replace('\\"', '"')
    )
    text = BOLD_HEADING.sub("", text)
    reader = _Paragraphs()
    reader.feed(
        re.sub(SHORTCODE, "", re.sub(COMMENT, "", text, flags=re.DOTALL)[:MAX_DESCRIPTION_LENGTH])
    )
    reader.close()
    paragraphs = (" ".join(each.split()) for each in "".join(reader.parts).split("\0"))
    text = next(filter(None, (LABEL.sub("", each) for each in paragraphs)), "")
    for end in re.finditer(r"[.!?؟]+[\"”’)]?(?= [^a-z])|[。！？]", text):
        if not ABBREVIATION.fullmatch(text[: end.start()].rpartition(" ")[2]):
            text = text[: end.end()]
            break
    return shortened(text, MAX_NOTE_LENGTH)


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else textwrap.wrap(text[: 2 * limit], limit - 1)[0] + "…"
