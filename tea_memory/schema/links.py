"""Tags on a shop's links, by which its own statistics can tell where a visit came from."""

import re
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

from tea_memory.problems import ValidationError
from tea_memory.schema import values
from tea_memory.texts.visible import without_invisible

# Shopify puts /discount/ at the root, or under a language's folder such as /fr or /en-ca.
DISCOUNT_LINK = re.compile(
    r"(?i)(?P<store>https?://[^/?#]+)(?P<language>/[a-z]{2}(?:-[a-z]{2,4})?)?"
    r"/discount/(?P<code>[^/?#]+)/?(?P<query>\?[^#]*)?(?P<fragment>#.*)?$"
)


def tags(value: object) -> str:
    written = values.text(value).lstrip("?&")
    if not all(re.fullmatch(r"[\w.\[\]-]+=[^=#?]+", part) for part in written.split("&")):
        raise ValidationError(
            'write names and values, such as "utm_source=game&utm_campaign=winter".'
        )
    return urlencode(parse_qsl(written), quote_via=quote)


def tagged(link: str, tags: str) -> str:
    """Adds tags to a link. The link's own query, fragment and tags stay as they are."""
    if not (link and tags):
        return link
    address, mark, fragment = link.partition("#")
    own = dict(parse_qsl(address.partition("?")[2], keep_blank_values=True))
    added = urlencode([tag for tag in parse_qsl(tags) if tag[0] not in own], quote_via=quote)
    if not added:
        return link
    separator = "&" if "?" in address.rstrip("?") else "?"
    return f"{address.rstrip('?&')}{separator}{added}{mark}{fragment}"


def campaign_tags(tags: str, campaign_id: str) -> str:
    """Returns the shop's tags, if it uses any, with a campaign's id as their utm_campaign."""
    if not (tags and campaign_id):
        return tags
    return urlencode(dict(parse_qsl(tags)) | {"utm_campaign": campaign_id}, quote_via=quote)


def from_source(address: str, source: str, tags: str) -> str:
    """The game's address for a poster, say. It is tagged only if the shop uses tags."""
    return tagged(tagged(address, f"utm_source={source}"), tags) if tags else address


def shopify_discount(page: str, code: str) -> str:
    """Returns a link that applies the code, and then leads on to `page`."""
    if DISCOUNT_LINK.match(page):
        return with_discount_code(page, code)
    parts = urlsplit(values.link(page))
    redirect = f"redirect={quote(parts.path)}" if parts.path.strip("/") else ""
    query = "&".join(filter(None, [redirect, parts.query]))
    return parts._replace(path=f"/discount/{_in_a_link(code)}", query=query).geturl()


def _in_a_link(code: str) -> str:
    """By one report, Shopify needs a % to be encoded twice."""
    return quote(code.replace("%", "%25"), safe="")


def discount_code_in(link: str) -> str | None:
    found = DISCOUNT_LINK.match(link)
    return unquote(found["code"]) if found else None


def with_discount_code(link: str, code: str) -> str:
    """Puts `code` into a /discount/CODE link. Any other link is returned as it is.

    With no code, the result is the page that the discount link led on to.
    """
    found = DISCOUNT_LINK.match(link)
    if not found:
        return link
    if encoded := _in_a_link(without_invisible(code).strip()):
        return link[: found.start("code")] + encoded + link[found.end("code") :]
    parts = found.groupdict("")
    query = dict(parse_qsl(parts["query"].removeprefix("?")))
    path = query.pop("redirect", parts["language"]).lstrip("/")
    page = f"{parts['store']}/{quote(path, safe='/?&=%')}{parts['fragment']}"
    return tagged(page, urlencode(query))
