"""The example teas, which a shop shows until it has its own."""

from dataclasses import replace
from functools import cache

from tea_memory import package_data
from tea_memory.images.pipeline import EXAMPLE
from tea_memory.problems import Problems
from tea_memory.schema.sections import TeaConfig
from tea_memory.shop.config_reader import ConfigReader
from tea_memory.texts import catalogue
from tea_memory.toml.document import Document


@cache
def example_teas() -> list[TeaConfig]:
    data = Document(package_data.text("example/shop.toml")).data
    return ConfigReader(data, EXAMPLE, Problems()).read().tea


def translated_example(lang: str, tea: TeaConfig) -> TeaConfig:
    name, note = (catalogue.example_in(lang, english) for english in (tea.name, tea.note))
    return replace(tea, name=name, note=note)
