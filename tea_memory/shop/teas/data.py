"""A shop's teas: checked against each other, and made ready for the page."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, cast

from game.setup import sizes
from game.setup.page_data import Face, Tea
from tea_memory.images.fitting import EncodedImage
from tea_memory.problems import Place, Problems
from tea_memory.schema.links import tagged
from tea_memory.schema.sections import TeaConfig

PICTURE_KEYS = ("picture", "partner_picture")
ROOM_ON_A_CARD = 60  # letters
# Fillers, joiners and variation selectors, besides the format characters.
INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)


@lru_cache(maxsize=4096)
def visible_form(name: str) -> str:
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


def tea_id(tea: TeaConfig) -> str:
    return tea.id or default_tea_id(tea.name, tea.picture.file if tea.picture else None)


def default_tea_id(name: str, file: str | None) -> str:
    """A picture's file outlasts a change of name, and is the same in every language."""
    return _key(file) if file else str(name)


def picture_key(id: str, key: str) -> str:
    """The same in the next release, whatever becomes of the tea's photo or of its place."""
    return _key(f"{id} {key}")[1:9]


def teas_for_page(
    ids: list[str], teas: list[TeaConfig], images: dict[Place, EncodedImage], tags: str
) -> Iterator[Tea]:
    def face(name: str, index: int, key: str) -> Face:
        made = Face(name=name)
        if picture := images.get(("tea", index, key)):
            made["picture"] = picture_key(ids[index], key)
            if picture.fills:
                made["fills"] = True
        return made

    for index, (id, tea) in enumerate(zip(ids, teas, strict=True)):
        made = cast(Tea, {"id": id, **face(tea.name, index, "picture")})
        for key in ("short", "note", "featured", "featured_on", "start", "until"):
            if value := getattr(tea, key):
                made[key] = value
        if tea.link:
            made["link"] = tagged(tea.link, tags)
        if tea.partner:
            made["partner"] = face(tea.partner, index, "partner_picture")
        yield made


def check_teas(problems: Problems, teas: list[TeaConfig], written: list[dict[str, Any]]) -> None:
    if len(teas) == 1:
        problems.error(("tea",), "a game needs at least two teas. Add another.")
    ids = list(map(tea_id, teas))
    for index, (tea, keys) in enumerate(zip(teas, written, strict=False)):
        if "name" not in keys:
            fix = 'Add a line such as name = "Assam".'
            problems.error(("tea", index, "name"), "this tea has no name.", fix)
        if tea.partner_picture and "partner" not in keys:
            fix = 'Add a line such as partner = "Japan".'
            problems.error(("tea", index, "partner_picture"), "this needs a name too.", fix)
        if tea.start and tea.until and tea.until < tea.start:
            problems.error(("tea", index, "until"), "this is before its first day. Change one.")
        if tea.id and ids.count(tea.id) > 1:
            problems.error(("tea", index, "id"), "another tea has this id. Give each its own.")


def check_faces(
    problems: Problems, teas: list[TeaConfig], images: dict[Place, EncodedImage]
) -> None:
    """In one language."""
    first_with: dict[str, tuple[int, str]] = {}
    for index, tea in enumerate(teas):
        if sizes.text_width(tea.short or tea.name) > ROOM_ON_A_CARD:
            message = "this is long for a card. Give it a shorter name too."
            problems.warn(("tea", index, "name"), message, 'Add a line such as short = "Oolong".')
        shown = {key: visible_form(getattr(tea, key)) for key in ("name", "short", "partner")}
        shown |= {
            key: each.url for key in PICTURE_KEYS if (each := images.get(("tea", index, key)))
        }
        for key, value in shown.items():
            first, first_key = first_with.setdefault(value, (index, key))
            if not value or first == index:
                continue
            other = f'tea {first + 1}, "{teas[first].name}"'
            same = f"{key} as {other}" if key == first_key else f"as the {first_key} of {other}"
            why = ", so a card could match either" if "partner" in key + first_key else ""
            ours, theirs = getattr(tea, key), getattr(teas[first], first_key)
            is_only_cropped_alike = key in PICTURE_KEYS and ours.version != theirs.version
            report = problems.warn if is_only_cropped_alike else problems.error
            message = f"the same {same.replace('_picture', '’s picture')}{why}."
            report(("tea", index, key), f"{message} Give each tea its own.")
