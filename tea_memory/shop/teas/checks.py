"""Errors and warnings about a shop's teas."""

from functools import lru_cache
from typing import Any

from game.setup import sizes
from tea_memory.images.fitting import EncodedImage
from tea_memory.problems import Place, Problem, Problems, Severity
from tea_memory.schema.sections import TeaConfig
from tea_memory.shop.teas.ids import PICTURE_KEYS, tea_id
from tea_memory.texts import locales
from tea_memory.texts.visible import visible_form

MAX_CARD_NAME_WIDTH = 60  # letters
_text_width = lru_cache(maxsize=4096)(sizes.text_width)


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
        elif tea.yearly and not _is_within_a_year(tea.start, tea.until):
            message = "this needs a first and a last day, less than a year apart."
            problems.error(("tea", index, "yearly"), message)
        if tea.id and ids.count(tea.id) > 1:
            problems.error(("tea", index, "id"), "another tea has this id. Give each its own.")


def _is_within_a_year(start: str, until: str) -> bool:
    return bool(start and until) and until < f"{int(start[:4]) + 1}{start[4:]}"


def check_faces(
    problems: Problems,
    teas: list[TeaConfig],
    images: dict[Place, EncodedImage],
    translation: str | None = None,
) -> None:
    """Reports names that are too long, and faces that two teas share, in one language.

    `translation` is that language, unless it is the shop's main one.
    """
    first_with: dict[str, tuple[int, str]] = {}
    first_in_any_case: dict[str, tuple[int, str]] = {}
    for index, tea in enumerate(teas):
        if _text_width(tea.short or tea.name) > MAX_CARD_NAME_WIDTH:
            message = "this is long for a card. Give it a shorter name too."
            problems.warn(("tea", index, "name"), message, 'Add a line such as short = "Oolong".')
        shown = {key: visible_form(getattr(tea, key)) for key in ("name", "short", "partner")}
        shown |= {
            key: each.url for key in PICTURE_KEYS if (each := images.get(("tea", index, key)))
        }
        for key, value in shown.items():
            if not value:
                continue
            ours = index, key
            first = first_with.setdefault(value, ours)
            if key in PICTURE_KEYS:  # Two different photos may be cropped alike.
                is_error = getattr(tea, key).version == getattr(teas[first[0]], first[1]).version
            else:  # Names that differ only in letter case can still be told apart.
                is_error = first[0] != index
                similar = first_in_any_case.setdefault(value.casefold(), ours)
                first = first if is_error else similar
            if first[0] == index:
                continue
            severity = Severity.ERROR if is_error else Severity.WARNING
            in_main_language = (each for each in problems if each.place == ("tea", *ours))
            if not any(each.mirror and each.severity is severity for each in in_main_language):
                mirror = _clash(teas, first, ours, severity, translation)
                problems.add(
                    _clash(teas, ours, first, severity, translation)._replace(mirror=mirror)
                )


def _clash(
    teas: list[TeaConfig],
    ours: tuple[int, str],
    theirs: tuple[int, str],
    severity: Severity,
    translation: str | None,
) -> Problem:
    """Words a clash for one of its two faces. Each face is a tea's index and a key."""
    (index, key), (other_index, other_key) = ours, theirs
    other = f'tea {other_index + 1}, "{teas[other_index].name}"'
    same = f"{key} as {other}" if key == other_key else f"as the {other_key} of {other}"
    message = f"the same {same.replace('_picture', '’s picture')}"
    place: Place = ("tea", index, key)
    if translation:
        place, message = (*place, translation), f"{message}, in {locales.own_name(translation)}"
    if "partner" in key + other_key:
        message += ", so a card could match either"
    return Problem(place, severity, f"{message}. Give each tea its own.")
