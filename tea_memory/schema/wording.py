"""Checks for a shop's own texts: its rewordings, and texts given in several languages."""

import re
from collections.abc import Callable

from tea_memory.problems import ValidationError
from tea_memory.schema import values
from tea_memory.texts.catalogue import (
    TEXTS,
)
from tea_memory.texts.locales import PLURAL_FORMS
from tea_memory.texts.translated import Translated


def _placeholders(text: object) -> set[str]:
    forms = text.values() if isinstance(text, dict) else [text]
    return {name for form in forms for name in re.findall(r"\{(\w+)\}", str(form))}


def checked_wording(key: str, value: object) -> str | dict[str, str]:
    def tidy(text: object) -> object:
        return (
            re.sub(r"\{\{? *(\w+) *\}\}?", r"{\1}", text[:9999]) if isinstance(text, str) else text
        )

    value = {k: tidy(form) for k, form in value.items()} if isinstance(value, dict) else tidy(value)
    known = _placeholders(TEXTS[key])
    if unknown := _placeholders(value) - known:
        usable = ", ".join(f"{{{name}}}" for name in sorted(known)) or "none"
        raise ValidationError(
            f"the game cannot fill in {{{min(unknown)}}}. This text can use: {usable}."
        )
    if not isinstance(value, dict) or "count" not in known:
        return values.name(value) if key.startswith("card_") else values.text(value)
    if "other" not in value or value.keys() - PLURAL_FORMS:
        raise ValidationError(f'plurals need "other", and may add {", ".join(PLURAL_FORMS[:-1])}.')
    return {form: values.text(value[form]) for form in PLURAL_FORMS if form in value}


def in_each_language(check: Callable[[object], object], value: object) -> object:
    if not isinstance(value, dict):
        return check(value)
    if not value:
        raise ValidationError('give it in at least one language, as in { en = "Tea", fr = "Thé" }.')
    by_language = {values.language(tag): str(check(text)) for tag, text in value.items()}
    translated = Translated(next(iter(by_language.values())))
    translated.by_language = by_language
    return translated
