"""Items and fields that are begun and not finished.

Each is written into the draft in a form that the builder refuses. So it is an error like any
other: it outlasts a reload, shows on Publish, and blocks every export.
"""

from collections.abc import Iterator

from editor.model.shop import campaigns, edits
from editor.model.shop.read_config import config_of
from editor.model.shop.translations import by_language
from tea_memory.problems import Place
from tea_memory.shop.languages import languages_of
from tea_memory.shop.teas.ids import tea_id
from tea_memory.site.source import ShopSource
from tea_memory.toml.document import Document

NO_PRIZE = ""  # as an offer's `message`
UNFINISHED_DAY = "unfinished"  # A date picker does not tell what was typed into it.
NEW_OFFER: dict[str, object] = {"message": NO_PRIZE, "repeat": "never"}
NEW_BEHIND_A_DOOR = {"valid_days": 7}  # A door's ticket would otherwise end that very night.


def with_new_tea(source: ShopSource, id: str) -> ShopSource:
    return edits.with_added(source, "tea", {"id": id})


def with_new_offer(source: ShopSource, id: str) -> ShopSource:
    return edits.with_added(source, "reward", NEW_OFFER | {"id": id})


def with_new_prize(source: ShopSource, campaign: int, id: str) -> ShopSource:
    place, prize = ("campaign", campaign, "reward"), {"id": id} | NEW_OFFER
    if source.document.get(("campaign", campaign, "doors")) is not None:
        prize |= NEW_BEHIND_A_DOOR
    kept = range(len(source.document.listed(*place)))
    return source._replace(document=source.document.with_inner_tables(place, [*kept, prize]))


def with_new_stamp_card(source: ShopSource, id: str) -> ShopSource:
    return edits.with_values(source, {("stamps", "message"): NO_PRIZE, ("stamps", "id"): id})


def with_typed(source: ShopSource, place: Place, value: object) -> ShopSource:
    """An emptied field takes its key out, except for a prize, which would get a default."""
    if value == source.document.get(place):
        return source
    if value is None and place[0] in edits.OFFERS and place[-1] == "message":
        value = NO_PRIZE
    changes: dict[Place, object] = {place: value}
    if place[::2] == ("campaign", "from"):
        changes |= campaigns.doors_moved_with(source.document, place, value)
    if place[0] in edits.OFFERS and place[-1] in ("message", "terms"):
        changes[*place[:-1], "outdated"] = _outdated_after(source.document, place, value) or None
    return edits.with_values(source, changes)


def with_confirmed(source: ShopSource, place: Place, lang: str) -> ShopSource:
    """Says that the translation of the text at `place` is still right."""
    listed = source.document.get((*place[:-1], "outdated")) or []
    others = [each for each in listed if each != f"{place[-1]}.{lang}"]
    return edits.with_values(source, {(*place[:-1], "outdated"): others or None})


def _outdated_after(document: Document, place: Place, value: object) -> list[str]:
    """A new main text outdates each translation, and an edit of one brings that up to date."""
    languages = languages_of(document)
    before, after = (by_language(each, languages) for each in (document.get(place), value))
    listed = list(document.get((*place[:-1], "outdated")) or [])
    main = languages[0]
    if before.get(main) and before[main] != after.get(main):
        listed += [f"{place[-1]}.{lang}" for lang in after if lang != main]
    edited = [f"{place[-1]}.{lang}" for lang in before if before[lang] != after.get(lang)]
    return [each for each in dict.fromkeys(listed) if each not in edited]


def is_blank(document: Document, item: Place) -> bool:
    table = document.get(item) if item else None
    if not isinstance(table, dict) or "id" not in table:
        return False
    filled = {key: value for key, value in table.items() if key != "id"}
    if item[0] == "stamps":  # A stamp card with no keys at all is a whole one, of the defaults.
        return filled == {"message": NO_PRIZE}
    return item[:-1] != ("campaign",) and filled.items() <= (NEW_OFFER | NEW_BEHIND_A_DOOR).items()


def without_blank_items(
    source: ShopSource, live: ShopSource, except_for: Place | None
) -> ShopSource:
    """Removes each tea and offer that has nothing filled in, but for the one at `except_for`.

    An item that is in the live shop stays, since emptying its fields is not removing it.
    """
    for item in reversed(list(_items(source.document))):
        if item == except_for or not is_blank(source.document, item):
            continue
        if source.document.get((*item, "id")) not in _ids_in(live):
            source = edits.without_item(source, item)
    return source


def _ids_in(source: ShopSource) -> list[object]:
    offer_ids = [source.document.get((*item, "id")) for item in _items(source.document)]
    return [*offer_ids, *map(tea_id, config_of(source).tea)]


def _items(document: Document) -> Iterator[Place]:
    yield from (("tea", index) for index in range(len(document.listed("tea"))))
    yield from edits.reward_places(document)
    yield ("stamps",)
