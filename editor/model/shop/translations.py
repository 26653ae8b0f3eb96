"""Reads and writes one language of a shop's text, which is given once or per language."""

from collections.abc import Callable, Iterator
from typing import Any

from tea_memory.problems import Place
from tea_memory.schema.keys import KeySpec, keys_of
from tea_memory.schema.sections import SECTIONS, CampaignRewardConfig, ShopConfig
from tea_memory.texts.translated import closest_language
from tea_memory.toml.document import Document


def own_texts(document: Document) -> Iterator[tuple[Place, KeySpec]]:
    """Yields each translatable text that the shop has written, except links."""
    owners: list[tuple[Place, type[Any]]] = [((), ShopConfig)]
    for name, section in SECTIONS.items():
        listed: list[Place] = [(name, index) for index in range(len(document.listed(name)))]
        owners += [(place, section.keys) for place in listed or [(name,)]]
    for index in range(len(document.listed("campaign"))):
        prizes = range(len(document.listed("campaign", index, "reward")))
        owners += [(("campaign", index, "reward", at), CampaignRewardConfig) for at in prizes]
    for place, keys in owners:
        for name, key in keys_of(keys).items():
            if key.kind.is_translated and name != "link" and document.get((*place, name)):
                yield (*place, name), key


def words_in(written: object, lang: str, languages: list[str]) -> str:
    """Returns the text in `lang`, or an empty one. A plain text is in the first of `languages`."""
    texts = by_language(written, languages)
    return texts.get(_tag_for(lang, texts, languages), "")


def fallback(written: object, languages: list[str]) -> str:
    """Returns the text that shows in a language that has no translation."""
    first = next(iter(by_language(written, languages).values()), "")
    return words_in(written, languages[0], languages) or first


def with_words(written: object, lang: str, languages: list[str], words: str) -> object:
    texts = by_language(written, languages)
    texts[_tag_for(lang, texts, languages)] = words
    given = {tag: each for tag, each in texts.items() if each}
    return given[languages[0]] if list(given) == languages[:1] else given or None


def with_each_language(written: object, change: Callable[[str], str]) -> object:
    """Changes a text in each language that has it, and keeps it plain if it is plain."""
    if isinstance(written, dict):
        return {tag: change(str(words)) for tag, words in written.items()}
    return change(str(written))


def by_language(written: object, languages: list[str]) -> dict[str, str]:
    if isinstance(written, dict):
        return {tag: str(words) for tag, words in written.items()}
    return {} if written is None else {languages[0]: str(written)}


def _tag_for(lang: str, texts: dict[str, str], languages: list[str]) -> str:
    """Returns the tag under which `lang` is written. `fr` serves `fr-CA` unless both are on."""
    return (
        closest_language(lang, [tag for tag in texts if tag == lang or tag not in languages])
        or lang
    )
