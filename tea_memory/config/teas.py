"""A shop's teas: checked against each other, and made ready for the page."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from filecmp import cmp
from os import cpu_count
from typing import cast

from tea_memory.config import schema
from tea_memory.config.document import ShopFile
from tea_memory.images import pictures
from tea_memory.images.pictures import Picture
from tea_memory.problems import Mistake
from tea_memory.rules import page, sizes

ROOM_ON_A_CARD = 60  # letters
# Fillers, joiners and variation selectors, besides the format characters.
INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)


def as_seen(name: str) -> str:
    """The same for two names that differ only by what cannot be seen."""
    letters = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    # A raised or circled digit is seen to differ, though Unicode takes it for the plain one.
    forms = (
        c
        if re.match("<(su|circle|fraction)", unicodedata.decomposition(c))
        else unicodedata.normalize("NFKC", c)
        for c in INVISIBLE.sub("", letters)
    )
    return " ".join(unicodedata.normalize("NFC", "".join(forms)).split())


def _key(words: str) -> str:
    return "p" + hashlib.sha256(words.encode()).hexdigest()[:12]


def convert_pictures(
    file: ShopFile, teas: list[schema.Tea], fit: str
) -> dict[tuple[int, str], pictures.Art]:
    """By the tea's place and the key. Those that cannot be read are noted as mistakes."""
    wanted = {
        (index, key): (picture, tea.fit or fit)
        for index, tea in enumerate(teas)
        for key in ("picture", "partner_picture")
        if (picture := getattr(tea, key))
    }

    def convert(place: tuple[int, str]) -> pictures.Art | None:
        picture, chosen = wanted[place]
        try:
            return pictures.art(picture, pictures.CARD, chosen)
        except Mistake as mistake:
            file.mistake(("tea", *place), str(mistake))
            return None

    with ThreadPoolExecutor(min(4, cpu_count() or 1)) as pool:
        made = dict(zip(wanted, pool.map(convert, wanted), strict=True))
    return {place: art for place, art in made.items() if art}


def identity(tea: schema.Tea) -> str:
    """A picture's file outlasts a change of name, and is the same in every language."""
    picture: Picture | None = tea.picture
    return _key(picture.file) if picture else str(tea.name)


def for_page(
    ids: list[str], teas: list[schema.Tea], art: dict[tuple[int, str], pictures.Art]
) -> Iterator[page.Tea]:
    def face(name: str, place: tuple[int, str]) -> page.Face:
        made = page.Face(name=name)
        if picture := art.get(place):
            made["picture"] = _picture_key(ids, place)
            if picture.fills:
                made["fills"] = True
        return made

    for index, (id, tea) in enumerate(zip(ids, teas, strict=True)):
        made = cast(page.Tea, {"id": id, **face(tea.name, (index, "picture"))})
        for key in ("short", "note", "link", "featured"):
            if value := getattr(tea, key):
                made[key] = value
        if tea.partner:
            made["partner"] = face(tea.partner, (index, "partner_picture"))
        yield made


def _picture_key(ids: list[str], place: tuple[int, str]) -> str:
    """The same in the next release, whatever becomes of the tea's photo or of its place."""
    index, key = place
    return _key(f"{ids[index]} {key}")[1:9]


def by_key(ids: list[str], art: dict[tuple[int, str], pictures.Art]) -> dict[str, str]:
    return {_picture_key(ids, place): each.url for place, each in art.items()}


def check(file: ShopFile, teas: list[schema.Tea], art: dict[tuple[int, str], pictures.Art]) -> None:
    if len(teas) == 1:
        file.mistake(("tea",), "a game needs at least two teas. Add another [[tea]].")
    first_with: dict[str, tuple[int, str]] = {}
    for index, tea in enumerate(teas):
        written = file.data["tea"][index]
        if "name" not in written:
            file.mistake(("tea", index), 'this tea has no name. Add a line such as name = "Assam".')
        if tea.partner_picture and "partner" not in written:
            words = 'this needs a name too. Add a line such as partner = "Japan".'
            file.mistake(("tea", index, "partner_picture"), words)
        if sizes.text_width(tea.short or tea.name) > ROOM_ON_A_CARD:
            words = 'this is long for a card. Add a line such as short = "Silver Needle".'
            file.warn(("tea", index, "name"), words)
        shown = {key: as_seen(getattr(tea, key)) for key in ("name", "short", "partner")}
        shown |= {
            key: each.url
            for key in ("picture", "partner_picture")
            if (each := art.get((index, key)))
        }
        for key, value in shown.items():
            first, first_key = first_with.setdefault(value, (index, key))
            if value and first != index:
                other = f'tea {first + 1}, "{teas[first].name}"'
                same = f"{key} as {other}" if key == first_key else f"as the {first_key} of {other}"
                why = ", so a card could match either" if "partner" in key + first_key else ""
                ours, theirs = getattr(tea, key), getattr(teas[first], first_key)
                is_only_cropped_alike = "picture" in key and not cmp(
                    ours.path, theirs.path, shallow=False
                )
                report = file.warn if is_only_cropped_alike else file.mistake
                report(("tea", index, key), f"the same {same}{why}. Give each tea its own.")
