"""A text as it is written, once or for each language, seen one language at a time."""

from tea_memory.texts.translated import closest


def words_in(written: object, lang: str, languages: list[str]) -> str:
    """The first of `languages` is the shop's own. Another's is empty unless it has been given."""
    by_language = _by_language(written, languages)
    tag = _tag_for(lang, by_language, languages)
    usual = next(iter(by_language.values()), "") if lang == languages[0] else ""
    return by_language.get(tag, usual)


def with_words(written: object, lang: str, languages: list[str], words: str) -> object:
    by_language = _by_language(written, languages)
    by_language[_tag_for(lang, by_language, languages)] = words
    given = {tag: each for tag, each in by_language.items() if each}
    return given[languages[0]] if list(given) == languages[:1] else given or None


def _by_language(written: object, languages: list[str]) -> dict[str, str]:
    if isinstance(written, dict):
        return {tag: str(words) for tag, words in written.items()}
    return {} if written is None else {languages[0]: str(written)}


def _tag_for(lang: str, by_language: dict[str, str], languages: list[str]) -> str:
    """`fr` stands for `fr-CA`, unless the shop offers both."""
    return (
        closest(lang, [tag for tag in by_language if tag == lang or tag not in languages]) or lang
    )
