import re

from tools.browsers import REPO


def examples(page, language):
    """The code blocks of one language in a page of the docs."""
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", (REPO / page).read_text("utf-8"))
