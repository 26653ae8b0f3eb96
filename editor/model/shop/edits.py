"""The edits that a form can make. No edit changes the identity of a tea or an offer."""

import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import date
from functools import partial
from itertools import count
from typing import Any

from editor.model.shop.read_config import config_of
from editor.model.shop.translations import with_each_language
from game.pairs import rules
from game.setup import sizes
from tea_memory.images.folder import KnownFiles, MemoryFolder, Picture
from tea_memory.importing.merging import normalised_name, picture_of, without_samples, written_id
from tea_memory.importing.products import slug
from tea_memory.importing.tasting_notes import shortened
from tea_memory.problems import Place
from tea_memory.schema.links import with_discount_code
from tea_memory.shop import starter
from tea_memory.shop.campaigns.upgrade import with_calendars_written
from tea_memory.shop.offers.ids import with_offer_ids
from tea_memory.shop.teas.ids import default_tea_id, tea_id, tea_indexes, tea_key
from tea_memory.site.source import ShopSource, named_pictures
from tea_memory.toml.document import Document

OFFERS = ("reward", "stamps", "campaign")


def new_shop(secret: str, today: date) -> ShopSource:
    samples = MemoryFolder(starter.PICTURES)
    document = starter.with_teas(secret, today).with_values({("name",): None})
    return without_unused_pictures(
        document, {path: samples.picture(path).version for path in starter.PICTURES}
    )


def without_unused_pictures(document: Document, pictures: Mapping[str, str]) -> ShopSource:
    """Returns a source with only the pictures that the document names."""
    return ShopSource(document, dict(named_pictures(document, KnownFiles(pictures))))


def with_values(source: ShopSource, changes: Mapping[Place, object]) -> ShopSource:
    if any(place[0] in OFFERS for place in changes):
        changes = {**_discount_links(source, changes), **changes}
    changes = {**_ids_of_teas(source, changes), **_teas_of_campaigns(source, changes), **changes}
    document = source.document.with_values(changes)
    was_picture = any("." in str(source.document.get(place)) for place in changes)
    return (
        without_unused_pictures(document, source.pictures)
        if was_picture
        else ShopSource(document, source.pictures)
    )


def with_picture(source: ShopSource, place: Place, picture: Picture) -> ShopSource:
    pictures = {**source.pictures, picture.path: picture.version}
    edited = with_values(source._replace(pictures=pictures), {place: picture.path})
    return without_unused_pictures(edited.document, pictures)


def with_added(source: ShopSource, name: str, *tables: Mapping[str, object]) -> ShopSource:
    return source._replace(document=source.document.with_added(name, *tables))


def without(source: ShopSource, name: str, *indexes: int) -> ShopSource:
    return without_unused_pictures(source.document.without(name, *indexes), source.pictures)


def without_item(source: ShopSource, item: Place) -> ShopSource:
    """Removes a tea, an offer, the stamp card or a campaign's prize."""
    index = item[-1] if isinstance(item[-1], int) else 0
    if len(item) <= 2:
        return without(source, str(item[0]), index)
    kept = [at for at in range(len(source.document.listed(*item[:-1]))) if at != index]
    document = source.document.with_inner_tables(item[:-1], kept)
    doors_place, id = (*item[:2], "doors"), source.document.get((*item, "id"))
    doors = document.listed(*doors_place)
    if any(door.get("prize") == id for door in doors):
        emptied = [
            {key: door[key] for key in door if key not in ("prize", "code")}
            if door.get("prize") == id
            else door
            for door in doors
        ]
        document = document.with_values({doors_place: emptied})
    return source._replace(document=document)


def reward_places(document: Document) -> list[Place]:
    places: list[Place] = [("reward", index) for index in range(len(document.listed("reward")))]
    for index in range(len(document.listed("campaign"))):
        prizes = document.listed("campaign", index, "reward")
        places += [("campaign", index, "reward", at) for at in range(len(prizes))]
    return places


def with_moved(source: ShopSource, name: str, index: int, to: int) -> ShopSource:
    return source._replace(document=source.document.with_moved(name, index, to))


def sample_indexes(source: ShopSource) -> list[int]:
    """The indexes of the teas that a new shop began with, and that have not been edited."""
    own = without_samples(source.document, KnownFiles(source.pictures)).listed("tea")
    return [index for index, tea in enumerate(source.document.listed("tea")) if tea not in own]


