"""A shop's teas, in the form that the page gets."""

from collections.abc import Iterator
from typing import cast

from game.setup.page_data import Face, Tea
from game.setup.tea_dates import featured_days
from tea_memory.images.fitting import EncodedImage
from tea_memory.problems import Place
from tea_memory.schema.links import tagged
from tea_memory.schema.sections import TeaConfig
from tea_memory.shop.teas.ids import picture_key


def teas_for_page(
    ids: list[str], teas: list[TeaConfig], images: dict[Place, EncodedImage], tags: str
) -> Iterator[Tea]:
    def face(name: str, index: int, key: str) -> Face:
        data = Face(name=name)
        if picture := images.get(("tea", index, key)):
            data["picture"] = picture_key(ids[index], key)
            if picture.fills:
                data["fills"] = True
        return data

    for index, (id, tea) in enumerate(zip(ids, teas, strict=True)):
        data = cast(Tea, {"id": id, **face(tea.name, index, "picture")})
        for key in ("short", "note", "featured", "featured_on", "start", "until", "yearly"):
            if value := getattr(tea, key):
                data[key] = value
        if tea.link:
            data["link"] = tagged(tea.link, tags)
        if tea.partner:
            data["partner"] = face(tea.partner, index, "partner_picture")
        yield data


def dates_of_tea(tea: TeaConfig) -> Tea:
    """Returns as much of a tea as the game's rules for dates need."""
    given = {key: getattr(tea, key) for key in ("start", "until", "yearly", "featured_on")}
    return cast(Tea, {key: value for key, value in given.items() if value})


def own_days_of(tea: TeaConfig) -> list[str]:
    """The days on which it is the tea of the day, other than by a campaign's door."""
    return featured_days(dates_of_tea(tea)) if tea.featured_on or tea.start else []
