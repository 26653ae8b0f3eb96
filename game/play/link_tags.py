"""Tags the shop's links with where this visit came from, and with the running campaign."""

SOURCE, CAMPAIGN = "utm_source", "utm_campaign"
LONGEST_SOURCE = 100


def source_in(address: str) -> str:
    """Returns an address's utm_source, still escaped, or an empty text if it is no plain tag."""
    query = address.partition("#")[0].partition("?")[2]
    source = f"&{query}".partition(f"&{SOURCE}=")[2].partition("&")[0]
    is_plain = all(letter.isalnum() or letter in "%+-._~" for letter in source)
    return source if is_plain and len(source) <= LONGEST_SOURCE else ""


def with_visit_tags(link: str, shops_tags: str, source: str, campaign: str) -> str:
    """These replace the shop's tags for all links, and never a tag that the link has of its own."""
    if not shops_tags or not (source or campaign):
        return link
    address, mark, fragment = link.partition("#")
    page, _, query = address.partition("?")
    parts = [part for part in query.split("&") if part]
    for name, value in ((SOURCE, source), (CAMPAIGN, campaign)):
        present = [part for part in parts if part.startswith(f"{name}=")]
        if value and all(part in shops_tags.split("&") for part in present):
            parts = [*(part for part in parts if part not in present), f"{name}={value}"]
    if source and not any(part.startswith("utm_medium=") for part in parts):
        parts.append("utm_medium=game")  # The statistics can then still tell what the game sold.
    return f"{page}?{'&'.join(parts)}{mark}{fragment}"
