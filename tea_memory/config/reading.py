"""Hold a shop.toml to the schema, and word each mistake with its cure."""

import json
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tea_memory.config import suggestions as cures
from tea_memory.config import values
from tea_memory.config.document import Place, ShopFile
from tea_memory.config.schema import BY_LANGUAGE, SECTIONS, ShopToml
from tea_memory.problems import Refusal
from tea_memory.rules import rules
from tea_memory.texts import catalogue

MAX_REWARDS = 50


def read(folder: Path) -> tuple[ShopFile, ShopToml]:
    """The sound values. The rest are noted as mistakes, and left out, so that more can be found."""
    path = folder / "shop.toml"
    if not path.is_file():
        misnamed = folder / "shop.toml.txt"
        cure = f"Rename {misnamed}." if misnamed.exists() else f"Make one: tea-memory init {folder}"
        raise Refusal(f"{path} was not found. {cure}")
    file = ShopFile(path)
    file.allow_single("reward")
    for key, limit in (("tea", rules.MAX_NAMES), ("reward", MAX_REWARDS)):
        if isinstance(listed := file.data.get(key), list) and len(listed) > limit:
            file.mistake((key,), f"{len(listed)} {key}s is over the limit of {limit}. Remove some.")
            file.stop()
    data = {key: deepcopy(value) for key, value in file.data.items() if key != BY_LANGUAGE}
    if isinstance(texts := data.get("text"), dict):
        tags = [
            key for key in texts if values.LANGUAGE.fullmatch(key) and key not in catalogue.TEXTS
        ]
        data[BY_LANGUAGE] = {tag: texts.pop(tag) for tag in tags if isinstance(texts[tag], dict)}
        _warn_of_settings_among_texts(file, folder, texts)
    while True:
        try:
            return file, ShopToml.model_validate(data, context=folder)
        except ValidationError as error:
            for found in error.errors(include_input=False):
                place, words = _explain(file, found)
                file.mistake(_as_written(place), words)
                _leave_out(data, place)


def _as_written(place: Place) -> Place:
    return ("text", *place[1:]) if place[0] == BY_LANGUAGE else place


def _explain(file: ShopFile, error: ErrorDetails) -> tuple[Place, str]:
    place = error["loc"]
    if error["type"] == "mistake":
        return place, error["ctx"]["words"]
    if error["type"] == "extra_forbidden":
        return place, f"unknown key. {cures.for_unknown(file.data, _as_written(place))}"
    if f"[[{place[0]}]]" in SECTIONS:
        return place[:1], f"begin each with [[{place[0]}]], in double brackets, and its keys below."
    return place, f"this is a section. Write [{place[0]}], with its keys on the lines below."


def _leave_out(data: Any, place: Place) -> None:
    with suppress(KeyError):  # The section that held it may have gone already.
        for step in place[:-1]:
            data = data[step]
        del data[place[-1]]


def _warn_of_settings_among_texts(file: ShopFile, folder: Path, texts: dict[str, Any]) -> None:
    """`size = "hard"` below [text] is sound as a label, and was meant as a setting."""
    for key in texts.keys() & {"size", "mode", "deck"}:
        setting = {key: texts[key]} if key == "size" else {f"{key}s": [texts[key]]}
        with suppress(ValidationError):
            ShopToml.model_validate(setting, context=folder)
            ((name, value),) = setting.items()
            words = "below [text], this only changes a label. To choose one, move it above"
            file.warn(
                ("text", key), f"{words} the first [section], as {name} = {json.dumps(value)}."
            )