def with_photos(
    source: ShopSource, photos: Sequence[tuple[str, Picture]]
) -> tuple[ShopSource, dict[int, str]]:
    """Gives each photo to the tea of its name if that has none, and otherwise adds a tea.

    Also returns why some photos were left out, by their indexes in `photos`.
    """
    folder = KnownFiles(source.pictures)
    document = without_samples(source.document, folder)
    teas = document.listed("tea")
    owners = {own.version: names_of(tea)[0] for tea in teas if (own := picture_of(folder, tea))}
    named = {
        normalised_name(name): index for index, tea in enumerate(teas) for name in names_of(tea)
    }
    bare = {name: index for name, index in named.items() if not picture_of(folder, teas[index])}
    taken, changes, added, refused = set(named), dict[Place, object](), list[dict[str, str]](), {}
    for number, (written, picture) in enumerate(photos):
        name = shortened(" ".join(written.split()), rules.MAX_NAME_LENGTH - 4) or "Tea"
        if picture.version in owners:
            refused[number] = f"is already the photo of {owners[picture.version]}."
            continue
        if normalised_name(name) in bare:
            changes["tea", bare.pop(normalised_name(name)), "picture"] = picture.path
        elif len(teas) + len(added) < rules.MAX_NAMES:
            name = next(each for each in _numbered(name, " ") if normalised_name(each) not in taken)
            taken.add(normalised_name(name))
            added.append({"name": name, "picture": picture.path})
        else:
            refused[number] = f"was left out, since the game takes {rules.MAX_NAMES} teas."
            continue
        owners[picture.version] = name
    if not (changes or added):
        return source, refused
    if added and len(teas) + len(added) > sizes.EASY and "rotate" not in document.data:
        changes["rotate",] = True  # Otherwise the usual board would only deal the first few.
    document = with_values(ShopSource(document, source.pictures), changes).document
    pictures = {**source.pictures, **dict(picture for _, picture in photos)}
    return without_unused_pictures(document.with_added("tea", *added), pictures), refused


def _numbered(name: str, gap: str) -> Iterator[str]:
    yield name
    yield from (f"{name}{gap}{number}" for number in count(2))


def free_path(name: str, suffix: str, taken: Collection[str], ids: Collection[object] = ()) -> str:
    """Returns an unused ASCII path. It avoids paths from which a tea in `ids` got its id."""
    stem = (
        slug(unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode())[:40].strip("-")
        or "photo"
    )
    used = {path.casefold() for path in taken}
    paths = (f"pictures/{each}{suffix}" for each in _numbered(stem, "-"))
    return next(
        path for path in paths if path not in used and default_tea_id(name, path) not in ids
    )


def names_of(tea: Mapping[str, Any]) -> list[str]:
    name = tea.get("name") or "a tea with no name"
    return list(map(str, name.values() if isinstance(name, dict) else [name]))


def upgraded(source: ShopSource) -> ShopSource:
    """Writes what a build derives, since an edit could change it: offers' ids, and calendars."""
    config = config_of(source)
    document = with_calendars_written(with_offer_ids(source.document, config), config)
    return source if document is source.document else source._replace(document=document)


def _teas_of_campaigns(source: ShopSource, changes: Collection[Place]) -> dict[Place, object]:
    """A campaign may know a tea by its name. Before that changes, it gets the tea's id instead."""
    renamed = {place[1] for place in changes if place[::2] == ("tea", "name")}
    if not (renamed and source.document.listed("campaign")):
        return {}
    config = config_of(source)
    indexes = tea_indexes(config.tea)

    def lasting(name: str) -> str:
        index = indexes.get(tea_key(name))
        return tea_id(config.tea[index]) if index is not None and index in renamed else name

    edits: dict[Place, object] = {}
    for at, campaign in enumerate(config.campaign[: len(source.document.listed("campaign"))]):
        if (featured := list(map(lasting, campaign.featured or []))) != (campaign.featured or []):
            edits["campaign", at, "featured"] = featured
        for number, door in enumerate(campaign.doors or []):
            if lasting(door.tea) != door.tea:
                edits["campaign", at, "doors", number, "tea"] = lasting(door.tea)
    return edits


def _ids_of_teas(source: ShopSource, changes: Collection[Place]) -> dict[Place, str]:
    ids: dict[Place, str] = {}
    for place in changes:
        tea = source.document.get(place[:2]) if place[0] == "tea" else None
        if not tea or "id" in tea:
            continue
        is_known_by_it = place[2] == "picture" or (place[2] == "name" and "picture" not in tea)
        if is_known_by_it and (id := written_id(KnownFiles(source.pictures), tea)):
            ids[*place[:2], "id"] = id
    return ids


def _discount_links(source: ShopSource, changes: Mapping[Place, object]) -> dict[Place, object]:
    """The changes that keep each /discount/CODE link in step with its offer's code."""
    links: dict[Place, object] = {}
    for place, typed in changes.items():
        if place[-1] != "code" or not (typed or source.document.get(place)):
            continue
        code, link_place = str(typed or ""), (*place[:-1], "link")
        link = source.document.get(link_place)
        new = link and with_each_language(link, partial(with_discount_code, code=code))
        if new != link:
            links[link_place] = new
    return links
