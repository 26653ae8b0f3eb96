"""Errors and warnings about a shop's teas."""

from typing import Any

from game.setup import sizes
from tea_memory.images.fitting import EncodedImage
from tea_memory.problems import Place, Problems
from tea_memory.schema.sections import TeaConfig
from tea_memory.shop.teas.ids import PICTURE_KEYS, tea_id
from tea_memory.texts.visible import visible_form

MAX_CARD_NAME_WIDTH = 60  # letters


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
    """Reports names that are too long, and faces that two teas share, in one language."""
    first_with: dict[str, tuple[int, str]] = {}
    for index, tea in enumerate(teas):
        if sizes.text_width(tea.short or tea.name) > MAX_CARD_NAME_WIDTH:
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
