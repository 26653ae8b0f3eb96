"""Hold a shop.toml to the schema, and word each mistake with its cure."""

from copy import deepcopy
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tea_memory import catalogue, values
from tea_memory.mistakes import Refusal, did_you_mean
from tea_memory.rules import rules
from tea_memory.schema import BY_LANGUAGE, SECTIONS, ShopToml
from tea_memory.shopfile import Place, ShopFile


def read(folder: Path) -> tuple[ShopFile, ShopToml]:
    """The sound values. The rest are noted as mistakes, and left out, so that more can be found."""
    path = folder / "shop.toml"
    if not path.is_file():
        misnamed = folder / "shop.toml.txt"
        cure = f"Rename {misnamed}." if misnamed.exists() else f"Make one: tea-memory init {folder}"
        raise Refusal(f"{path} was not found. {cure}")
    file = ShopFile(path)
    if isinstance(teas := file.data.get("tea"), list) and len(teas) > rules.MAX_NAMES:
        words = f"{len(teas)} teas is over the limit of {rules.MAX_NAMES}. Remove some."
        file.mistake(("tea",), words)
        file.stop()
    file.allow_single("reward")
    data = deepcopy(file.data)
    if isinstance(texts := data.get("text"), dict):
        tags = [
            key for key in texts if values.LANGUAGE.fullmatch(key) and key not in catalogue.TEXTS
        ]
        data[BY_LANGUAGE] = {tag: texts.pop(tag) for tag in tags if isinstance(texts[tag], dict)}
    while True:
        try:
            return file, ShopToml.model_validate(data, context=folder)
        except ValidationError as error:
            for place, words in dict(map(_explain, error.errors())).items():
                file.mistake(("text", *place[1:]) if place[0] == BY_LANGUAGE else place, words)
                _leave_out(data, place)


def _explain(error: ErrorDetails) -> tuple[Place, str]:
    place = error["loc"]
    if error["type"] == "mistake":
        return place, error["ctx"]["words"]
    if error["type"] == "extra_forbidden":
        return place, f"unknown key. {_cure_for_unknown(place)}"
    if f"[[{place[0]}]]" in SECTIONS:
        return place[:1], f"begin each with [[{place[0]}]], in double brackets, and its name below."
    return place, f"this is a section. Write [{place[0]}], with its keys on the lines below."


def _leave_out(data: Any, place: Place) -> None:
    for step in place[:-1]:
        data = data.get(step, {}) if isinstance(data, dict) else data[step]
    data.pop(place[-1], None)


def _cure_for_unknown(place: Place) -> str:
    key = str(place[-1])
    if key in ShopToml.key_names():
        return "Move it to the top of the file, above the first [section]."
    if place[0] in ("text", BY_LANGUAGE):
        listed = f"The texts are listed in {catalogue.TEXTS_FILE}."
        return did_you_mean(key, catalogue.TEXTS) or listed
    homes = [line for line, section in SECTIONS.items() if key in section.key_names()]
    if homes := homes + ["[text]"] * (key in catalogue.TEXTS):
        return f"It belongs under {' or '.join(homes)}. Add that line above it, with no # in front."
    sections = {line.strip("[]"): section for line, section in SECTIONS.items()}
    keys = (sections[str(place[0])] if place[1:] else ShopToml).key_names()
    return did_you_mean(key, keys) or f"The keys here are: {', '.join(keys)}."
